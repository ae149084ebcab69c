import { grownWithin } from '../../nav/grid/rects.ts';
import type { Cell, Rect } from '../../nav/index.ts';
import type { Size } from '../camera.ts';

function boxAround(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Where each stretch of ones begins and ends. */
export function* stretchesIn(marks: Uint8Array): Generator<[first: number, end: number]> {
  for (let first = marks.indexOf(1); first >= 0; ) {
    const gap = marks.indexOf(0, first);
    const end = gap < 0 ? marks.length : gap;
    yield [first, end];
    first = marks.indexOf(1, end);
  }
}

/** A set of cells of a map. It costs as much as the box round them, however large the map is. */
export class Stencil {
  private readonly box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private readonly marks: Uint8Array;

  /** What lies off the map is left out. */
  constructor(rects: readonly Rect[], map: Size) {
    const box = grownWithin(boxAround(rects), 0, map);
    if (box.width > 0 && box.height > 0) this.box = box;
    this.marks = new Uint8Array(this.box.width * this.box.height);
    for (const rect of rects) this.fill(rect, 1);
  }

  has({ x, y }: Cell): boolean {
    const { box } = this;
    return x >= box.x && x < box.x + box.width && this.marks[(y - box.y) * box.width + x - box.x] === 1;
  }

  touches(rect: Rect): boolean {
    const { x, y, width, height } = this.within(rect);
    for (let row = y; row < y + height && width > 0; row++) {
      const first = row * this.box.width + x;
      if (this.marks.subarray(first, first + width).includes(1)) return true;
    }
    return false;
  }

  cut(rect: Rect): void {
    this.fill(rect, 0);
  }

  /** Its cells as stretches of rows, in reading order. */
  *runs(): Generator<Rect> {
    const { box, marks } = this;
    for (let y = 0; y < box.height; y++) {
      for (const [x, end] of stretchesIn(marks.subarray(y * box.width, (y + 1) * box.width)))
        yield { x: box.x + x, y: box.y + y, width: end - x, height: 1 };
    }
  }

  private within({ x, y, width, height }: Rect): Rect {
    return grownWithin({ x: x - this.box.x, y: y - this.box.y, width, height }, 0, this.box);
  }

  private fill(rect: Rect, mark: number): void {
    const { x, y, width, height } = this.within(rect);
    for (let row = y; row < y + height && width > 0; row++) {
      const first = row * this.box.width + x;
      this.marks.fill(mark, first, first + width);
    }
  }
}
