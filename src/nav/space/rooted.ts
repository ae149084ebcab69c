import { distanceBetween, type Point, pointBetween } from '../geometry.ts';
import { GRAZE, type Space } from './space.ts';

/** In cells. */
const BACKING_STEP = 0.25;

/**
 * Shortens a line until its end is clear of obstacles that stand on a wall cell, as a wood's trees do. The grid has
 * gone round those already, so tracing the whole wood to get nearer would cost much and find nothing.
 */
export function backOutOfRooted(space: Space, line: Point[], radius: number): void {
  const isCovered = ({ x, y }: Point): boolean =>
    space
      .obstaclesNear(x, y, radius - GRAZE)
      .some((one) => space.ground.walls.has(Math.floor(one.x), Math.floor(one.y)));
  while (line.length > 1 && !('teleport' in line[line.length - 1]) && isCovered(line[line.length - 1])) {
    const end = line.pop() as Point;
    const before = line[line.length - 1];
    const length = distanceBetween(before, end);
    if (length > BACKING_STEP) line.push(pointBetween(end, before, BACKING_STEP / length));
  }
  if (line.length === 1) line.push(line[0]);
}
