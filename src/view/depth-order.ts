import type { Rect } from '../nav/index.ts';
import type { Army } from './army.ts';
import { isNear } from './culling.ts';

/** The view is cut into this many strips, each a pixel or two high. Within one, the older unit is behind. */
const STRIPS: number = 1024;
/** In cells: how far the largest drawing reaches from its unit. */
const MARGIN: number = 4;
const OUT_OF_VIEW: number = -1;

/** A counting sort, because ten thousand units are put in order for every picture. */
export class DepthOrder {
  private readonly starts: Int32Array = new Int32Array(STRIPS + 1);
  private strips: Int16Array = new Int16Array(0);
  private order: Int32Array = new Int32Array(0);

  /** The indices of the units in view, from the top of the map down. It is good until the next call. */
  of({ x, y, count }: Army, view: Rect): Int32Array {
    if (this.order.length < count) {
      this.strips = new Int16Array(count * 2);
      this.order = new Int32Array(count * 2);
    }
    const { starts, strips, order } = this;
    const stripsACell = (STRIPS - 1) / (view.height + 2 * MARGIN);
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      strips[i] = isNear(view, x[i], y[i], MARGIN) ? (y[i] - view.y + MARGIN) * stripsACell : OUT_OF_VIEW;
      if (strips[i] !== OUT_OF_VIEW) starts[strips[i] + 1]++;
    }
    for (let strip = 0; strip < STRIPS; strip++) starts[strip + 1] += starts[strip];
    for (let i = 0; i < count; i++) if (strips[i] !== OUT_OF_VIEW) order[starts[strips[i]]++] = i;
    return order.subarray(0, starts[STRIPS]);
  }
}
