import { clamp, lengthOf } from '../../nav/geometry.ts';
import type { Obstacle } from '../../nav/space/obstacle-set.ts';
import { GRAZE } from '../../nav/space/space.ts';
import type { World } from '../state/world.ts';
import type { StepLimits } from './step-limits.ts';

/** How far past its step a unit looks for scenery. It need not look again until it has walked that far. */
const LOOK_ROUND = 1.5;

/** Returns the gap. */
function addLimit(limits: StepLimits, awayX: number, awayY: number, reach: number, stride: number): number {
  const distance = lengthOf(awayX, awayY);
  const gap = distance - reach + GRAZE / 2;
  if (gap < stride && distance > 0) limits.add(awayX / distance, awayY / distance, -gap, Math.min(-gap, 0), Infinity);
  return gap;
}

/**
 * Keeps a step out of walls and boulders. Each is convex, so staying behind the tangent at its nearest point is enough,
 * at any speed.
 */
export function addSceneryLimits(
  world: World,
  unit: number,
  stride: number,
  limits: StepLimits,
  boulders: Obstacle[],
): void {
  const { walls, height } = world.navigator.ground;
  const x = world.position.x[unit];
  const y = world.position.y[unit];
  const radius = world.body.radius[unit];
  const column = x | 0;
  const ownRow = y | 0;
  let headroom = stride + LOOK_ROUND;
  const range = radius + headroom;
  for (
    let row = Math.max(Math.floor(y - range), -1), last = Math.min(Math.floor(y + range), height);
    row <= last;
    row++
  ) {
    const awayY = y - clamp(y, row, row + 1);
    const right = walls.nextSet(column, row);
    if (right === column) {
      headroom = Math.min(headroom, addLimit(limits, 0, awayY, radius, stride));
      continue;
    }
    // A corner that is part of a flat wall is covered by the row nearer to the unit, and would only make it stumble.
    const nearerRow = row + Math.sign(ownRow - row);
    const left = walls.previousSet(column, row);
    if (right - x < range && (row === ownRow || !walls.has(right, nearerRow))) {
      headroom = Math.min(headroom, addLimit(limits, x - right, awayY, radius, stride));
    }
    if (x - left - 1 < range && (row === ownRow || !walls.has(left, nearerRow))) {
      headroom = Math.min(headroom, addLimit(limits, x - left - 1, awayY, radius, stride));
    }
  }
  world.surroundings.boulders.collectNear(x, y, range, boulders);
  for (const boulder of boulders) {
    headroom = Math.min(headroom, addLimit(limits, x - boulder.x, y - boulder.y, radius + boulder.radius, stride));
  }
  if (boulders.length > 0) boulders.length = 0;
  world.scratch.headroom[unit] = headroom - GRAZE;
}
