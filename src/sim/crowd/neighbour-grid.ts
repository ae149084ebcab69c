import { grown } from '../../nav/buffers.ts';
import { Mode } from '../state/components.ts';
import type { World } from '../state/world.ts';

/** The buckets for units of about one size. They wrap round, so their number depends on the crowd and not on the map. */
class Level {
  readonly bucketsPerCell: number;
  count: number = 0;
  largestRadius: number = 0.5;
  shift: number = 0;
  mask: number = 0;
  firstBucket: number = 0;

  constructor(bucketSize: number) {
    this.bucketsPerCell = 1 / bucketSize;
  }

  /** With about four buckets a unit, few far-off units share one. Returns the first bucket after its own. */
  layOut(firstBucket: number): number {
    this.firstBucket = firstBucket;
    this.shift = Math.max((34 - Math.clz32(this.count)) >> 1, 4);
    this.mask = (1 << this.shift) - 1;
    return firstBucket + (1 << (2 * this.shift));
  }

  bucketOf(x: number, y: number): number {
    return (
      this.firstBucket +
      ((((y * this.bucketsPerCell) & this.mask) << this.shift) | ((x * this.bucketsPerCell) & this.mask))
    );
  }
}

/** Each level takes radii up to half of its bucket, so that a few large units do not widen every small one's search. */
const BUCKET_SIZES: readonly number[] = [1, 4, 32];
const levelOf = (radius: number): number => (radius <= 0.5 ? 0 : radius <= 2 ? 1 : 2);

/** A unit's record: where it is, its radius, where it means to be by the end of the tick, and whom it marches with. */
const X = 0;
const Y = 1;
const RADIUS = 2;
const LATER_X = 3;
const LATER_Y = 4;
const COMPANY = 5;
const RECORD = 6;
const NO_COMPANY = -1;
/** More than any speed, so that an order and a speed make one number. */
const SPEEDS = 128;

/** Finds the units near a point. It keeps a copy of them sorted by bucket, so a row of buckets is one run of memory. */
export class NeighbourGrid {
  /** The result of the last `collect`. */
  found: Int32Array = new Int32Array(0);

  private readonly levels: Level[] = BUCKET_SIZES.map((size) => new Level(size));
  private levelsInUse: Level[] = [];
  private isCurrent: boolean = false;
  /** Bucket b owns the slots from `starts[b]` up to `starts[b + 1]`. */
  private starts: Int32Array = new Int32Array(0);
  private records: Float64Array = new Float64Array(0);
  private unitOfSlot: Int32Array = new Int32Array(0);
  private slotOfUnit: Int32Array = new Int32Array(0);
  /** The runs of slots that the last `lookAt` found, as pairs of start and end. */
  private spans: Int32Array = new Int32Array(64);
  private spanEnd: number = 0;

  /** Call when units have moved, come or gone. */
  invalidate(): void {
    this.isCurrent = false;
  }

  update(world: World): void {
    if (this.isCurrent) return;
    this.isCurrent = true;
    this.sizeLevels(world);
    this.countBuckets(world);
    this.fillSlots(world);
  }

  noteMove(unit: number, x: number, y: number): void {
    const { records } = this;
    const at = this.slotOfUnit[unit] * RECORD;
    records[at + X] = x;
    records[at + Y] = y;
    records[at + LATER_X] = x;
    records[at + LATER_Y] = y;
  }

  /** Fills `found` with the units whose edge is within `reach` of the point, and returns how many. */
  collect(x: number, y: number, reach: number): number {
    this.lookAt(x, y, reach);
    const { found, spans, records, unitOfSlot } = this;
    let count = 0;
    for (let span = 0; span < this.spanEnd; span += 2) {
      for (let slot = spans[span], end = spans[span + 1]; slot < end; slot++) {
        const dx = x - records[slot * RECORD + X];
        const dy = y - records[slot * RECORD + Y];
        const range = reach + records[slot * RECORD + RADIUS];
        // About half are near, so a branch here would be guessed wrong half of the time.
        found[count] = unitOfSlot[slot];
        count += +(dx * dx + dy * dy < range * range);
      }
    }
    return count;
  }

  /**
   * Whether a unit can take the step that it wants with no more thought: only its own company is within `reach`, and it
   * stays at least the share `now` of two radii from where each of them is, and `later` from where each is going.
   */
  isInStep(unit: number, reach: number, now: number, later: number): boolean {
    const { records } = this;
    const own = this.slotOfUnit[unit] * RECORD;
    const x = records[own + LATER_X];
    const y = records[own + LATER_Y];
    const radius = records[own + RADIUS];
    const company = records[own + COMPANY];
    this.lookAt(x, y, reach);
    const { spans } = this;
    let conflicts = 0;
    for (let span = 0; span < this.spanEnd; span += 2) {
      for (let at = spans[span] * RECORD, end = spans[span + 1] * RECORD; at < end; at += RECORD) {
        const radii = radius + records[at + RADIUS];
        const dx = x - records[at + X];
        const dy = y - records[at + Y];
        const laterX = x - records[at + LATER_X];
        const laterY = y - records[at + LATER_Y];
        const least = records[at + COMPANY] === company ? now * radii : reach + radii - radius;
        conflicts +=
          +(dx * dx + dy * dy < least * least) | +(laterX * laterX + laterY * laterY < later * later * radii * radii);
      }
    }
    // It always meets itself.
    return conflicts === 1;
  }

  private lookAt(x: number, y: number, reach: number): void {
    const { starts, levelsInUse } = this;
    let end = 0;
    for (let l = 0; l < levelsInUse.length; l++) {
      const { mask, shift, bucketsPerCell, largestRadius, firstBucket } = levelsInUse[l];
      const range = reach + largestRadius;
      const firstColumn = ((x - range) * bucketsPerCell) | 0;
      const firstRow = ((y - range) * bucketsPerCell) | 0;
      const lastRow = Math.min(((y + range) * bucketsPerCell) | 0, firstRow + mask);
      const left = firstColumn & mask;
      const right = left + Math.min((((x + range) * bucketsPerCell) | 0) - firstColumn, mask) + 1;
      if (end + 4 * (lastRow - firstRow + 1) > this.spans.length) this.spans = grown(this.spans, end + 4 * (mask + 1));
      const { spans } = this;
      for (let row = firstRow; row <= lastRow; row++) {
        const base = firstBucket + ((row & mask) << shift);
        spans[end++] = starts[base + left];
        if (right > mask + 1) {
          spans[end++] = starts[base + mask + 1];
          spans[end++] = starts[base];
        }
        spans[end++] = starts[base + (right > mask + 1 ? right - mask - 1 : right)];
      }
    }
    this.spanEnd = end;
  }

  private sizeLevels({ units, body }: World): void {
    const { levels } = this;
    const { radius } = body;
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
    const buckets = this.levelsInUse.reduce((first, level) => level.layOut(first), 0);
    if (this.starts.length === buckets + 2) this.starts.fill(0);
    else this.starts = new Int32Array(buckets + 2);
    this.found = grown(this.found, units.length + 1);
    this.unitOfSlot = grown(this.unitOfSlot, units.length);
    this.records = grown(this.records, units.length * RECORD);
    this.slotOfUnit = grown(this.slotOfUnit, radius.length);
  }

  /** Leaves each unit's bucket in `slotOfUnit`, and the start of bucket b in `starts[b + 1]`. */
  private countBuckets({ units, position, body }: World): void {
    const { levels, starts, slotOfUnit } = this;
    const { x, y } = position;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      slotOfUnit[unit] = levels[levelOf(body.radius[unit])].bucketOf(x[unit], y[unit]);
      starts[slotOfUnit[unit] + 2]++;
    }
    for (let bucket = 2, sum = 0; bucket < starts.length; bucket++) {
      sum = (sum + starts[bucket]) | 0;
      starts[bucket] = sum;
    }
  }

  private fillSlots({ units, position, body, task, scratch }: World): void {
    const { starts, slotOfUnit, unitOfSlot, records } = this;
    const { x, y } = position;
    const { wantX, wantY } = scratch;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const slot = starts[slotOfUnit[unit] + 1]++;
      const isMoving = task.mode[unit] === Mode.moving;
      slotOfUnit[unit] = slot;
      unitOfSlot[slot] = unit;
      records[slot * RECORD + X] = x[unit];
      records[slot * RECORD + Y] = y[unit];
      records[slot * RECORD + RADIUS] = body.radius[unit];
      records[slot * RECORD + LATER_X] = isMoving ? x[unit] + wantX[unit] : x[unit];
      records[slot * RECORD + LATER_Y] = isMoving ? y[unit] + wantY[unit] : y[unit];
      records[slot * RECORD + COMPANY] = isMoving ? task.order[unit] * SPEEDS + body.speed[unit] : NO_COMPANY;
    }
  }
}
