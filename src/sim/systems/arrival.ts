import { lengthOf } from '../../nav/geometry.ts';
import { arrive } from '../orders/orders.ts';
import { requestRoute, requestRouteForAll } from '../routes/following.ts';
import { Mode, Need, NONE, Touch } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';

const ON_THE_POINT = 1e-6;
/** A unit that cannot push on may stop this many times farther out than the group needs. */
const OVERFLOW = 1.3;
const SLOW_SHARE = 0.4;
const MOST_RETRIES = 8;
/** After this many checks without progress, it settles for twice as far. */
const PATIENT_STALLS = 8;

/** A unit whose goal is out of reach anyway stops where it is, once it has got no nearer for this many checks. */
const HOPELESS_STALLS = 24;
/** Or for this many, once it is within so many radii of as near as it can get. */
const FEW_STALLS = 4;
const NEAR_THE_END = 3;
/** The same for one that is up against units that it may not push, however promising its route looks. */
const WALLED_IN_STALLS = 120;
/** One that others have pushed more lately than this is in a jam, which will clear. */
const WALLED_IN_TICKS = 100;
const STALE_ROUTE_TICKS = 1200;

/** A quick test that rules out nearly every unit on the march. */
function mayHaveArrived({ path, routes, scratch, body }: World, unit: number): boolean {
  const near = 2 * (routes.gatherRange[path.route[unit]] + body.radius[unit] + scratch.stride[unit]) + 2;
  return scratch.remaining[unit] <= near && path.route[unit] !== NONE;
}

/** One that was only carried or led back, and is still walking, gets three times as long. */
function hasStalledFor({ path }: World, unit: number, checks: number): boolean {
  return path.stalls[unit] >= (path.stillChecks[unit] > 0 ? checks : 3 * checks);
}

/** Whether a unit that has stalled, or has just lost the right of way, stops where it is. */
function givesUp(world: World, unit: number): boolean {
  const { task, path, routes, orders, steering, tick } = world;
  const stalls = path.stalls[unit];
  if (orders.kind[task.order[unit]] === OrderKind.errand && steering.urgentUntil[unit] <= tick) return true;
  const isNearTheEnd = world.scratch.remaining[unit] < NEAR_THE_END * world.body.radius[unit];
  if (routes.endsShort[path.route[unit]] === 1 && stalls >= (isNearTheEnd ? FEW_STALLS : HOPELESS_STALLS)) return true;
  return (
    hasStalledFor(world, unit, WALLED_IN_STALLS) &&
    (steering.touches[unit] & (Touch.immovable | Touch.oncoming | Touch.urgent)) === Touch.immovable &&
    tick > steering.pushedAt[unit] + WALLED_IN_TICKS
  );
}

function hasArrived(world: World, unit: number): boolean {
  const { task, path, position, routes, orders, scratch, steering, body } = world;
  const route = path.route[unit];
  const order = task.order[unit];
  const kind = orders.kind[order];
  const range = routes.gatherRange[route];
  const radius = body.radius[unit];
  if (kind === OrderKind.follow && routes.endsShort[route] === 0) return false;
  const fromGoal = lengthOf(task.goalX[unit] - position.x[unit], task.goalY[unit] - position.y[unit]);
  if (fromGoal < ON_THE_POINT) return true;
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
  if (hasStalledFor(world, unit, PATIENT_STALLS)) return true;
  const filled = range * Math.sqrt(orders.arrivedArea[order] / orders.area[order]);
  return remaining < filled + 2 * radius || (remaining < range * OVERFLOW + radius && isSlowed);
}

/** The units that cut a route short may have moved on since, so the first to reach its end looks again before it stops. */
function triesAgain(world: World, unit: number): boolean {
  const { routes, orders, path, task, pathRequest, surroundings, tick } = world;
  const route = path.route[unit];
  const order = task.order[unit];
  const mayBeUnits =
    (surroundings.hasEnemies || surroundings.held.size > 0) && world.spaceOf(unit) !== surroundings.scenery;
  if (routes.endsShort[route] === 0 || !mayBeUnits || routes.plannedTick[route] === tick) return false;
  if (orders.retries[order] >= MOST_RETRIES + orders.members[order]) return false;
  if (pathRequest.need[unit] > Need.shortcut) return true;
  const isConfirmedByMate =
    (world.steering.touches[unit] & Touch.arrivedMate) !== 0 &&
    world.globals.lastDeparture[0] <= routes.plannedTick[route];
  if (isConfirmedByMate) return false;
  orders.retries[order]++;
  if (routes.users[route] === 1) requestRoute(world, unit, Need.newSearch);
  else requestRouteForAll(world, route, Need.newSearch);
  return true;
}

/** A unit that seems walled in on a route older than its troubles gets a new one, and a while to try it. */
function searchesAfresh(world: World, unit: number): boolean {
  const { path, routes, tick } = world;
  if (path.stalls[unit] < WALLED_IN_STALLS || tick < routes.plannedTick[path.route[unit]] + STALE_ROUTE_TICKS)
    return false;
  path.stalls[unit] = WALLED_IN_STALLS / 2;
  requestRoute(world, unit, Need.newSearch);
  return true;
}

/** A lone unit stops on its point. One of a group stops when it touches a mate that has, near enough to the goal. */
export function settleArrivals(world: World): void {
  const { units, task, path, steering, tick } = world;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (task.mode[unit] !== Mode.moving) continue;
    const mayGiveUp = path.stalls[unit] > 0 || steering.urgentUntil[unit] === tick;
    const stops =
      (mayGiveUp && givesUp(world, unit) && !searchesAfresh(world, unit)) ||
      (mayHaveArrived(world, unit) && hasArrived(world, unit));
    if (stops && !triesAgain(world, unit)) arrive(world, unit);
  }
}
