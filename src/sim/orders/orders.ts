import type { Point } from '../../nav/geometry.ts';
import { dropRoute, requestRoute } from '../routes/following.ts';
import { Mode, Need, NONE } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';
import { setMode } from '../units.ts';

// A unit has one order in hand and a list of waypoints, each an order to come. It is a member of them all.

function areaOf({ body }: World, unit: number): number {
  return Math.PI * body.radius[unit] * body.radius[unit];
}

/** Give it to a unit at once: the row is freed only when its last member leaves. */
export function createOrder(
  world: World,
  kind: OrderKind,
  { x, y }: Point,
  serial: number = ++world.globals.lastOrderSerial[0],
): number {
  const order = world.tables.orders.allocate();
  const { orders } = world;
  orders.members[order] = 0;
  orders.arrived[order] = 0;
  orders.area[order] = 0;
  orders.arrivedArea[order] = 0;
  orders.retries[order] = 0;
  orders.retreatsUntil[order] = 0;
  orders.isHome[order] = 0;
  orders.kind[order] = kind;
  orders.serial[order] = serial;
  orders.x[order] = x;
  orders.y[order] = y;
  orders.topSpeed[order] = Infinity;
  return order;
}

function leave(world: World, unit: number, order: number): void {
  world.orders.area[order] -= areaOf(world, unit);
  if (--world.orders.members[order] === 0) world.tables.orders.free(order);
}

function countArrival(world: World, unit: number, change: number): void {
  const order = world.task.order[unit];
  world.orders.arrived[order] += change;
  world.orders.arrivedArea[order] += change * areaOf(world, unit);
}

/** With `isBeforeHome`, the last one before a patrol's return to where it began. */
function lastWaypointOf({ task, waypoints, orders }: World, unit: number, isBeforeHome: boolean = false): number {
  let last = NONE;
  for (let row = task.waypoint[unit]; row !== NONE; row = waypoints.next[row]) {
    if (isBeforeHome && orders.isHome[waypoints.order[row]] === 1) break;
    last = row;
  }
  return last;
}

function insertWaypoint(world: World, unit: number, order: number, after: number): void {
  const row = world.tables.waypoints.allocate();
  const { waypoints, task } = world;
  waypoints.order[row] = order;
  waypoints.next[row] = after === NONE ? task.waypoint[unit] : waypoints.next[after];
  if (after === NONE) task.waypoint[unit] = row;
  else waypoints.next[after] = row;
}

function takeWaypoint({ task, waypoints, tables }: World, unit: number): number {
  const row = task.waypoint[unit];
  task.waypoint[unit] = waypoints.next[row];
  tables.waypoints.free(row);
  return waypoints.order[row];
}

function dropTarget({ task }: World, unit: number): void {
  task.target[unit] = NONE;
  task.standOff[unit] = 0;
}

function setOut(world: World, unit: number, order: number): void {
  const { task, orders } = world;
  dropRoute(world, unit);
  if (task.mode[unit] !== Mode.moving) setMode(world, unit, Mode.moving);
  task.order[unit] = order;
  world.path.setOutAt[unit] = world.tick;
  task.goalX[unit] = orders.x[order];
  task.goalY[unit] = orders.y[order];
  requestRoute(world, unit, Need.firstRoute);
}

export function hasUnfinishedMove({ task, orders }: World, unit: number): boolean {
  if (task.waypoint[unit] !== NONE) return true;
  const kind = orders.kind[task.order[unit]];
  const hasStopped = task.mode[unit] === Mode.idle || task.mode[unit] === Mode.holding;
  return kind >= OrderKind.attack || !(hasStopped || kind === OrderKind.errand || kind === OrderKind.guard);
}

/** The order that a unit will carry out last, or `NONE` if it has nothing to do. */
export function lastOrderOf(world: World, unit: number): number {
  if (!hasUnfinishedMove(world, unit)) return NONE;
  const last = lastWaypointOf(world, unit);
  return last === NONE ? world.task.order[unit] : world.waypoints.order[last];
}

export function giveOrder(world: World, unit: number, order: number, isQueued: boolean): void {
  const { orders } = world;
  orders.members[order]++;
  orders.area[order] += areaOf(world, unit);
  if (isQueued && hasUnfinishedMove(world, unit)) {
    insertWaypoint(world, unit, order, lastWaypointOf(world, unit, orders.kind[order] === OrderKind.patrol));
  } else {
    halt(world, unit, Mode.moving);
    setOut(world, unit, order);
  }
}

/** Ends whatever a unit was doing, and all that was to come. */
export function halt(world: World, unit: number, mode: number): void {
  const { task } = world;
  while (task.waypoint[unit] !== NONE) leave(world, unit, takeWaypoint(world, unit));
  if (task.order[unit] !== NONE) {
    if (task.mode[unit] === Mode.idle) countArrival(world, unit, -1);
    leave(world, unit, task.order[unit]);
    task.order[unit] = NONE;
  }
  dropRoute(world, unit);
  dropTarget(world, unit);
  setMode(world, unit, mode);
}

export function arrive(world: World, unit: number): void {
  countArrival(world, unit, 1);
  world.orders.lastArrival[world.task.order[unit]] = world.tick;
  dropRoute(world, unit);
  setMode(world, unit, Mode.idle);
}

/** Takes a unit that has arrived on to its next waypoint. */
export function goOn(world: World, unit: number): void {
  const order = world.task.order[unit];
  countArrival(world, unit, -1);
  if (world.orders.kind[order] === OrderKind.patrol) insertWaypoint(world, unit, order, lastWaypointOf(world, unit));
  else leave(world, unit, order);
  dropTarget(world, unit);
  setOut(world, unit, takeWaypoint(world, unit));
}

/** Sends a unit to its order's point afresh, whether it had arrived or had turned aside. */
export function resume(world: World, unit: number): void {
  if (world.task.mode[unit] === Mode.idle) countArrival(world, unit, -1);
  setOut(world, unit, world.task.order[unit]);
}

/** Ends the order in hand wherever the unit is, and takes up the next. */
export function finishOrder(world: World, unit: number): void {
  if (world.task.waypoint[unit] === NONE) {
    halt(world, unit, Mode.idle);
    return;
  }
  if (world.task.mode[unit] !== Mode.idle) arrive(world, unit);
  goOn(world, unit);
}

export function dismiss(world: World, unit: number): void {
  halt(world, unit, Mode.moving);
  world.removeUnit(unit);
}
