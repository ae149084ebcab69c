import { cosineOf, distanceBetween, type Point } from '../geometry.ts';
import { legCost } from './leg-cost.ts';
import { isShortcut } from './smoothing.ts';
import type { Space } from './space.ts';

export const SHARP_TURN_DEGREES: number = 60;

/** Drops each point whose two legs meet at under `degrees`, but only where the shortcut is clear. */
export function filterTurns(
  space: Space,
  points: readonly Point[],
  radius: number,
  degrees: number = SHARP_TURN_DEGREES,
): Point[] {
  const limit = cosineOf(degrees);
  const isNeedless = (from: Point, bend: Point, to: Point): boolean =>
    (from.x - bend.x) * (to.x - bend.x) + (from.y - bend.y) * (to.y - bend.y) >
      limit * distanceBetween(from, bend) * distanceBetween(to, bend) &&
    isShortcut(space, from, to, radius, legCost(space.ground, from, bend) + legCost(space.ground, bend, to));
  const kept: Point[] = [];
  for (const point of points) {
    while (kept.length >= 2 && isNeedless(kept[kept.length - 2], kept[kept.length - 1], point)) kept.pop();
    kept.push(point);
  }
  return kept;
}
