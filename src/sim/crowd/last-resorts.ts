import { Mode } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { DESPERATE_STALLS, SAME_WAY } from './spacing.ts';

/** A unit slips past friends after this many times the stalls at which it squeezes, and for this long. */
const SLIPPING = 2;
const SLIP_TICKS = 40;

/** Whether a walker has been stuck for so long that it squeezes past others. After longer still it starts to slip. */
export function losesTemper({ path, steering, stallsBeforeSqueezing, tick }: World, unit: number): boolean {
  const stalls = path.stalls[unit];
  const checks = Math.max(stalls, path.rootedChecks[unit]);
  if (checks >= SLIPPING * stallsBeforeSqueezing) steering.slipsUntil[unit] = tick + SLIP_TICKS;
  return checks >= stallsBeforeSqueezing || (stalls >= DESPERATE_STALLS && steering.urgentUntil[unit] > tick);
}

/** A mate that has arrived is what a unit near its goal has come to touch. */
function isArrivingBeside({ task, scratch, routes, path, body }: World, unit: number, other: number): boolean {
  const near = 2 * (routes.gatherRange[path.route[unit]] + body.radius[unit]);
  return task.order[other] === task.order[unit] && scratch.remaining[unit] <= near;
}

/** Whether a walker passes through a friend that stands or goes another way. Only a match allows that. */
export function slipsPast(world: World, unit: number, other: number): boolean {
  const { steering, task, body, tick } = world;
  const { slipsUntil, facingX, facingY } = steering;
  if ((slipsUntil[unit] <= tick && slipsUntil[other] <= tick) || body.team[other] !== body.team[unit]) return false;
  if (task.mode[other] === Mode.idle) return slipsUntil[unit] > tick && !isArrivingBeside(world, unit, other);
  // Friends that go the same way are in one queue, which nobody jumps.
  return task.mode[other] === Mode.moving && facingX[unit] * facingX[other] + facingY[unit] * facingY[other] < SAME_WAY;
}
