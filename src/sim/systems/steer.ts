import { lengthOf } from '../../nav/geometry.ts';
import { updateRank } from '../crowd/right-of-way.ts';
import {
  crossingOf,
  gatePointOf,
  gateRow,
  headAlongDetour,
  headFor,
  isAtEntrance,
  laneAt,
  lastCursorOf,
} from '../routes/following.ts';
import { canSee, findWay } from '../routes/way-finding.ts';
import { Mode, NONE } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { isRetreating } from './unjam.ts';

/** Within this distance of its aim, plus its radius, a unit looks for the next. More cuts lanes short at corners. */
const LOOK_AHEAD = 1.2;
/** How far a unit adopts the lane that the crowd has pushed it into, at each gate. */
const LANE_DRIFT = 0.5;
/** The share of its speed that a unit keeps while it faces away from where it is going. */
const TURNING_PACE = 0.3;
/** Larger units cannot pivot: they walk where they face, on an arc. */
const LARGEST_PIVOTING_RADIUS = 0.5;

function passDetourPoint(world: World, unit: number, hasReached: boolean): boolean {
  const { path, routes } = world;
  const detour = path.detour[unit];
  const next = path.detourCursor[unit] + 1;
  if (next === routes.gateCount[detour]) return false;
  const row = routes.firstGate[detour] + next;
  if (hasReached || canSee(world, unit, gatePointOf(world, row))) headAlongDetour(world, unit, next);
  return true;
}

/** After a failed look. A column's lanes ignore boulders, so one in the way is no reason to keep to the last gate. */
function isBehindBoulder(world: World, unit: number): boolean {
  return world.routes.lineCount[world.path.route[unit]] > 0 && world.spaceOf(unit).hitObstacle !== undefined;
}

function passGate(world: World, unit: number, hasReached: boolean): void {
  const { path, position, gates } = world;
  const cursor = path.cursor[unit];
  if (cursor === lastCursorOf(world, unit) || isAtEntrance(world, unit)) return;
  const row = gateRow(world, unit, cursor);
  const lane = path.lane[unit];
  if (gates.keepRightUntil[row] <= world.tick && path.detour[unit] === NONE) {
    path.lane[unit] += LANE_DRIFT * (laneAt(world, row, position.x[unit], position.y[unit], lane) - lane);
  }
  const crossing = crossingOf(world, unit, cursor + 1);
  if (canSee(world, unit, crossing)) {
    headFor(world, unit, cursor + 1, crossing);
  } else if (hasReached || isBehindBoulder(world, unit)) {
    path.cursor[unit]++;
    findWay(world, unit);
  } else {
    path.lane[unit] = lane;
  }
}

/** Moves a unit's aim on as it nears it, or once the crowd has carried it through the gate. */
function updateAim(world: World, unit: number): void {
  const { path, position, gates, body, task } = world;
  if (
    path.route[unit] === NONE ||
    (path.beyondAim[unit] === 0 && path.detour[unit] === NONE && path.cursor[unit] === lastCursorOf(world, unit))
  ) {
    path.aimX[unit] = task.goalX[unit];
    path.aimY[unit] = task.goalY[unit];
    path.beyondAim[unit] = 0;
    return;
  }
  const dx = path.aimX[unit] - position.x[unit];
  const dy = path.aimY[unit] - position.y[unit];
  const squared = dx * dx + dy * dy;
  const hasReached = squared <= world.scratch.stride[unit] * world.scratch.stride[unit];
  // Looking costs a sweep, so each unit looks on every other tick.
  if (!hasReached && ((world.tick + body.id[unit]) & 1) === 0) return;
  const near = LOOK_AHEAD + body.radius[unit];
  const row = gateRow(world, unit, path.cursor[unit]);
  const isThrough = path.detour[unit] === NONE && dx * gates.acrossY[row] - dy * gates.acrossX[row] < 0;
  if (squared > near * near && !isThrough) return;
  if (path.detour[unit] === NONE || !passDetourPoint(world, unit, hasReached)) passGate(world, unit, hasReached);
  if (path.beyondAim[unit] === 0 && path.cursor[unit] === lastCursorOf(world, unit) && hasReached) findWay(world, unit);
}

/** For a unit that cannot face its aim within the tick: turns it as fast as it can, and slows its step meanwhile. */
function turn({ steering, body, scratch, path }: World, unit: number): void {
  const { facingX, facingY } = steering;
  const { wantX, wantY } = scratch;
  const stride = scratch.stride[unit];
  const oldX = facingX[unit];
  const oldY = facingY[unit];
  const cosine = body.turnCosine[unit];
  const sine = (oldX * wantY[unit] < oldY * wantX[unit] ? -1 : 1) * Math.sqrt(1 - cosine * cosine);
  facingX[unit] = oldX * cosine - oldY * sine;
  facingY[unit] = oldY * cosine + oldX * sine;
  const alignment = (facingX[unit] * wantX[unit] + facingY[unit] * wantY[unit]) / stride;
  const pace = TURNING_PACE + (1 - TURNING_PACE) * Math.max(alignment, 0);
  // Within the width of its turning circle even a large unit sidles to its aim, or it could orbit it for ever.
  const turningRadius = Math.max(stride / Math.sqrt(2 - 2 * cosine), body.radius[unit]);
  const arcs =
    body.radius[unit] > LARGEST_PIVOTING_RADIUS && scratch.remaining[unit] - path.beyondAim[unit] > 2 * turningRadius;
  wantX[unit] = pace * (arcs ? stride * facingX[unit] : wantX[unit]);
  wantY[unit] = pace * (arcs ? stride * facingY[unit] : wantY[unit]);
}

/** Works out the step that each unit under way would take if it were alone. */
export function steer(world: World): void {
  const { units, task, position, body, path, steering, scratch, orders } = world;
  const { costs, width } = world.navigator.ground;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (task.mode[unit] !== Mode.moving) continue;
    const cost = costs === undefined ? 1 : Math.max(costs[(position.y[unit] | 0) * width + (position.x[unit] | 0)], 1);
    const stride = Math.min(orders.topSpeed[task.order[unit]], body.speed[unit]) / (TICKS_PER_SECOND * cost);
    scratch.stride[unit] = stride;
    updateAim(world, unit);

    const dx = path.aimX[unit] - position.x[unit];
    const dy = path.aimY[unit] - position.y[unit];
    const distance = lengthOf(dx, dy);
    scratch.remaining[unit] = distance + path.beyondAim[unit];
    updateRank(world, unit);
    if (distance <= stride) {
      scratch.wantX[unit] = dx;
      scratch.wantY[unit] = dy;
      continue;
    }
    const ahead = path.stalls[unit] > 0 && isRetreating(world, unit) ? -distance : distance;
    const x = dx / ahead;
    const y = dy / ahead;
    scratch.wantX[unit] = x * stride;
    scratch.wantY[unit] = y * stride;
    if (steering.facingX[unit] * x + steering.facingY[unit] * y < body.turnCosine[unit]) {
      turn(world, unit);
    } else {
      steering.facingX[unit] = x;
      steering.facingY[unit] = y;
    }
  }
}
