import { cosineOf } from '../../nav/geometry.ts';
import { resume } from '../orders/orders.ts';
import { dropRoute } from '../routes/following.ts';
import { Mode, Need, NONE, Touch } from '../state/components.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { setMode } from '../units.ts';
import type { MatchWorld } from './state/match-world.ts';

// The last few cells to a target are walked with no route. A unit that others block veers ever farther to one side, and
// back as it gets free, which takes it round them as a hand follows a wall. If that fails too, it waits.

const VEERS: readonly number[] = [0, 35, 65, 90, 115];
const COSINES: Float64Array = Float64Array.from(VEERS, cosineOf);
const SINES: Float64Array = COSINES.map((cosine) => Math.sqrt(1 - cosine * cosine));
/** How far ahead a veering unit aims: near enough that a large one sidles, and does not walk an arc. */
const VEER_AIM = 1.5;
/** A step is no progress if it is shorter than this share of a stride. */
const SLOW = 0.45;
const MOST_BLOCKED_TICKS = 9;
/** After a wait, it tries for only this long if it is still blocked. */
const RETRY_TICKS = 3;
const SHORTEST_WAIT = 6;
const LONGEST_WAIT = 24;
/** The share of its radius that needs a clear line. It slides past what it would only brush. */
const BRUSHING = 0.7;

/** Whether a unit walks with no route and wants none. */
export function isOffRoute({ path, pathRequest, task }: MatchWorld, unit: number): boolean {
  return task.mode[unit] !== Mode.idle && path.route[unit] === NONE && pathRequest.need[unit] === Need.nothing;
}

/** Whether the quarry's seeker can walk straight to within `range` of it. */
export function hasClearRun({ quarry, surroundings }: MatchWorld, range: number): boolean {
  if (quarry.gap <= range) return true;
  const { scenery } = surroundings;
  const share = (quarry.gap - range) / quarry.distance;
  scenery.x = quarry.fromX;
  scenery.y = quarry.fromY;
  scenery.dx = (quarry.x - quarry.fromX) * share;
  scenery.dy = (quarry.y - quarry.fromY) * share;
  scenery.radius = quarry.fromRadius * BRUSHING;
  return scenery.isSweepClear();
}

/** The unit must have an order, which it keeps. */
export function leaveRoute(world: MatchWorld, unit: number): void {
  const { task, approach } = world;
  if (task.mode[unit] === Mode.idle) resume(world, unit);
  dropRoute(world, unit);
  approach.veer[unit] = 0;
}

export function faceQuarry({ quarry, steering }: MatchWorld, unit: number): void {
  if (quarry.distance === 0) return;
  steering.facingX[unit] = (quarry.x - quarry.fromX) / quarry.distance;
  steering.facingY[unit] = (quarry.y - quarry.fromY) / quarry.distance;
}

/** For a unit that has its quarry in reach. */
export function standAndFace(world: MatchWorld, unit: number): void {
  const { task, approach } = world;
  faceQuarry(world, unit);
  if (task.mode[unit] === Mode.busy || task.mode[unit] === Mode.holding) return;
  leaveRoute(world, unit);
  setMode(world, unit, Mode.busy);
  approach.blockedTicks[unit] = 0;
  approach.setbacks[unit] = 0;
}

/** Whether a unit goes on waiting. Once its time is up, it walks again. */
export function staysWaiting(world: MatchWorld, unit: number): boolean {
  if (world.task.mode[unit] !== Mode.waiting) return false;
  if (world.tick < world.approach.waitsUntil[unit]) return true;
  setMode(world, unit, Mode.moving);
  return false;
}

function wait(world: MatchWorld, unit: number): void {
  const { approach, steering, tick } = world;
  const longest = Math.min(SHORTEST_WAIT + 4 * ++approach.setbacks[unit], LONGEST_WAIT);
  setMode(world, unit, Mode.waiting);
  steering.awakeUntil[unit] = tick - 1;
  approach.waitsUntil[unit] = tick + SHORTEST_WAIT + Math.floor(world.random() * (longest - SHORTEST_WAIT));
  approach.blockedTicks[unit] = MOST_BLOCKED_TICKS - RETRY_TICKS;
}

function isHeldUp({ steering, body }: MatchWorld, unit: number): boolean {
  const progress = steering.stepX[unit] * steering.facingX[unit] + steering.stepY[unit] * steering.facingY[unit];
  return steering.touches[unit] !== 0 && progress < (SLOW * body.speed[unit]) / TICKS_PER_SECOND;
}

/** Counts a tick of being held up or not, and says whether the unit has now stopped to wait. */
function losesPatience(world: MatchWorld, unit: number, isBlocked: boolean): boolean {
  const { blockedTicks } = world.approach;
  if (!isBlocked && blockedTicks[unit] > 0 && (world.tick & 1) === 0) blockedTicks[unit]--;
  if (!isBlocked || ++blockedTicks[unit] < MOST_BLOCKED_TICKS) return false;
  wait(world, unit);
  return true;
}

/** For a unit on its route: behind a fight it waits, where pressing on would only crush those in front. */
export function queueBehindFight(world: MatchWorld, unit: number): void {
  losesPatience(world, unit, (world.steering.touches[unit] & Touch.busy) !== 0 && isHeldUp(world, unit));
}

/** Steers a unit at the quarry for one tick, round whoever stands in the way. */
export function closeIn(world: MatchWorld, unit: number): void {
  const { quarry, approach, task, steering } = world;
  if (task.mode[unit] !== Mode.moving) setMode(world, unit, Mode.moving);
  const towardsX = (quarry.x - quarry.fromX) / quarry.distance;
  const towardsY = (quarry.y - quarry.fromY) / quarry.distance;
  const isBlocked = isHeldUp(world, unit);
  if (losesPatience(world, unit, isBlocked)) {
    if (approach.veer[unit] === VEERS.length - 1) approach.veer[unit] = 0;
    return;
  }
  if (isBlocked && approach.veer[unit] === 0) {
    // It goes on the way that it was already sliding.
    const slide = steering.stepX[unit] * towardsY - steering.stepY[unit] * towardsX;
    approach.veersLeft[unit] = slide === 0 ? world.body.id[unit] & 1 : +(slide > 0);
  }
  if (isBlocked) approach.veer[unit] = Math.min(approach.veer[unit] + 1, VEERS.length - 1);
  else if (approach.veer[unit] > 0 && world.tick % 3 === 0) approach.veer[unit]--;
  const veer = approach.veer[unit];
  const sine = approach.veersLeft[unit] === 1 ? -SINES[veer] : SINES[veer];
  const aim = veer === 0 ? quarry.distance : VEER_AIM;
  task.goalX[unit] = quarry.fromX + aim * (towardsX * COSINES[veer] - towardsY * sine);
  task.goalY[unit] = quarry.fromY + aim * (towardsY * COSINES[veer] + towardsX * sine);
}
