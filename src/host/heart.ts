import type { Point } from '../nav/index.ts';

/** Of some points, the one that is nearest to their middle. Unlike the middle, it is in a crowd even if there are several. */
export function heartOf(x: ArrayLike<number>, y: ArrayLike<number>): Point | undefined {
  if (x.length === 0) return undefined;
  const [middleX, middleY] = [x, y].map((column) => Float64Array.from(column).reduce((a, b) => a + b) / x.length);
  const gaps = Float64Array.from(x, (_, i) => Math.hypot(x[i] - middleX, y[i] - middleY));
  const nearest = gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap)));
  return { x: x[nearest], y: y[nearest] };
}
