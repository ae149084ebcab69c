import type { Rect } from '../geometry.ts';

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/**
 * One bit a cell, 32 to a word, so that a row is scanned a word at a time.
 * A border of set bits surrounds it: x runs from -1 to `width` and y from -1 to `height`, and no scan can run off.
 */
export class BitGrid {
  readonly width: number;
  readonly height: number;
  /** Words a row. Cell x is bit x + 1 of its row. */
  readonly stride: number;
  readonly words: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = ((width + 2) >> 5) + 1;
    this.words = new Int32Array(this.stride * (height + 2)).fill(-1);
    this.fill(this.bounds(), false);
  }

  static fromBytes(width: number, height: number, bytes: Uint8Array): BitGrid {
    const grid = new BitGrid(width, height);
    const { words, stride } = grid;
    for (let y = 0; y < height; y++) {
      const row = (y + 1) * stride;
      for (let bit = 1, cell = y * width; bit <= width; bit++, cell++) {
        if (bytes[cell] !== 0) words[row + (bit >> 5)] |= 1 << bit;
      }
    }
    return grid;
  }

  bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  copy(): BitGrid {
    const other = new BitGrid(this.width, this.height);
    other.words.set(this.words);
    return other;
  }

  has(x: number, y: number): boolean {
    return ((this.words[(y + 1) * this.stride + ((x + 1) >> 5)] >>> (x + 1)) & 1) !== 0;
  }

  /** The bits of x - 1, x and x + 1, lowest first. */
  triple(x: number, y: number): number {
    const index = (y + 1) * this.stride + (x >> 5);
    const bits = this.words[index] >>> x;
    return ((x & 31) < 30 ? bits : bits | (this.words[index + 1] << -x)) & 7;
  }

  /** Sets or clears cells `from` up to but not including `to`, and says whether any changed. */
  fillRun(y: number, from: number, to: number, value: boolean): boolean {
    const { words } = this;
    const row = (y + 1) * this.stride;
    const first = (from + 1) >> 5;
    const last = to >> 5;
    let changed = 0;
    for (let word = first; word <= last; word++) {
      const mask = (word === first ? -1 << (from + 1) : -1) & (word === last ? -1 >>> ~to : -1);
      const old = words[row + word];
      words[row + word] = value ? old | mask : old & ~mask;
      changed |= old ^ words[row + word];
    }
    return changed !== 0;
  }

  fill({ x, y, width, height }: Rect, value: boolean): boolean {
    let changed = false;
    for (let row = y; row < y + height; row++) changed = this.fillRun(row, x, x + width, value) || changed;
    return changed;
  }

  /** The first set cell at or after x. */
  nextSet(x: number, y: number): number {
    const { words } = this;
    const row = (y + 1) * this.stride;
    let word = (x + 1) >> 5;
    let bits = words[row + word] & (-1 << (x + 1));
    while (bits === 0) bits = words[row + ++word];
    return (word << 5) + lowestBit(bits) - 1;
  }

  /** The last set cell at or before x. */
  previousSet(x: number, y: number): number {
    const { words } = this;
    const row = (y + 1) * this.stride;
    let word = (x + 1) >> 5;
    let bits = words[row + word] & (-1 >>> ~(x + 1));
    while (bits === 0) bits = words[row + --word];
    return (word << 5) + 30 - Math.clz32(bits);
  }

  /** The first cell from x to `last` that is set (or clear), or `last` + 1 if there is none. */
  find(value: boolean, x: number, last: number, y: number): number {
    const { words } = this;
    const flip = value ? 0 : -1;
    const row = (y + 1) * this.stride;
    const lastWord = (last + 1) >> 5;
    let word = (x + 1) >> 5;
    let bits = (words[row + word] ^ flip) & (-1 << (x + 1));
    while (bits === 0) {
      if (++word > lastWord) return last + 1;
      bits = words[row + word] ^ flip;
    }
    return Math.min((word << 5) + lowestBit(bits) - 1, last + 1);
  }

  /** Calls `visit` with each stretch of set (or clear) cells from x to `last`. `to` is one past its end. */
  forEachRun(value: boolean, x: number, last: number, y: number, visit: (from: number, to: number) => void): void {
    for (let from = this.find(value, x, last, y); from <= last; ) {
      const to = this.find(!value, from, last, y);
      visit(from, to);
      from = to > last ? to : this.find(value, to, last, y);
    }
  }

  /** Calls `visit` with rectangles that together cover each cell where the two differ. */
  forEachDifference(other: BitGrid, visit: (area: Rect) => void): void {
    for (let i = 0; i < this.words.length; i++) {
      const bits = this.words[i] ^ other.words[i];
      if (bits === 0) continue;
      const first = lowestBit(bits);
      visit({
        x: (i % this.stride) * 32 + first - 1,
        y: Math.floor(i / this.stride) - 1,
        width: 32 - Math.clz32(bits) - first,
        height: 1,
      });
    }
  }

  /** Whether every cell that `other` has set in `area` is set here too. It may look a little past the area. */
  covers(other: BitGrid, area: Rect): boolean {
    for (let y = area.y; y < area.y + area.height; y++) {
      const row = (y + 1) * this.stride;
      for (let word = row + ((area.x + 1) >> 5); word <= row + ((area.x + area.width) >> 5); word++) {
        if ((other.words[word] & ~this.words[word]) !== 0) return false;
      }
    }
    return true;
  }
}
