import { lengthOf, type Point } from '../../nav/geometry.ts';
import { centreOf } from '../routes/party.ts';
import { Mode, NONE } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';
import { assignSlots } from './formation.ts';
import { createOrder, giveOrder, lastOrderOf } from './orders.ts';

/** A repeated order within this many cells of the last keeps its routes. */
const SAME_PLACE = 1.5;

/** Impatient clicks move the goal a little, and cost no search and no right of way. */
function nudgeOrder(world: World, units: readonly number[], goal: Point, kind: OrderKind): boolean {
  const { orders, task, body, path, routes } = world;
  const order = task.order[units[0]];
  if (order === NONE || orders.kind[order] !== kind || orders.topSpeed[order] !== Infinity) return false;
  if (orders.members[order] !== units.length || orders.arrived[order] === units.length) return false;
  const dx = goal.x - orders.x[order];
  const dy = goal.y - orders.y[order];
  if (lengthOf(dx, dy) > SAME_PLACE || units.some((unit) => task.order[unit] !== order || task.waypoint[unit] !== NONE))
    return false;
  const walking = units.filter((unit) => task.mode[unit] === Mode.moving && routes.endsShort[path.route[unit]] === 0);
  const canShift = (unit: number): boolean =>
    world
      .spaceOf(unit)
      .sweep(task.goalX[unit], task.goalY[unit], task.goalX[unit] + dx, task.goalY[unit] + dy, body.radius[unit]) ===
    Infinity;
  if ((dx !== 0 || dy !== 0) && (walking.length === 0 || !walking.every(canShift))) return false;
  orders.x[order] = goal.x;
  orders.y[order] = goal.y;
  for (const unit of walking) {
    task.goalX[unit] += dx;
    task.goalY[unit] += dy;
  }
  return true;
}

/** Where a unit will be when it takes up a new order. */
function startOf(world: World, unit: number, isQueued: boolean): Point {
  const { orders, position } = world;
  const last = isQueued ? lastOrderOf(world, unit) : NONE;
  return last === NONE ? { x: position.x[unit], y: position.y[unit] } : { x: orders.x[last], y: orders.y[last] };
}

export function orderMove(
  world: World,
  units: readonly number[],
  goal: Point,
  isQueued: boolean,
  kind: OrderKind = OrderKind.move,
): void {
  if (!isQueued && nudgeOrder(world, units, goal, kind)) return;
  const order = createOrder(world, kind, goal);
  for (const unit of units) giveOrder(world, unit, order, isQueued);
}

/** To the point and back for ever. Queued after a patrol, it adds the point to the round. */
export function orderPatrol(world: World, units: readonly number[], goal: Point, isQueued: boolean): void {
  const lastOf = (unit: number): number => (isQueued ? lastOrderOf(world, unit) : NONE);
  const starting = units.filter(
    (unit) => lastOf(unit) === NONE || world.orders.kind[lastOf(unit)] !== OrderKind.patrol,
  );
  const home =
    starting.length === 0
      ? undefined
      : lastOf(starting[0]) === NONE
        ? centreOf(world, starting)
        : startOf(world, starting[0], true);
  const out = createOrder(world, OrderKind.patrol, goal);
  for (const unit of units) giveOrder(world, unit, out, isQueued);
  if (home === undefined) return;
  const back = createOrder(world, OrderKind.patrol, home);
  world.orders.isHome[back] = 1;
  for (const unit of starting) giveOrder(world, unit, back, true);
}

export function orderFollow(world: World, units: readonly number[], target: number, isQueued: boolean): void {
  const followers = units.filter((unit) => unit !== target);
  if (followers.length === 0) return;
  const order = createOrder(world, OrderKind.follow, startOf(world, target, false));
  world.orders.target[order] = world.body.id[target];
  for (const unit of followers) giveOrder(world, unit, order, isQueued);
}

/** Each unit gets an order of its own, to its slot. They share one age, so that none outranks the rest. */
export function orderFormation(
  world: World,
  units: readonly number[],
  line: readonly Point[],
  isQueued: boolean,
): void {
  const { body } = world;
  const largest = units.reduce((most, unit) => Math.max(most, body.radius[unit]), 0);
  const slowest = units.reduce((least, unit) => Math.min(least, body.speed[unit]), Infinity);
  const slots = assignSlots(
    units.map((unit) => startOf(world, unit, isQueued)),
    line,
    largest,
    world.navigator.ground,
  );
  const serial = ++world.globals.lastOrderSerial[0];
  units.forEach((unit, i) => {
    const order = createOrder(world, OrderKind.move, slots[i], serial);
    world.orders.topSpeed[order] = slowest;
    giveOrder(world, unit, order, isQueued);
  });
}

export function sendOnErrand(world: World, unit: number, goal: Point): void {
  giveOrder(world, unit, createOrder(world, OrderKind.errand, goal), false);
}
