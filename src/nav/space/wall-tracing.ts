import { distanceBetween, type Point } from '../geometry.ts';
import type { Recorder } from '../search/types.ts';
import type { Obstacle } from './obstacle-set.ts';
import { OutlineWalker, restingPoint } from './outline-walker.ts';
import type { Space } from './space.ts';

/** A walk leaves an outline only for a point this much nearer to the target, so that it cannot go round for ever. */
const LEAST_GAIN = 0.05;

export interface Trace {
  /** `enclosed`: no way leads to the target. `too-long`: none was found within the limit. */
  outcome: 'reached' | 'enclosed' | 'too-long';
  /** From the start to the target, or else to the nearest point to it that was passed. */
  points: Point[];
  /** The first round obstacle in the way. */
  obstacle: Obstacle | undefined;
}

export interface TraceOptions {
  radius: number;
  /** How far each side may be followed, in cells, over all outlines together. */
  limit: number;
  recorder?: Recorder | undefined;
}

function prospectOf(walker: OutlineWalker, target: Point): number {
  return walker.hasLooped ? Infinity : walker.walked + distanceBetween(walker.position, target);
}

/** The part of a walk up to its point nearest to the target, if that beats `distance`. */
function closestApproach(walkers: readonly OutlineWalker[], target: Point, distance: number): Point[] {
  let least = distance - LEAST_GAIN;
  let best: Point[] = [];
  for (const { points } of walkers) {
    let count = 0;
    points.forEach((point, i) => {
      if (distanceBetween(point, target) >= least) return;
      least = distanceBetween(point, target);
      count = i + 1;
    });
    if (count > 0) best = points.slice(0, count);
  }
  return best;
}

/**
 * Heads straight for the target, and on meeting something follows its outline both ways at once. The side with the
 * shorter way so far is always the one advanced, and the first that can get nearer than the meeting point is kept.
 */
export function traceTo(space: Space, from: Point, target: Point, { radius, limit, recorder }: TraceOptions): Trace {
  const points = [from];
  let share = space.sweep(from.x, from.y, target.x, target.y, radius);
  let obstacle: Obstacle | undefined;
  let walked = 0;
  while (share !== Infinity) {
    obstacle ??= space.hitObstacle;
    const met = restingPoint(points[points.length - 1], target, share);
    const distance = distanceBetween(met, target);
    points.push(met);
    const left = new OutlineWalker(space, met, radius, 1);
    const right = new OutlineWalker(space, met, radius, -1);
    for (;;) {
      const isLeft = prospectOf(left, target) < prospectOf(right, target);
      const walker = isLeft ? left : right;
      if (walker.hasLooped || walked + walker.walked > limit) {
        const outcome = walker.hasLooped ? 'enclosed' : 'too-long';
        return { outcome, points: points.concat(closestApproach([left, right], target, distance)), obstacle };
      }
      const before = walker.position;
      walker.step();
      const { position } = walker;
      recorder?.trace?.(before, position, isLeft ? 'left' : 'right');
      if (!walker.isFreeToward(target)) continue;
      share = space.sweep(position.x, position.y, target.x, target.y, radius);
      if (share !== Infinity && distanceBetween(position, target) * (1 - share) > distance - LEAST_GAIN) continue;
      for (const point of walker.points) points.push(point);
      walked += walker.walked;
      break;
    }
  }
  points.push(target);
  return { outcome: 'reached', points, obstacle };
}
