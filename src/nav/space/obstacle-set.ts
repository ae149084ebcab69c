import type { Disc } from '../geometry.ts';
import { BitGrid } from '../grid/bit-grid.ts';

export interface Obstacle extends Disc {
  readonly id: number;
}

/** The side of a bucket, in cells. */
export const BUCKET_SIZE: number = 4;

/** Round obstacles, filed under each bucket that they overlap. What it returns never depends on the order of edits. */
export class ObstacleSet {
  /** The buckets that hold anything. */
  readonly occupied: BitGrid;

  private readonly byId: Map<number, Obstacle> = new Map();
  /** Each is sorted by id. */
  private readonly buckets: Obstacle[][] = [[]];
  /** Where in `buckets` each one is. 0 for those that were never used, so that those cost no memory. */
  private readonly slots: Int32Array;

  constructor(width: number, height: number) {
    this.occupied = new BitGrid(Math.ceil(width / BUCKET_SIZE), Math.ceil(height / BUCKET_SIZE));
    this.slots = new Int32Array(this.occupied.width * this.occupied.height);
  }

  get size(): number {
    return this.byId.size;
  }

  get(id: number): Obstacle | undefined {
    return this.byId.get(id);
  }

  list(): Obstacle[] {
    return [...this.byId.values()].sort((a, b) => a.id - b.id);
  }

  inBucket(column: number, row: number): readonly Obstacle[] {
    return this.buckets[this.slots[row * this.occupied.width + column]];
  }

  columnOf(x: number): number {
    return Math.min(Math.max(Math.floor(x / BUCKET_SIZE), 0), this.occupied.width - 1);
  }

  rowOf(y: number): number {
    return Math.min(Math.max(Math.floor(y / BUCKET_SIZE), 0), this.occupied.height - 1);
  }

  add(obstacle: Obstacle): void {
    this.byId.set(obstacle.id, obstacle);
    this.forEachBucket(obstacle, (column, row, key) => {
      if (this.slots[key] === 0) this.slots[key] = this.buckets.push([]) - 1;
      const bucket = this.buckets[this.slots[key]];
      bucket.splice(bucket.findLastIndex(({ id }) => id < obstacle.id) + 1, 0, obstacle);
      this.occupied.fillRun(row, column, column + 1, true);
    });
  }

  remove(id: number): Obstacle | undefined {
    const obstacle = this.byId.get(id);
    if (obstacle === undefined) return undefined;
    this.byId.delete(id);
    this.forEachBucket(obstacle, (column, row, key) => {
      const bucket = this.buckets[this.slots[key]];
      bucket.splice(bucket.indexOf(obstacle), 1);
      if (bucket.length === 0) this.occupied.fillRun(row, column, column + 1, false);
    });
    return obstacle;
  }

  /** Adds to `found` each obstacle whose edge comes within `reach` of the point, once. */
  collectNear(x: number, y: number, reach: number, found: Obstacle[]): void {
    if (this.byId.size === 0) return;
    const firstColumn = this.columnOf(x - reach);
    const lastColumn = this.columnOf(x + reach);
    const firstRow = this.rowOf(y - reach);
    for (let row = firstRow, lastRow = this.rowOf(y + reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        if (!this.occupied.has(column, row)) continue;
        for (const obstacle of this.inBucket(column, row)) {
          const dx = obstacle.x - x;
          const dy = obstacle.y - y;
          const limit = obstacle.radius + reach;
          if (dx * dx + dy * dy >= limit * limit) continue;
          const isFirstBucket =
            (column === firstColumn || column === this.columnOf(obstacle.x - obstacle.radius)) &&
            (row === firstRow || row === this.rowOf(obstacle.y - obstacle.radius));
          if (isFirstBucket) found.push(obstacle);
        }
      }
    }
  }

  private forEachBucket({ x, y, radius }: Disc, visit: (column: number, row: number, key: number) => void): void {
    for (let row = this.rowOf(y - radius); row <= this.rowOf(y + radius); row++) {
      for (let column = this.columnOf(x - radius); column <= this.columnOf(x + radius); column++) {
        visit(column, row, row * this.occupied.width + column);
      }
    }
  }
}
