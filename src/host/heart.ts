import { heartOf as heartOfPoints } from '../ai/forces.ts';
import type { Point } from '../nav/index.ts';

/** Of some units, where the one stands that is nearest to their middle. It is in a crowd even if there are several. */
export function heartOf(x: ArrayLike<number>, y: ArrayLike<number>): Point | undefined {
  return x.length === 0 ? undefined : heartOfPoints(Array.from(x, (_, i) => ({ x: x[i], y: y[i] })));
}
