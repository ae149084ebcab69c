import { distanceBetween, type Point, pointBetween } from '../geometry.ts';
import { legCost } from './leg-cost.ts';
import type { Space } from './space.ts';

/** A shortcut skips at most this many points, and gives up after a few hidden ones, so smoothing stays linear. */
const MOST_SKIPPED = 24;
const MOST_MISSES = 3;
/** A bend slides to within this distance of the corner that causes it. Lower costs sweeps; higher leaves slack. */
const SLIDE_PRECISION = 0.5;
/** A loop is this many times as long as the way across it, and has up to this many points. */
const LOOP_RATIO = 2;
const LONGEST_LOOP = 400;
const COST_TOLERANCE = 1e-9;

/** Whether a straight leg is clear, and costs no more than the legs that it would replace. */
export function isShortcut(space: Space, from: Point, to: Point, radius: number, replacedCost: number): boolean {
  const { ground } = space;
  return (
    space.isClear(from, to, radius) &&
    (ground.costs === undefined || legCost(ground, from, to) <= replacedCost + COST_TOLERANCE)
  );
}

/** Keeps only the points that cannot be cut off. */
export function skipPoints(space: Space, points: readonly Point[], radius: number): Point[] {
  const kept = points.slice(0, 1);
  for (let from = 0; from < points.length - 1; ) {
    let next = from + 1;
    let cost = legCost(space.ground, points[from], points[next]);
    const last = Math.min(from + MOST_SKIPPED, points.length - 1);
    for (let to = from + 2; to <= last && to <= next + MOST_MISSES; to++) {
      cost += legCost(space.ground, points[to - 1], points[to]);
      if (isShortcut(space, points[from], points[to], radius, cost)) next = to;
    }
    kept.push(points[next]);
    from = next;
  }
  return kept;
}

/** Cuts out the excursions that tracing makes into dead ends, which can be far longer than `skipPoints` looks ahead. */
export function cutLoops(space: Space, points: readonly Point[], radius: number): Point[] {
  const costTo = [0];
  for (let i = 1; i < points.length; i++) costTo.push(costTo[i - 1] + legCost(space.ground, points[i - 1], points[i]));
  const closesLoop = (from: number, to: number): boolean => {
    const cost = costTo[to] - costTo[from];
    return (
      cost > LOOP_RATIO * distanceBetween(points[from], points[to]) &&
      isShortcut(space, points[from], points[to], radius, cost)
    );
  };
  const kept = points.slice(0, 1);
  for (let from = 0; from < points.length - 1; ) {
    let to = Math.min(from + LONGEST_LOOP, points.length - 1);
    while (to > from + 1 && !closesLoop(from, to)) to--;
    kept.push(points[to]);
    from = to;
  }
  return kept;
}

/** The point farthest along the leg from `bend` to `to` that can be seen from `from`. */
function slide(space: Space, from: Point, bend: Point, to: Point, radius: number): Point {
  const { ground } = space;
  const length = distanceBetween(bend, to);
  const costToBend = legCost(ground, from, bend);
  let best = bend;
  let seen = 0;
  let hidden = length;
  // Most bends are at their corner already, so the first try is a short one.
  for (let along = SLIDE_PRECISION; hidden - seen > SLIDE_PRECISION; along = (seen + hidden) / 2) {
    const candidate = pointBetween(bend, to, along / length);
    if (isShortcut(space, from, candidate, radius, costToBend + legCost(ground, bend, candidate))) {
      best = candidate;
      seen = along;
    } else {
      hidden = along;
    }
  }
  return best;
}

/** Pulls a walkable line taut. Each leg of the result is clear, or is part of a leg that was given. */
export function smooth(space: Space, points: readonly Point[], radius: number): Point[] {
  const taut = skipPoints(space, points, radius);
  for (let i = 1; i < taut.length - 1; i++) {
    const onwards = slide(space, taut[i - 1], taut[i], taut[i + 1], radius);
    taut[i] = slide(space, taut[i + 1], onwards, taut[i - 1], radius);
  }
  return taut;
}
