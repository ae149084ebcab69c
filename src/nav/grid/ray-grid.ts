import type { Rect } from '../geometry.ts';
import { BitGrid } from './bit-grid.ts';

/**
 * Where a straight ray stops, besides at walls.
 * `jump-points`: just past the end of a wall that ran beside it. `corners`: diagonally next to any outer corner.
 */
export type StopRule = 'jump-points' | 'corners';

/** The rows of a grid, with the cells where a ray along a row stops. */
class Lines {
  readonly blocked: BitGrid;
  readonly forward: BitGrid;
  readonly backward: BitGrid;

  constructor(blocked: BitGrid, rule: StopRule) {
    this.blocked = blocked;
    this.forward = blocked.copy();
    this.backward = rule === 'corners' ? this.forward : blocked.copy();
  }

  markStops(x: number, y: number, width: number, height: number): void {
    const { words, stride } = this.blocked;
    const forward = this.forward.words;
    const backward = this.backward.words;
    const firstWord = x >> 5;
    const lastWord = (x + width + 1) >> 5;
    for (let row = Math.max(y, 1); row <= Math.min(y + height + 1, this.blocked.height); row++) {
      for (let i = row * stride + firstWord; i <= row * stride + lastWord; i++) {
        const endsBehind =
          (wallsBehind(words, i - stride) & ~words[i - stride]) | (wallsBehind(words, i + stride) & ~words[i + stride]);
        const endsAhead =
          (wallsAhead(words, i - stride) & ~words[i - stride]) | (wallsAhead(words, i + stride) & ~words[i + stride]);
        forward[i] = words[i] | (endsBehind & ~wallsBehind(words, i));
        backward[i] = (backward === forward ? forward[i] : words[i]) | (endsAhead & ~wallsAhead(words, i));
      }
    }
  }

  cast(along: number, line: number, step: number): number {
    const stop = step > 0 ? this.forward.nextSet(along + 1, line) : this.backward.previousSet(along - 1, line);
    const distance = (stop - along) * step;
    return this.blocked.has(stop, line) ? 1 - distance : distance;
  }
}

/** A word of cells, each with the bit of its left neighbour. */
function wallsBehind(words: Int32Array, i: number): number {
  return (words[i] << 1) | (i > 0 ? words[i - 1] >>> 31 : 1);
}

/** A word of cells, each with the bit of its right neighbour. */
function wallsAhead(words: Int32Array, i: number): number {
  return (words[i] >>> 1) | ((i + 1 < words.length ? words[i + 1] : 1) << 31);
}

/**
 * Casts straight rays a word at a time. A cast returns the distance to the stop that it met, or, if it met a wall,
 * the number of open cells before that wall, negated.
 */
export class RayGrid {
  readonly blocked: BitGrid;
  readonly rows: Lines;
  /** The grid mirrored in its diagonal, so that a column is scanned as fast as a row. */
  readonly columns: Lines;

  constructor(blocked: BitGrid, rule: StopRule) {
    this.blocked = blocked;
    this.rows = new Lines(blocked, rule);
    this.columns = new Lines(new BitGrid(blocked.height, blocked.width), rule);
    this.repair(blocked.bounds());
  }

  repair({ x, y, width, height }: Rect): void {
    const mirrored = this.columns.blocked;
    mirrored.fill({ x: y, y: x, width: height, height: width }, false);
    let row = y;
    const mirror = (from: number, to: number): void => {
      const { words, stride } = mirrored;
      for (let column = from; column < to; column++) words[(column + 1) * stride + ((row + 1) >> 5)] |= 1 << (row + 1);
    };
    for (; row < y + height; row++) this.blocked.forEachRun(true, x, x + width - 1, row, mirror);
    this.rows.markStops(x, y, width, height);
    this.columns.markStops(y, x, height, width);
  }

  canStep(x: number, y: number, dx: number, dy: number): boolean {
    const { blocked } = this;
    return !(blocked.has(x + dx, y + dy) || blocked.has(x + dx, y) || blocked.has(x, y + dy));
  }

  /** About how many outer corners there are. */
  countCorners(): number {
    const { blocked, forward, backward } = this.rows;
    let count = 0;
    for (let i = 0; i < blocked.words.length; i++) {
      for (let bits = (forward.words[i] | backward.words[i]) & ~blocked.words[i]; bits !== 0; bits &= bits - 1) count++;
    }
    return count;
  }
}
