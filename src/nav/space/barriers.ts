import { clamp, distanceBetween, lengthOf, type Point, pointBetween } from '../geometry.ts';
import type { Obstacle } from './obstacle-set.ts';
import { GRAZE, type Space } from './space.ts';

/** A wider cluster is closed a part at a time, as routes meet it. */
const MOST_OBSTACLES = 4096;

/**
 * Where to close cells so that a grid search cannot cross a cluster of obstacles: a line from centre to centre across each
 * gap that is too tight, and from centre to wall likewise. Thin lines close fewer real lanes than whole discs would.
 */
export function barrierPoints(space: Space, first: Obstacle, radius: number): Point[] {
  const { walls, width, height } = space.ground;
  const gap = 2 * (radius - GRAZE);
  const points: Point[] = [];
  const closeLine = (from: Point, to: Point): void => {
    const steps = Math.ceil(2 * distanceBetween(from, to)) + 1;
    for (let i = 0; i <= steps; i++) points.push(pointBetween(from, to, i / steps));
  };

  const cluster = new Set([first]);
  const done = new Set<Obstacle>();
  for (const obstacle of cluster) {
    if (done.add(obstacle).size > MOST_OBSTACLES) break;
    const { x, y } = obstacle;
    const reach = obstacle.radius + gap;
    for (const other of space.obstaclesNear(x, y, reach)) {
      if (done.has(other)) continue;
      cluster.add(other);
      closeLine(obstacle, other);
    }
    for (let row = Math.max(Math.floor(y - reach), -1); row <= Math.min(y + reach, height); row++) {
      walls.forEachRun(
        true,
        Math.max(Math.floor(x - reach), -1),
        Math.min(Math.floor(x + reach), width),
        row,
        (from, to) => {
          const nearest = { x: clamp(x, from, to), y: clamp(y, row, row + 1) };
          if (lengthOf(nearest.x - x, nearest.y - y) < reach) closeLine(obstacle, nearest);
        },
      );
    }
  }
  return points;
}
