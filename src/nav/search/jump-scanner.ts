import { grown } from '../buffers.ts';
import type { RayGrid } from '../grid/ray-grid.ts';
import { type JumpDistances, LONG_RAY, quadrantOf } from './jump-distances.ts';
import { type Directions, greater, lesser, magnitude } from './metric.ts';
import type { NodeIndex } from './node-index.ts';
import type { Recorder } from './types.ts';

const EAST = 0;
const WEST = 1;
const SOUTH = 2;
const NORTH = 3;

/**
 * Finds the jump points that follow a cell. An arrival is a jump point and a heading, as `node * 4 + heading`.
 * Diagonal jump points are passed through, so one jump is a diagonal leg and then a straight one.
 */
export class JumpScanner {
  /** Arrivals, up to `end`. Each scan overwrites them. */
  jumps: Int32Array = new Int32Array(256);
  end: number = 0;
  /** The cells that the last `scanAfter` passed over. */
  left: number = 0;
  top: number = 0;
  right: number = 0;
  bottom: number = 0;
  /** How far the last `scanAround` got along each diagonal. */
  readonly diagonalLengths: Int32Array = new Int32Array(4);
  skips: JumpDistances | undefined = undefined;
  recorder: Recorder | undefined = undefined;
  readonly rays: RayGrid;

  private readonly nodes: NodeIndex;
  private readonly directions: Directions;

  constructor(rays: RayGrid, nodes: NodeIndex, directions: Directions) {
    this.rays = rays;
    this.nodes = nodes;
    this.directions = directions;
  }

  /** Straight on, and round the end of each wall that it has just passed. It skips nothing, so that its box is true. */
  scanAfter(arrival: number): void {
    const x = this.nodes.xOf(arrival >> 2);
    const y = this.nodes.yOf(arrival >> 2);
    const heading = arrival & 3;
    const step = heading === EAST || heading === SOUTH ? 1 : -1;
    const { blocked } = this.rays;
    this.end = 0;
    this.left = x;
    this.right = x;
    this.top = y;
    this.bottom = y;
    if (heading <= WEST) this.castAcross(x, y, step);
    else this.castDown(x, y, step);
    for (let side = -1; side <= 1; side += 2) {
      if (heading <= WEST) {
        if (!blocked.has(x - step, y + side)) continue;
        this.castDown(x, y, side);
        this.fanOut(x, y, step, side, undefined);
      } else if (blocked.has(x + side, y - step)) {
        this.turnAcross(x, y, side);
        if (this.directions === 8) this.fanOut(x, y, side, step, undefined);
      }
    }
  }

  /** In every direction, as from the start of a search. */
  scanAround(x: number, y: number): void {
    this.end = 0;
    for (let step = -1; step <= 1; step += 2) {
      this.castDown(x, y, step);
      this.turnAcross(x, y, step);
    }
    if (this.directions === 4) return;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      this.diagonalLengths[quadrant] = this.fanOut(x, y, 2 * (quadrant & 1) - 1, (quadrant & 2) - 1, this.skips);
    }
  }

  /** Whether one jump leads from a cell to another. No path between them is then shorter. */
  sees(fromX: number, fromY: number, toX: number, toY: number): boolean {
    const dx = toX < fromX ? -1 : 1;
    const dy = toY < fromY ? -1 : 1;
    const steps = this.directions === 8 ? lesser((toX - fromX) * dx, (toY - fromY) * dy) : 0;
    const x = fromX + steps * dx;
    const y = fromY + steps * dy;
    const { rows, columns } = this.rays;
    if (rows.blocked.nextSet(lesser(x, toX), y) <= greater(x, toX)) return false;
    if (columns.blocked.nextSet(lesser(y, toY), toX) <= greater(y, toY)) return false;
    for (let taken = 0; taken < steps; ) {
      const skip = this.diagonalStep(fromX + taken * dx, fromY + taken * dy, dx, dy, this.skips);
      if (skip === 0) return false;
      taken += skip;
    }
    return true;
  }

  /** A quick test, after `scanAround`, that rules out most of what `sees` would. */
  maySee(dx: number, dy: number): boolean {
    return lesser(magnitude(dx), magnitude(dy)) <= this.diagonalLengths[quadrantOf((dx >> 31) | 1, (dy >> 31) | 1)];
  }

  private diagonalStep(x: number, y: number, dx: number, dy: number, skips: JumpDistances | undefined): number {
    const skip = skips === undefined ? -1 : skips.from(x, y, dx, dy);
    return skip >= 0 ? skip : +this.rays.canStep(x, y, dx, dy);
  }

  /** With four directions, a walk along the row plays the part of the diagonal: it branches at every cell. */
  private turnAcross(x: number, y: number, step: number): void {
    if (this.directions === 8) {
      this.castAcross(x, y, step);
      return;
    }
    for (let at = x + step; !this.rays.blocked.has(at, y); at += step) {
      this.castDown(at, y, -1);
      this.castDown(at, y, 1);
      this.left = lesser(this.left, at);
      this.right = greater(this.right, at);
      if (this.recorder !== undefined) this.report(at - step, y, at, y);
    }
  }

  /** Returns the length of the diagonal. */
  private fanOut(fromX: number, fromY: number, dx: number, dy: number, skips: JumpDistances | undefined): number {
    for (let taken = 0, x = fromX, y = fromY; ; ) {
      const skip = this.diagonalStep(x, y, dx, dy, skips);
      if (skip === 0) {
        if (this.recorder !== undefined) this.report(fromX, fromY, x, y);
        return taken;
      }
      taken += skip;
      x += skip * dx;
      y += skip * dy;
      const across = skips === undefined ? LONG_RAY : skips.across(x, y, dx);
      const down = skips === undefined ? LONG_RAY : skips.down(x, y, dy);
      if (across === LONG_RAY) this.castAcross(x, y, dx);
      else if (across !== 0) this.add(x + dx * across, y, dx > 0 ? EAST : WEST);
      if (down === LONG_RAY) this.castDown(x, y, dy);
      else if (down !== 0) this.add(x, y + dy * down, dy > 0 ? SOUTH : NORTH);
    }
  }

  private castAcross(x: number, y: number, step: number): void {
    const distance = this.rays.rows.cast(x, y, step);
    const last = x + step * magnitude(distance);
    this.left = lesser(this.left, last);
    this.right = greater(this.right, last);
    if (this.recorder !== undefined) this.report(x, y, last, y);
    if (distance > 0) this.add(last, y, step > 0 ? EAST : WEST);
  }

  private castDown(x: number, y: number, step: number): void {
    const distance = this.rays.columns.cast(y, x, step);
    const last = y + step * magnitude(distance);
    this.top = lesser(this.top, last);
    this.bottom = greater(this.bottom, last);
    if (this.recorder !== undefined) this.report(x, y, x, last);
    if (distance > 0) this.add(x, last, step > 0 ? SOUTH : NORTH);
  }

  private report(x: number, y: number, toX: number, toY: number): void {
    if (x !== toX || y !== toY) this.recorder?.scan?.({ x, y }, { x: toX, y: toY });
  }

  private add(x: number, y: number, heading: number): void {
    if (this.end === this.jumps.length) this.jumps = grown(this.jumps, 2 * this.end);
    this.jumps[this.end++] = this.nodes.nodeAt(x, y) * 4 + heading;
  }
}
