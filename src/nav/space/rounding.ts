import { distanceBetween, type Point, pointBetween } from '../geometry.ts';
import type { Space } from './space.ts';

/** A curve that does not fit is tried at half the size, this many times, before the corner is left as it is. */
const SHRINKS = 5;

export interface Rounding {
  radius: number;
  /** How far from a corner its curve may start, in cells. */
  size: number;
  /** Straight pieces in each curve. */
  segments: number;
}

function quadraticBezier(from: Point, control: Point, to: Point, segments: number): Point[] {
  return Array.from({ length: segments + 1 }, (_, i) => {
    const share = i / segments;
    return pointBetween(pointBetween(from, control, share), pointBetween(control, to, share), share);
  });
}

/**
 * A curve inside a corner, or, where a wall is in the way because the route is taut, one that swings out and passes
 * through the corner itself.
 */
function curvesAt(before: Point, corner: Point, after: Point, reach: number, segments: number): Point[][] {
  const from = pointBetween(corner, before, reach / distanceBetween(corner, before));
  const to = pointBetween(corner, after, reach / distanceBetween(corner, after));
  const through = pointBetween(pointBetween(from, to, 0.5), corner, 2);
  return [quadraticBezier(from, corner, to, segments), quadraticBezier(from, through, to, segments)];
}

/** Replaces each corner with a Bézier curve, as large as the legs allow and the disc can walk. */
export function roundCorners(space: Space, points: readonly Point[], { radius, size, segments }: Rounding): Point[] {
  const isWalkable = (curve: readonly Point[]): boolean =>
    curve.every((point, i) => i === 0 || space.isClear(curve[i - 1], point, radius));
  const distinct = points.filter((point, i) => i === 0 || distanceBetween(point, points[i - 1]) > 0);
  return distinct.flatMap((corner, i) => {
    if (i === 0 || i === distinct.length - 1) return [corner];
    const before = distinct[i - 1];
    const after = distinct[i + 1];
    let reach = Math.min(size, distanceBetween(corner, before) / 2, distanceBetween(corner, after) / 2);
    for (let tries = 0; tries <= SHRINKS; tries++, reach /= 2) {
      const curve = curvesAt(before, corner, after, reach, segments).find(isWalkable);
      if (curve !== undefined) return curve;
    }
    return [corner];
  });
}
