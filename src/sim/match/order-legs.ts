import { type Point, pointBetween } from '../../nav/geometry.ts';
import { entitiesOf } from '../commands/apply.ts';
import { hasUnfinishedMove } from '../orders/orders.ts';
import { NONE } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import { STRUCTURE_IDS } from './quarry.ts';
import type { MatchWorld } from './state/match-world.ts';
import { middleOf } from './structures.ts';
import type { OrderLeg } from './types.ts';

/** More could not be told apart on a screen. */
const MOST_LEGS = 300;
const LEG_TYPES: Readonly<Record<number, OrderLeg['type']>> = {
  [OrderKind.move]: 'move',
  [OrderKind.patrol]: 'patrol',
  [OrderKind.follow]: 'follow',
  [OrderKind.attackMove]: 'attack',
  [OrderKind.attack]: 'attack',
  [OrderKind.gather]: 'gather',
  [OrderKind.build]: 'build',
};

function pointOf(world: MatchWorld, order: number): Point {
  const { kind, target, x, y } = world.orders;
  const isAtStructure = kind[order] >= OrderKind.attack && target[order] > STRUCTURE_IDS;
  return isAtStructure ? middleOf(world, target[order] - STRUCTURE_IDS) : { x: x[order], y: y[order] };
}

/** Each order's first leg starts from the middle of the units that have it in hand. */
export function viewOrderLegs(world: MatchWorld, player: number, ids: readonly number[]): OrderLeg[] {
  const { body, task, orders, waypoints, position } = world;
  const legs = new Map<number, OrderLeg & { walkers: number }>();
  const legOf = (before: number, order: number): OrderLeg & { walkers: number } => {
    const key = before * world.tables.orders.count + order;
    const leg = legs.get(key) ?? {
      type: LEG_TYPES[orders.kind[order]] ?? 'move',
      from: pointOf(world, before),
      to: pointOf(world, order),
      walkers: 0,
    };
    legs.set(key, leg);
    return leg;
  };
  for (const unit of entitiesOf(world, ids)) {
    if (legs.size >= MOST_LEGS) break;
    if (body.player[unit] !== player || !hasUnfinishedMove(world, unit)) continue;
    let order = task.order[unit];
    const first = legOf(NONE, order);
    first.from = pointBetween(first.from, { x: position.x[unit], y: position.y[unit] }, 1 / ++first.walkers);
    for (let row = task.waypoint[unit]; row !== NONE; order = waypoints.order[row], row = waypoints.next[row])
      legOf(order, waypoints.order[row]);
  }
  return Array.from(legs.values(), ({ type, from, to }) => ({ type, from, to }));
}
