import { grown } from '../../nav/buffers.ts';
import type { World } from '../state/world.ts';

/** Units of about one size, sorted by bucket. The buckets wrap round, so their number depends on the crowd, not the map. */
class Level {
  readonly bucketsPerCell: number;
  count: number = 0;
  largestRadius: number = 0.5;
  shift: number = 0;
  mask: number = 0;
  /** Bucket b owns `units[starts[b]]` up to `units[starts[b + 1]]`, so a row of buckets is one stretch. */
  starts: Int32Array = new Int32Array(0);
  units: Int32Array = new Int32Array(0);

  constructor(bucketSize: number) {
    this.bucketsPerCell = 1 / bucketSize;
  }

  bucketOf(x: number, y: number): number {
    return (((y * this.bucketsPerCell) & this.mask) << this.shift) | ((x * this.bucketsPerCell) & this.mask);
  }

  /** With about four buckets a unit, few far-off units share one. */
  clear(): void {
    this.shift = Math.max((34 - Math.clz32(this.count)) >> 1, 4);
    this.mask = (1 << this.shift) - 1;
    const buckets = 1 << (2 * this.shift);
    if (this.starts.length === buckets + 2) this.starts.fill(0);
    else this.starts = new Int32Array(buckets + 2);
    this.units = grown(this.units, this.count);
  }
}

/** Each level takes radii up to half of its bucket, so that a few large units do not widen every small one's search. */
const BUCKET_SIZES: readonly number[] = [1, 4, 32];
const levelOf = (radius: number): number => (radius <= 0.5 ? 0 : radius <= 2 ? 1 : 2);

/** Finds the units near a point. */
export class NeighbourGrid {
  /** The result of the last `collect`. */
  found: Int32Array = new Int32Array(0);

  private readonly levels: Level[] = BUCKET_SIZES.map((size) => new Level(size));
  private levelsInUse: Level[] = [];
  private isCurrent: boolean = false;

  /** Call when units have moved, come or gone. */
  invalidate(): void {
    this.isCurrent = false;
  }

  update({ units, position, body }: World): void {
    if (this.isCurrent) return;
    this.isCurrent = true;
    const { levels } = this;
    const { x, y } = position;
    const { radius } = body;
    this.found = grown(this.found, units.length);
    for (const level of levels) {
      level.count = 0;
      level.largestRadius = 0;
    }
    for (let i = 0; i < units.length; i++) {
      const level = levels[levelOf(radius[units[i]])];
      level.count++;
      if (radius[units[i]] > level.largestRadius) level.largestRadius = radius[units[i]];
    }
    this.levelsInUse = levels.filter((level) => level.count > 0);
    for (const level of this.levelsInUse) level.clear();
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const level = levels[levelOf(radius[unit])];
      level.starts[level.bucketOf(x[unit], y[unit]) + 2]++;
    }
    for (const { starts } of this.levelsInUse) {
      for (let bucket = 2, sum = 0; bucket < starts.length; bucket++) {
        sum += starts[bucket];
        starts[bucket] = sum;
      }
    }
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const level = levels[levelOf(radius[unit])];
      level.units[level.starts[level.bucketOf(x[unit], y[unit]) + 1]++] = unit;
    }
  }

  /** Fills `found` with at least every unit whose edge was within `reach` of the point, and returns how many. */
  collect(x: number, y: number, reach: number): number {
    const { found, levelsInUse } = this;
    let count = 0;
    for (let l = 0; l < levelsInUse.length; l++) {
      const { starts, units, mask, shift, bucketsPerCell, largestRadius } = levelsInUse[l];
      const range = reach + largestRadius;
      const firstColumn = ((x - range) * bucketsPerCell) | 0;
      const columns = Math.min((((x + range) * bucketsPerCell) | 0) - firstColumn, mask) + 1;
      const firstRow = ((y - range) * bucketsPerCell) | 0;
      const lastRow = Math.min(((y + range) * bucketsPerCell) | 0, firstRow + mask);
      const left = firstColumn & mask;
      const wrapped = left + columns - mask - 1;
      for (let row = firstRow; row <= lastRow; row++) {
        const base = (row & mask) << shift;
        for (let i = starts[base + left], end = starts[base + Math.min(left + columns, mask + 1)]; i < end; i++)
          found[count++] = units[i];
        if (wrapped > 0)
          for (let i = starts[base], end = starts[base + wrapped]; i < end; i++) found[count++] = units[i];
      }
    }
    return count;
  }
}
