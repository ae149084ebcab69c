import { lengthOf, type Point, pointBetween } from '../../nav/geometry.ts';
import { arrive, finishOrder, resume } from '../orders/orders.ts';
import { dropRoute, requestRoute } from '../routes/following.ts';
import { positionOf } from '../routes/party.ts';
import { canSee } from '../routes/way-finding.ts';
import { Mode, Need, NONE, Touch } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';

/** The gap that a follower leaves, in cells. */
const STAND_OFF = 0.6;
/** A follower looks at its way this often. */
const LOOK_TICKS = 4;
/** Within this distance it walks straight at a target that it can see. */
const SIGHT = 24;
/** It searches again once the target has moved by this share of the distance to it, plus a cell. */
const DRIFT_SHARE = 0.2;
/** Followers stop up to this many times the square root of their area from the target. */
const CROWD_REACH = 1.2;

/** Whether a target has moved so far from where a unit last saw it that the unit's route is out of date. */
export function hasDriftedFrom({ task, position }: World, unit: number, { x, y }: Point): boolean {
  const distance = lengthOf(x - position.x[unit], y - position.y[unit]);
  return lengthOf(x - task.seenX[unit], y - task.seenY[unit]) > 1 + DRIFT_SHARE * distance;
}

function follow(world: World, unit: number, target: number): void {
  const { task, orders, position, body, path, pathRequest, steering } = world;
  const order = task.order[unit];
  const x = position.x[target];
  const y = position.y[target];
  orders.x[order] = x;
  orders.y[order] = y;
  const distance = lengthOf(x - position.x[unit], y - position.y[unit]);
  const closest = body.radius[unit] + body.radius[target] + STAND_OFF;
  const hasDrifted = hasDriftedFrom(world, unit, { x, y });
  const looks = (world.tick + orders.serial[order]) % LOOK_TICKS === 0;
  if (task.mode[unit] !== Mode.moving) {
    if (looks && hasDrifted && distance > closest) resume(world, unit);
    return;
  }

  const isDirect = path.route[unit] === NONE && pathRequest.need[unit] === Need.nothing;
  const near = pointBetween(positionOf(world, unit), { x, y }, Math.max(1 - closest / distance, 0));
  if (looks || pathRequest.need[unit] === Need.firstRoute) {
    const sees = distance < SIGHT && canSee(world, unit, near);
    if (sees) dropRoute(world, unit);
    else if (isDirect || hasDrifted) requestRoute(world, unit, Need.newSearch);
    if (sees || pathRequest.need[unit] !== Need.nothing) {
      task.seenX[unit] = x;
      task.seenY[unit] = y;
    }
  }
  if (path.route[unit] !== NONE || pathRequest.need[unit] !== Need.nothing) return;

  task.goalX[unit] = near.x;
  task.goalY[unit] = near.y;
  const isBesideMate =
    (steering.touches[unit] & Touch.arrivedMate) !== 0 &&
    distance < closest + CROWD_REACH * Math.sqrt(orders.area[order]);
  if (task.mode[target] !== Mode.moving && (distance < closest + body.radius[unit] || isBesideMate))
    arrive(world, unit);
}

/** Keeps followers after their targets: straight when the line is clear, and by a route that is seldom renewed if not. */
export function chaseTargets(world: World): void {
  const { units, task, orders, entityOfId, tables } = world;
  if (!orders.kind.subarray(0, tables.orders.count).includes(OrderKind.follow)) return;
  for (const unit of units) {
    if (orders.kind[task.order[unit]] !== OrderKind.follow) continue;
    const target = entityOfId.get(orders.target[task.order[unit]]);
    if (target === undefined) finishOrder(world, unit);
    else follow(world, unit, target);
  }
}
