import type { Path } from '../../nav/path.ts';
import { backOutOfRooted } from '../../nav/space/rooted.ts';
import { createOrder, finishOrder, giveOrder, resume } from '../orders/orders.ts';
import { positionOf } from '../routes/party.ts';
import { AT_WORK, Mode, NONE } from '../state/components.ts';
import type { OrderKind } from '../state/tables.ts';
import { makeUrgent } from '../systems/unjam.ts';
import { setMode } from '../units.ts';
import { closeIn, hasClearRun, isOffRoute, leaveRoute, standAndFace } from './approach.ts';
import { STRUCTURE_IDS } from './quarry.ts';
import { TREE } from './state/kinds.ts';
import type { MatchWorld } from './state/match-world.ts';
import { middleOf, rectOf } from './structures.ts';
import { Carrying } from './types.ts';

/** In cells: a worker starts this near to its work, and goes on if it is jostled by no more than `STRETCH`. */
const REACH = 0.45;
const STRETCH = 0.6;
/** The edge of a wood is all notches, which would each hold one worker and trap it there. */
export const TREE_REACH: number = 0.8;
/** From this near, a worker with a clear line needs no route. */
const SHORT_WALK = 9;
const LAST_STEPS = 2;
const LOOK_TICKS = 6;
/** It waits this often for a gap among others before it looks for a route round them. */
const WAITS_BEFORE_A_ROUTE = 3;
const MOST_SETBACKS = 12;

export const Trip = { underWay: 0, there: 1, failed: 2 } as const;
export type Trip = (typeof Trip)[keyof typeof Trip];

/** Each worker gets an order of its own, whose point moves from leg to leg of the job. */
export function orderWork(
  world: MatchWorld,
  units: readonly number[],
  kind: OrderKind,
  target: number,
  isQueued: boolean,
): void {
  for (const unit of units) {
    const order = createOrder(world, kind, middleOf(world, target - STRUCTURE_IDS));
    world.orders.target[order] = target;
    giveOrder(world, unit, order, isQueued);
  }
}

export function giveUp(world: MatchWorld, unit: number, reason: string, unreached: number = NONE): void {
  const workplace = unreached === NONE ? undefined : middleOf(world, unreached);
  world.tell(world.body.player[unit], { type: 'hindered', reason, workplace, ...positionOf(world, unit) });
  finishOrder(world, unit);
}

/** The way on foot to whichever of some structures is nearest. */
export function pathToNearest(world: MatchWorld, unit: number, rows: readonly number[]): Path {
  const { navigator } = world;
  const layer = navigator.layerFor(world.body.radius[unit]);
  const goals = rows.map((row) => ({ beside: rectOf(world, row) }));
  return navigator.findPathOn(layer, layer.cellAt(positionOf(world, unit)), goals, {});
}

function walkByRoute(world: MatchWorld, unit: number, row: number): void {
  const { task, orders } = world;
  const { cells, offset } = pathToNearest(world, unit, [row]);
  const line = [positionOf(world, unit), ...cells.map(({ x, y }) => ({ x: x + offset, y: y + offset }))];
  backOutOfRooted(world.surroundings.scenery, line, world.body.radius[unit]);
  orders.x[task.order[unit]] = line[line.length - 1].x;
  orders.y[task.order[unit]] = line[line.length - 1].y;
  task.standOff[unit] = 0;
  resume(world, unit);
}

function reachOf({ quarry }: MatchWorld): number {
  return quarry.kind === TREE ? TREE_REACH : REACH;
}

function canWalkStraight(world: MatchWorld, unit: number): boolean {
  return world.quarry.gap < SHORT_WALK && hasClearRun(world, unit, reachOf(world));
}

/** Starts a leg of a job. */
export function setOutFor(world: MatchWorld, unit: number, row: number): void {
  const { task, quarry, approach } = world;
  task.target[unit] = STRUCTURE_IDS + row;
  task.standOff[unit] = 0;
  approach.setbacks[unit] = 0;
  approach.vexed[unit] = 0;
  quarry.seekFromUnit(unit);
  quarry.locateStructure(row);
  if (canWalkStraight(world, unit)) leaveRoute(world, unit);
  else walkByRoute(world, unit, row);
  // Those who leave go before those who come, as at any door.
  if (task.mode[unit] !== Mode.moving) setMode(world, unit, Mode.moving);
  makeUrgent(world, unit);
}

/** Takes a worker on towards the structure that it has set out for. Once there, it stands and faces it. */
export function travel(world: MatchWorld, unit: number): Trip {
  const { task, quarry, approach } = world;
  const row = task.target[unit] - STRUCTURE_IDS;
  quarry.seekFromUnit(unit);
  quarry.locateStructure(row);
  if (quarry.gap <= reachOf(world) + (task.mode[unit] === Mode.busy ? STRETCH : 0)) {
    standAndFace(world, unit);
    task.standOff[unit] = AT_WORK;
    return Trip.there;
  }
  if (approach.setbacks[unit] >= MOST_SETBACKS) return Trip.failed;
  const looks = (world.body.id[unit] + world.tick) % LOOK_TICKS === 0;
  const isTired = approach.setbacks[unit] % (WAITS_BEFORE_A_ROUTE + 1) === WAITS_BEFORE_A_ROUTE;
  if (task.mode[unit] === Mode.idle) {
    approach.setbacks[unit] += WAITS_BEFORE_A_ROUTE + 1 - (approach.setbacks[unit] % (WAITS_BEFORE_A_ROUTE + 1));
    if (canWalkStraight(world, unit)) leaveRoute(world, unit);
    else walkByRoute(world, unit, row);
  } else if (!isOffRoute(world, unit)) {
    if (looks && !isTired && canWalkStraight(world, unit)) leaveRoute(world, unit);
  } else if (isTired || (looks && !hasClearRun(world, unit, reachOf(world)))) {
    walkByRoute(world, unit, row);
  }
  if (isOffRoute(world, unit)) {
    // Only at the very end does it go round others at work. On the way it pushes past, as any walker would.
    task.standOff[unit] = quarry.gap < LAST_STEPS && world.labour.carrying[unit] === Carrying.nothing ? AT_WORK : 0;
    closeIn(world, unit);
  }
  return Trip.underWay;
}

/** The row of what a worker is walking to or working at, or `NONE`. */
export function workplaceOf({ task }: MatchWorld, unit: number): number {
  return task.target[unit] === NONE ? NONE : task.target[unit] - STRUCTURE_IDS;
}
