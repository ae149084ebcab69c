import { clamp, distanceBetween, type Point } from '../geometry.ts';
import type { Ground } from '../grid/ground.ts';

/** The length of a straight leg, with each stretch weighed by the cost of the cell that it crosses. */
export function legCost({ costs, width, height }: Ground, from: Point, to: Point): number {
  const length = distanceBetween(from, to);
  if (costs === undefined) return length;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  let total = 0;
  for (let done = 0; done < 1; ) {
    const acrossAt = dx === 0 ? Infinity : (x + +(dx > 0) - from.x) / dx;
    const downAt = dy === 0 ? Infinity : (y + +(dy > 0) - from.y) / dy;
    const next = Math.min(acrossAt, downAt, 1);
    total += (next - done) * costs[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
    done = next;
    if (acrossAt < downAt) x += Math.sign(dx);
    else y += Math.sign(dy);
  }
  return total * length;
}

export function lineCost(ground: Ground, points: readonly Point[]): number {
  let cost = 0;
  for (let i = 1; i < points.length; i++) cost += legCost(ground, points[i - 1], points[i]);
  return cost;
}
