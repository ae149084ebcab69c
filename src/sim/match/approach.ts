import { cosineOf } from '../../nav/geometry.ts';
import { resume } from '../orders/orders.ts';
import { dropRoute } from '../routes/following.ts';
import { Mode, Need, NONE, Touch } from '../state/components.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { setMode } from '../units.ts';
import type { MatchWorld } from './state/match-world.ts';

// The last few cells to a target are walked with no route. A unit that others block veers ever farther to one side, and
// back as it gets free, which takes it round them as a hand follows a wall. If that fails too, it waits.

export const VEERS: readonly number[] = [0, 35, 65, 90, 115];
const COSINES: Float64Array = Float64Array.from(VEERS, cosineOf);
const SINES: Float64Array = COSINES.map((cosine) => Math.sqrt(1 - cosine * cosine));
/** How far ahead a veering unit aims: near enough that a large one sidles, and does not walk an arc. */
const VEER_AIM = 1.5;
/** A step is no progress if it is shorter than this share of a stride. */
const SLOW = 0.45;
/** The same for one that touches nobody, and so may only be turning or in a marsh. */
const WEDGED = 0.05;
/** A unit waits once its vexation reaches the first. That grows by the last two a tick, and ebbs by 1. */
const PATIENCE = 36;
const PATIENCE_AFTER_A_WAIT = 15;
const HELD_UP = 2;
const HEMMED_IN = 7;
const SHORTEST_WAIT = 6;
const LONGEST_WAIT = 24;
/**
 * A queue would keep itself going, so it ends this long after word from its front, which takes longer through a larger
 * order. It also ends soon after its team's last blow.
 */
const RUMOUR_TICKS = 30;
const RUMOUR_TICKS_A_MEMBER = 0.4;
const LONGEST_RUMOUR = 160;
const LULL_TICKS = 40;
/** The share of its radius that needs a clear line while a unit is getting on. It slides past what it would only brush. */
const BRUSHING = 0.7;

/** Whether a unit walks with no route and wants none. */
export function isOffRoute({ path, pathRequest, task }: MatchWorld, unit: number): boolean {
  return task.mode[unit] !== Mode.idle && path.route[unit] === NONE && pathRequest.need[unit] === Need.nothing;
}

/** Whether a unit can walk straight to within `range` of its quarry. */
export function hasClearRun({ quarry, surroundings, approach }: MatchWorld, unit: number, range: number): boolean {
  if (quarry.gap <= range) return true;
  const { scenery } = surroundings;
  const share = (quarry.gap - range) / quarry.distance;
  scenery.x = quarry.fromX;
  scenery.y = quarry.fromY;
  scenery.dx = (quarry.x - quarry.fromX) * share;
  scenery.dy = (quarry.y - quarry.fromY) * share;
  scenery.radius = quarry.fromRadius * (approach.vexed[unit] + approach.setbacks[unit] > 0 ? 1 : BRUSHING);
  return scenery.isSweepClear();
}

/** The unit must have an order, which it keeps. */
export function leaveRoute(world: MatchWorld, unit: number): void {
  const { task, approach } = world;
  if (task.mode[unit] === Mode.idle) resume(world, unit);
  dropRoute(world, unit);
  approach.veer[unit] = 0;
  approach.side[unit] = 0;
}

function faceQuarry({ quarry, steering }: MatchWorld, unit: number): void {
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
  task.goalX[unit] = world.position.x[unit];
  task.goalY[unit] = world.position.y[unit];
  approach.vexed[unit] = 0;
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
  approach.vexed[unit] = PATIENCE - PATIENCE_AFTER_A_WAIT;
}

function isHeldUp({ steering, body }: MatchWorld, unit: number): boolean {
  const progress = steering.stepX[unit] * steering.facingX[unit] + steering.stepY[unit] * steering.facingY[unit];
  return progress < ((steering.touches[unit] === 0 ? WEDGED : SLOW) * body.speed[unit]) / TICKS_PER_SECOND;
}

/** Adds to a unit's vexation, or with 0 lets it ebb, and says whether the unit has now stopped to wait. */
function losesPatience(world: MatchWorld, unit: number, vexation: number): boolean {
  const { vexed } = world.approach;
  if (vexation === 0 && vexed[unit] > 0) vexed[unit]--;
  vexed[unit] += vexation;
  if (vexation === 0 || vexed[unit] < PATIENCE) return false;
  wait(world, unit);
  return true;
}

/** For a unit on its route: behind a fight it waits, where pressing on would only crush those in front. */
export function queueBehindFight(world: MatchWorld, unit: number): void {
  const { steering, teams, body, orders, task, tick } = world;
  const rumour = Math.min(RUMOUR_TICKS + RUMOUR_TICKS_A_MEMBER * orders.members[task.order[unit]], LONGEST_RUMOUR);
  if (tick > teams.lastBlow[body.team[unit]] + LULL_TICKS || tick > steering.heardOfFight[unit] + rumour) return;
  losesPatience(world, unit, (steering.touches[unit] & Touch.busy) !== 0 && isHeldUp(world, unit) ? HEMMED_IN : 0);
}

/** Steers a unit at the quarry for one tick, round whoever stands in the way. */
export function closeIn(world: MatchWorld, unit: number): void {
  const { quarry, approach, task, steering } = world;
  if (task.mode[unit] !== Mode.moving) setMode(world, unit, Mode.moving);
  // One that has only just set off has taken no step to be judged by.
  const isBlocked = steering.stirredAt[unit] < world.tick && isHeldUp(world, unit);
  const towardsX = (quarry.x - quarry.fromX) / quarry.distance;
  const towardsY = (quarry.y - quarry.fromY) / quarry.distance;
  const isHemmedIn = isBlocked && approach.veer[unit] === VEERS.length - 1;
  if (losesPatience(world, unit, isHemmedIn ? HEMMED_IN : HELD_UP * +isBlocked)) {
    approach.veer[unit] = 1;
    approach.side[unit] *= -1;
    return;
  }
  if (isBlocked && approach.side[unit] === 0) {
    // It goes on the way that it was already sliding, and keeps to that side.
    const slide = steering.stepY[unit] * towardsX - steering.stepX[unit] * towardsY;
    approach.side[unit] = Math.sign(slide) || 2 * (world.body.id[unit] & 1) - 1;
  }
  const isAlongside = (steering.touches[unit] & Touch.immovable) !== 0;
  if (isBlocked) approach.veer[unit] = Math.min(approach.veer[unit] + 1, VEERS.length - 1);
  else if (approach.veer[unit] > (isAlongside ? 2 : 0) && (world.tick & 1) === 0) approach.veer[unit]--;
  const veer = approach.veer[unit];
  const sine = approach.side[unit] * SINES[veer];
  const aim = veer === 0 ? quarry.distance : VEER_AIM;
  task.goalX[unit] = quarry.fromX + aim * (towardsX * COSINES[veer] - towardsY * sine);
  task.goalY[unit] = quarry.fromY + aim * (towardsY * COSINES[veer] + towardsX * sine);
}
