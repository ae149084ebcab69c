import { lengthOf, type Point } from '../nav/geometry.ts';
import { dropRoute, requestRoute } from './routes/following.ts';
import { Mode, Need, NONE } from './state/components.ts';
import type { World } from './state/world.ts';
import { setMode } from './units.ts';

/** A repeated order within this many cells of the first one keeps its routes. */
const SAME_PLACE = 1.5;

function areaOf({ body }: World, unit: number): number {
  return Math.PI * body.radius[unit] * body.radius[unit];
}

function leaveOrder(world: World, unit: number): void {
  const { orders, task } = world;
  const order = task.order[unit];
  if (order === NONE) return;
  task.order[unit] = NONE;
  orders.area[order] -= areaOf(world, unit);
  if (task.mode[unit] !== Mode.moving) {
    orders.arrived[order]--;
    orders.arrivedArea[order] -= areaOf(world, unit);
  }
  if (--orders.members[order] === 0) world.tables.orders.free(order);
}

function createOrder(world: World, { x, y }: Point): number {
  const order = world.tables.orders.allocate();
  const { orders } = world;
  orders.serial[order] = ++world.globals.lastOrderSerial[0];
  orders.x[order] = x;
  orders.y[order] = y;
  orders.members[order] = 0;
  orders.arrived[order] = 0;
  orders.area[order] = 0;
  orders.arrivedArea[order] = 0;
  orders.isErrand[order] = 0;
  return order;
}

/** Impatient clicks move the goal a little, and cost no search and no right of way. */
function nudgeOrder(world: World, units: readonly number[], goal: Point): boolean {
  const { orders, task, body, path, routes, surroundings } = world;
  const order = task.order[units[0]];
  if (
    order === NONE ||
    orders.isErrand[order] === 1 ||
    orders.members[order] !== units.length ||
    orders.arrived[order] === units.length
  )
    return false;
  const dx = goal.x - orders.x[order];
  const dy = goal.y - orders.y[order];
  if (lengthOf(dx, dy) > SAME_PLACE || units.some((unit) => task.order[unit] !== order)) return false;
  const walking = units.filter((unit) => task.mode[unit] === Mode.moving && routes.endsShort[path.route[unit]] === 0);
  const canShift = (unit: number): boolean =>
    surroundings
      .spaceOf(body.player[unit])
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

export function orderMove(world: World, units: readonly number[], goal: Point): void {
  if (nudgeOrder(world, units, goal)) return;
  const order = createOrder(world, goal);
  const { orders, task } = world;
  for (const unit of units) {
    halt(world, unit, Mode.moving);
    task.order[unit] = order;
    task.goalX[unit] = goal.x;
    task.goalY[unit] = goal.y;
    orders.members[order]++;
    orders.area[order] += areaOf(world, unit);
    requestRoute(world, unit, Need.firstRoute);
  }
}

export function sendOnErrand(world: World, unit: number, goal: Point): void {
  halt(world, unit, Mode.idle);
  orderMove(world, [unit], goal);
  world.orders.isErrand[world.task.order[unit]] = 1;
}

export function hasUnfinishedMove({ task, orders }: World, unit: number): boolean {
  return task.mode[unit] === Mode.moving && orders.isErrand[task.order[unit]] === 0;
}

/** Ends whatever a unit was doing. */
export function halt(world: World, unit: number, mode: number): void {
  leaveOrder(world, unit);
  dropRoute(world, unit);
  setMode(world, unit, mode);
}

export function arrive(world: World, unit: number): void {
  const { orders, task } = world;
  orders.arrived[task.order[unit]]++;
  orders.arrivedArea[task.order[unit]] += areaOf(world, unit);
  dropRoute(world, unit);
  setMode(world, unit, Mode.idle);
}

export function dismiss(world: World, unit: number): void {
  halt(world, unit, Mode.moving);
  world.removeUnit(unit);
}
