import { distanceBetween, distanceToRect, type Rect } from '../../../nav/geometry.ts';
import { addTo } from '../../../nav/lists.ts';
import { finishOrder } from '../../orders/orders.ts';
import { RoomFinder, relocate } from '../../placement.ts';
import { positionOf } from '../../routes/party.ts';
import { HELPER_PACE, REPAIR_SHARE } from '../../rules/index.ts';
import { NONE } from '../../state/components.ts';
import { OrderKind } from '../../state/tables.ts';
import { staysWaiting } from '../approach.ts';
import { isInPocket, openDoorOf } from '../doors.ts';
import { giveUp, orderWork, setOutFor, Trip, travel, workplaceOf } from '../jobs.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import { findMine, findTree } from '../sources.ts';
import { ticksOf, WALL } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { breakGround, middleOf, rectOf, removeStructure, ruleOf, teamOf } from '../structures.ts';
import { charge, refund } from '../treasury.ts';

/** In cells: a builder that is done goes on to a site this near, or to a mine this near to its new drop-off. */
const NEXT_SITE = 10;
const NEXT_MINE = 12;
/** The share of its health that a building has when its ground is broken. */
const FOUNDATION = 0.1;

function isTakenByEnemy(world: MatchWorld, rect: Rect, team: number): boolean {
  const { position, body } = world;
  if (!world.navigator.ground.isOpen(rect)) return true;
  return world.units.some(
    (unit) =>
      body.team[unit] !== team && distanceToRect(position.x[unit], position.y[unit], rect) < body.radius[unit] / 2,
  );
}

/** Moves the builders that a new building has shut in to its open side. */
function freeBuilders(world: MatchWorld, row: number): void {
  for (const unit of world.units) {
    if (workplaceOf(world, unit) !== row) continue;
    const radius = world.body.radius[unit];
    const here = positionOf(world, unit);
    if (!isInPocket(world, here, radius)) continue;
    const door = openDoorOf(world, rectOf(world, row), radius, here);
    const spot = door && new RoomFinder(world).findSpot({ ...door, radius }, () => true);
    if (spot !== undefined) relocate(world, unit, spot);
  }
}

/** False if the ground turns out to be taken, in which case the site is given up and paid back. */
function startBuilding(world: MatchWorld, row: number): boolean {
  const { structures } = world;
  const player = structures.player[row];
  const rule = ruleOf(world, row);
  if (isTakenByEnemy(world, rectOf(world, row), teamOf(world, row) as number)) {
    world.tell(player, {
      type: 'hindered',
      reason: `The enemy is on the site of the ${rule.name}`,
      workplace: middleOf(world, row),
      ...middleOf(world, row),
    });
    refund(world, player, rule.cost);
    removeStructure(world, row);
    return false;
  }
  breakGround(world, row);
  structures.health[row] = FOUNDATION * rule.health;
  freeBuilders(world, row);
  return true;
}

/** One tick of work on a site or on a damaged building. */
function workOn(world: MatchWorld, row: number, builders: readonly number[]): void {
  const { structures } = world;
  if (structures.built[row] === 0 && !startBuilding(world, row)) return;
  const rule = ruleOf(world, row);
  const player = structures.player[row];
  let share = (1 + HELPER_PACE * (builders.length - 1)) / ticksOf(rule.seconds);
  if (structures.built[row] < 1) {
    // The margin keeps rounding from leaving a sliver for one more tick.
    structures.built[row] = structures.built[row] + share > 1 - 1e-9 ? 1 : structures.built[row] + share;
    share *= 1 - FOUNDATION + 1e-6;
    if (structures.built[row] === 1) {
      structures.finishedAt[row] = world.tick;
      world.announce({ type: 'built', kind: rule.name, player, ...middleOf(world, row) }, teamOf(world, row));
    }
  } else {
    const shortage = charge(world, world.body.player[builders[0]], rule.cost, REPAIR_SHARE * share);
    if (shortage !== undefined) {
      for (const unit of builders) giveUp(world, unit, `${shortage} to repair`);
      return;
    }
  }
  structures.health[row] = Math.min(structures.health[row] + share * rule.health, rule.health);
}

function nextSite(world: MatchWorld, unit: number, done: number): number {
  const { structures, task } = world;
  // A wall is one job, so the rest of it comes before whatever is queued.
  const wallsOnly = task.waypoint[unit] !== NONE;
  if (wallsOnly && structures.kind[done] !== WALL) return NONE;
  const here = positionOf(world, unit);
  let best = NONE;
  let least = NEXT_SITE;
  for (const row of world.standing) {
    if (structures.built[row] === 1 || structures.player[row] !== world.body.player[unit]) continue;
    const distance = distanceBetween(middleOf(world, row), here);
    if (distance >= least || (wallsOnly && structures.kind[row] !== WALL)) continue;
    least = distance;
    best = row;
  }
  return best;
}

/** A builder that is done takes on a site nearby, or its next order, or else goes gathering. */
function moveOn(world: MatchWorld, unit: number, done: number): void {
  const { task, orders, labour, structures } = world;
  const site = nextSite(world, unit, done);
  if (site !== NONE) {
    orders.target[task.order[unit]] = STRUCTURE_IDS + site;
    setOutFor(world, unit, site);
    return;
  }
  let source = labour.source[unit];
  if (ruleOf(world, done).isDropOff && structures.finishedAt[done] === world.tick - 1) {
    const near = middleOf(world, done);
    source = findMine(world, unit, near, NEXT_MINE) || findTree(world, unit, near) || source;
  }
  if (task.waypoint[unit] !== NONE || source === NONE) finishOrder(world, unit);
  else orderWork(world, [unit], OrderKind.gather, STRUCTURE_IDS + source, false);
}

/** Workers walk to sites and damaged buildings, and those that are there build or repair. */
export function runConstruction(world: MatchWorld): void {
  const { units, task, orders, structures } = world;
  const crews = new Map<number, number[]>();
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (orders.kind[task.order[unit]] !== OrderKind.build || staysWaiting(world, unit)) continue;
    const row = orders.target[task.order[unit]] - STRUCTURE_IDS;
    const health = structures.health[row];
    if (health <= 0 || (structures.built[row] === 1 && health >= ruleOf(world, row).health)) {
      moveOn(world, unit, row);
      continue;
    }
    if (workplaceOf(world, unit) === NONE) setOutFor(world, unit, row);
    const trip = travel(world, unit);
    if (trip === Trip.failed) giveUp(world, unit, `A worker cannot get to the ${ruleOf(world, row).name}`, row);
    else if (trip === Trip.there) addTo(crews, row, unit);
  }
  for (const [row, crew] of crews) workOn(world, row, crew);
}
