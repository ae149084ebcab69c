import { lengthOf } from '../../nav/geometry.ts';
import { arrive } from '../orders/orders.ts';
import { Mode, NONE, Touch } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';

const ON_THE_POINT = 1e-6;
/** A unit that cannot push on may stop this many times farther out than the group needs. */
const OVERFLOW = 1.3;
const SLOW_SHARE = 0.4;
/** After this many checks without progress, it settles for twice as far. */
const PATIENT_STALLS = 8;

/** A group goes on from a waypoint once within this share of its gathering range, so that it never narrows to a file. */
const PASSING_RANGE = 0.7;
/** A patrol's leg lasts at least this long, so that one with nowhere to go does not search on every tick. */
const LEAST_PATROL_TICKS = 10;

function hasArrived(world: World, unit: number): boolean {
  const { task, path, position, routes, orders, scratch, steering, body, tick } = world;
  const route = path.route[unit];
  const order = task.order[unit];
  const kind = orders.kind[order];
  const range = routes.gatherRange[route];
  const radius = body.radius[unit];
  const stalls = path.stalls[unit];
  if (kind === OrderKind.errand && stalls > 0 && steering.urgentUntil[unit] <= tick) return true;
  if (scratch.remaining[unit] > 2 * (range + radius + scratch.stride[unit]) + 2 || route === NONE) return false;
  if (kind === OrderKind.patrol && tick < routes.plannedTick[route] + LEAST_PATROL_TICKS) return false;
  if (kind === OrderKind.follow && routes.endsShort[route] === 0) return false;
  const fromGoal = lengthOf(task.goalX[unit] - position.x[unit], task.goalY[unit] - position.y[unit]);
  if (fromGoal < ON_THE_POINT) return true;
  const passingRange = task.hasSlot[unit] === 1 ? 0 : PASSING_RANGE * range;
  if (
    task.waypoint[unit] !== NONE &&
    scratch.remaining[unit] < passingRange + scratch.stride[unit] + Math.min(stalls, 2) * radius
  )
    return true;
  if (orders.members[order] === 1) return false;

  const remaining = Math.max(scratch.remaining[unit] - scratch.stride[unit], fromGoal);
  const progress = steering.stepX[unit] * steering.facingX[unit] + steering.stepY[unit] * steering.facingY[unit];
  const isSlowed = progress < SLOW_SHARE * scratch.stride[unit];
  const touchesMate = (steering.touches[unit] & Touch.arrivedMate) !== 0;
  if (task.hasSlot[unit] === 1) {
    const fromCentre = lengthOf(orders.x[order] - position.x[unit], orders.y[order] - position.y[unit]);
    return (touchesMate && fromCentre < range * OVERFLOW + radius) || (remaining < radius && path.stalls[unit] > 0);
  }
  if (!touchesMate) return remaining < radius && (isSlowed || orders.arrived[order] === 0);
  if (stalls >= PATIENT_STALLS) return true;
  const filled = range * Math.sqrt(orders.arrivedArea[order] / orders.area[order]);
  return remaining < filled + 2 * radius || (remaining < range * OVERFLOW + radius && isSlowed);
}

/** A lone unit stops on its point. One of a group stops when it touches a mate that has, near enough to the goal. */
export function settleArrivals(world: World): void {
  const { units, task } = world;
  for (let i = 0; i < units.length; i++) {
    if (task.mode[units[i]] === Mode.moving && hasArrived(world, units[i])) arrive(world, units[i]);
  }
}
