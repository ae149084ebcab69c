import { checkFinite, checkLength, checkPositive } from './checks.ts';
import { distanceBetween, type Point } from './geometry.ts';
import type { RoutePoint } from './route-planner.ts';

/** One straight move, as a tween or a move action of another engine takes it. Times are in seconds. */
export interface MoveStep {
  from: Point;
  to: Point;
  start: number;
  duration: number;
  /** The unit jumps at the end of this step, and does not cross the ground between. */
  teleport: boolean;
}

export interface FollowOptions {
  /** In cells a second. */
  speed: number;
  /** Points nearer than this to the one before are merged with it, in cells. Default 0.05. */
  mergeDistance?: number;
}

/** Turns the points of a route into timed steps. The last ends exactly on the last point. */
export function followRoute(points: readonly RoutePoint[], { speed, mergeDistance = 0.05 }: FollowOptions): MoveStep[] {
  if (!Array.isArray(points) || points.length === 0)
    throw new TypeError('followRoute takes the points of a route, at least one');
  for (const point of points) checkFinite(point, 'the point');
  checkPositive(speed, 'the speed');
  checkLength(mergeDistance, 'mergeDistance');

  const kept: RoutePoint[] = [points[0]];
  for (let i = 1; i < points.length; i++) {
    const point = points[i];
    const last = kept[kept.length - 1];
    const isExact = point.teleport || i === points.length - 1 || points[i + 1].teleport;
    const distance = distanceBetween(last, point);
    if (point.teleport || distance > mergeDistance) kept.push(point);
    else if (isExact && kept.length > 1 && !last.teleport) kept[kept.length - 1] = point;
    else if (isExact && distance > 0) kept.push(point);
  }

  let start = 0;
  return kept.slice(1).map(({ x, y, teleport = false }, i) => {
    const from = { x: kept[i].x, y: kept[i].y };
    const duration = (teleport ? 1 : distanceBetween(from, { x, y })) / speed;
    const step = { from, to: { x, y }, start, duration, teleport };
    start += duration;
    return step;
  });
}
