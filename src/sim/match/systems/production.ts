import type { Point } from '../../../nav/geometry.ts';
import { orderMove } from '../../orders/group-orders.ts';
import { RoomFinder } from '../../placement.ts';
import { UNITS, type UnitRule, UPGRADES } from '../../rules/index.ts';
import { NONE } from '../../state/components.ts';
import { OrderKind } from '../../state/tables.ts';
import { createUnit } from '../../units.ts';
import { openDoorOf } from '../doors.ts';
import { orderWork } from '../jobs.ts';
import { dequeue, productAt } from '../queues.ts';
import { ticksOf } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { HOLDUPS } from '../state/tables.ts';
import { middleOf, rectOf, roomOf } from '../structures.ts';
import type { Holdup } from '../types.ts';

/** A building that is held up looks again this often. */
const RETRY_TICKS = 10;

export function enlist(world: MatchWorld, rule: UnitRule, player: number, { x, y }: Point): number {
  const unit = createUnit(world, { x, y, radius: rule.radius, speed: rule.speed, player }, world.terms.teams[player]);
  world.soldier.kind[unit] = UNITS.indexOf(rule);
  world.soldier.health[unit] = rule.health;
  world.players.population[player] += rule.population;
  world.neighbours.invalidate();
  return unit;
}

function holdUp(world: MatchWorld, row: number, holdup: Holdup): void {
  const { structures, terms } = world;
  const player = structures.player[row];
  if (HOLDUPS[structures.holdup[row]] === holdup) return;
  structures.holdup[row] = HOLDUPS.indexOf(holdup);
  const reason =
    holdup === 'exit'
      ? 'There is no way out of the building'
      : roomOf(world, player) < terms.populationCap
        ? 'Build more houses'
        : 'The population is at its cap';
  world.tell(player, { type: 'hindered', reason, ...middleOf(world, row) });
}

/** Sets a new unit down on the side of its rally point, and sends it there. False if the building is sealed in. */
function turnOut(world: MatchWorld, row: number, rule: UnitRule): boolean {
  const { structures } = world;
  const { width, height } = world.navigator.ground;
  const { radius } = rule;
  const hasRally = structures.hasRally[row] === 1;
  const rally = hasRally ? { x: structures.rallyX[row], y: structures.rallyY[row] } : { x: width / 2, y: height / 2 };
  const door = openDoorOf(world, rectOf(world, row), radius, rally);
  const room = new RoomFinder(world);
  const spot = door && room.findSpot({ ...door, radius }, () => true);
  if (spot === undefined) return false;
  // Each takes a free place by the flag, so that it need not shoulder in among those that came before.
  const goal = hasRally ? (room.findSpot({ ...rally, radius }, () => true) ?? rally) : undefined;
  const unit = enlist(world, rule, structures.player[row], spot);
  if (rule.works && structures.rallyTarget[row] !== NONE)
    orderWork(world, [unit], OrderKind.gather, structures.rallyTarget[row], false);
  else if (goal) orderMove(world, [unit], goal, false, rule.works ? OrderKind.move : OrderKind.attackMove);
  return true;
}

function advance(world: MatchWorld, row: number): void {
  const { structures, players } = world;
  const player = structures.player[row];
  const product = productAt(world, row, 0);
  const isDone = structures.progress[row] >= ticksOf(product.seconds) - 1;
  const isUnit = 'population' in product;
  // Room is checked at the start, to tell the player early, and at the end, which is what counts.
  if (
    isUnit &&
    (isDone || structures.progress[row] === 0) &&
    players.population[player] + product.population > roomOf(world, player)
  ) {
    holdUp(world, row, 'population');
  } else if (!isDone) {
    structures.progress[row]++;
    structures.holdup[row] = 0;
  } else if (isUnit && !turnOut(world, row, product)) {
    holdUp(world, row, 'exit');
  } else {
    if (!isUnit) {
      players.upgrades[player] |= 1 << UPGRADES.indexOf(product);
      world.outfit(player);
    }
    dequeue(world, row, 0);
    world.tell(player, { type: 'made', product: product.name, ...middleOf(world, row) });
  }
}

/** Buildings train units and research upgrades. */
export function runProduction(world: MatchWorld): void {
  const { queued, holdup } = world.structures;
  for (const row of world.standing)
    if (queued[row] > 0 && (holdup[row] === 0 || world.tick % RETRY_TICKS === 0)) advance(world, row);
}
