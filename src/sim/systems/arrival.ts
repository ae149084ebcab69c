import { lengthOf } from '../../nav/geometry.ts';
import { arrive } from '../orders.ts';
import { Mode, NONE } from '../state/components.ts';
import { Touch } from '../state/scratch.ts';
import type { World } from '../state/world.ts';

const ON_THE_POINT = 1e-6;
/** A unit that cannot push on may stop this many times farther out than the group needs. */
const OVERFLOW = 1.3;
const SLOW_SHARE = 0.4;
/** After this many checks without progress, it settles for twice as far. */
const PATIENT_STALLS = 8;

function hasArrived(world: World, unit: number): boolean {
  const { task, path, position, routes, orders, scratch, steering, body } = world;
  const route = path.route[unit];
  const range = routes.gatherRange[route];
  const radius = body.radius[unit];
  const stalls = path.stalls[unit];
  if (stalls > 0 && orders.isErrand[task.order[unit]] === 1 && steering.urgentUntil[unit] <= world.tick) return true;
  if (scratch.remaining[unit] > 2 * (range + radius + scratch.stride[unit]) + 2) return false;
  const fromGoal = lengthOf(task.goalX[unit] - position.x[unit], task.goalY[unit] - position.y[unit]);
  if (fromGoal < ON_THE_POINT) return true;
  const order = task.order[unit];
  if (route === NONE || orders.members[order] === 1) return false;

  const remaining = Math.max(scratch.remaining[unit] - scratch.stride[unit], fromGoal);
  const progress = steering.stepX[unit] * steering.facingX[unit] + steering.stepY[unit] * steering.facingY[unit];
  const isSlowed = progress < SLOW_SHARE * scratch.stride[unit];
  const touchesMate = (scratch.touches[unit] & Touch.arrivedMate) !== 0;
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
