import { grown } from '../../nav/buffers.ts';
import { greater, lesser } from '../../nav/search/metric.ts';
import { Mode, type Position, type Steering } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { DEEPEST_OVERLAP, IGNORED_OVERLAP, noticeOf } from './spacing.ts';

/** Of a cell. The longest map has 2²⁸ of them. */
const PARTS = 4096;

/** The buckets for units of about one size. They wrap round, so their number depends on the crowd and not on the map. */
class Level {
  /** From parts of a cell to buckets. */
  readonly partsShift: number;
  count: number = 0;
  /** In parts. */
  largestRadius: number = 0;
  shift: number = 0;
  mask: number = 0;
  firstBucket: number = 0;

  constructor(bucketSize: number) {
    this.partsShift = 31 - Math.clz32(bucketSize * PARTS);
  }

  /** With two to eight buckets a unit, few far-off units share one. Returns the first bucket after its own. */
  layOut(firstBucket: number): number {
    this.firstBucket = firstBucket;
    this.shift = Math.max((34 - Math.clz32(this.count)) >> 1, 4);
    this.mask = (1 << this.shift) - 1;
    return firstBucket + (1 << (2 * this.shift));
  }

  bucketOf({ x: xs, y: ys }: Position, unit: number): number {
    const column = ((xs[unit] * PARTS) >> this.partsShift) & this.mask;
    const row = ((ys[unit] * PARTS) >> this.partsShift) & this.mask;
    return this.firstBucket + ((row << this.shift) | column);
  }
}

/** Each level takes radii up to half of its bucket, so that a few large units do not widen every small one's search. */
const BUCKET_SIZES: readonly number[] = [1, 4, 32];
const levelOf = (radius: number): number => (radius <= 0.5 ? 0 : radius <= 2 ? 1 : 2);

/**
 * A unit's record: where it is, its radius, where it means to be by the end of the tick, how far from its centre it heeds
 * others, whom it marches with, and its size, speed and side. Lengths are whole parts of a cell, which is exact enough
 * to tell who is near, and quicker to load and to compare than fractions.
 */
/** In parts. A reach is widened by this, so that rounding hides nobody. */
const ROUNDING = 4;
/** In parts. The squares of a larger unit's distances would not fit 32 bits. */
const LARGEST_IN_STEP: number = 4 * PARTS;
const X = 0;
const Y = 1;
const RADIUS = 2;
const LATER_X = 3;
const LATER_Y = 4;
const REACH = 5;
const COMPANY = 6;
const BUILD = 7;
const SHIFT = 3;
const RECORD: number = 1 << SHIFT;
const NO_COMPANY = 0;
/** A stranger this share of a unit's radius from where it steps makes it think. */
const IN_STEP_GAP = 0.4;
/** Unless the cosine between their headings is above this. */
const IN_STEP_HEADING = 0.9;

/** Finds the units near a point. It keeps a copy of them sorted by bucket, so a row of buckets is one run of memory. */
export class NeighbourGrid {
  /** The result of the last `collect`. */
  found: Int32Array = new Int32Array(0);

  private readonly levels: Level[] = BUCKET_SIZES.map((size) => new Level(size));
  private levelsInUse: Level[] = [];
  private sizedFor: Int32Array | undefined = undefined;
  private isCurrent: boolean = false;
  /** Bucket b owns the slots from `starts[b]` up to `starts[b + 1]`. */
  private starts: Int32Array = new Int32Array(0);
  private records: Int32Array = new Int32Array(0);
  /** What `lookAt` looks at, in parts. */
  private x: number = 0;
  private y: number = 0;
  private reach: number = 0;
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
    if (world.units !== this.sizedFor) this.sizeLevels(world);
    this.starts.fill(0);
    this.countBuckets(world);
    this.fillSlots(world);
  }

  noteMove(unit: number, position: Position): void {
    const x = (position.x[unit] * PARTS) | 0;
    const y = (position.y[unit] * PARTS) | 0;
    const { records } = this;
    const at = this.slotOfUnit[unit] << SHIFT;
    records[at | X] = x;
    records[at | Y] = y;
    records[at | LATER_X] = x;
    records[at | LATER_Y] = y;
  }

  /** Fills `found` with the units whose edge is within `reach` of the point, and returns how many. */
  collect(x: number, y: number, reach: number): number {
    this.x = (x * PARTS) | 0;
    this.y = (y * PARTS) | 0;
    this.reach = (reach * PARTS + ROUNDING) | 0;
    return this.collectInReach();
  }

  /** The same for the units that one heeds, itself included. */
  collectAround(unit: number): number {
    const own = this.slotOfUnit[unit] << SHIFT;
    this.x = this.records[own | X];
    this.y = this.records[own | Y];
    this.reach = this.records[own | REACH];
    return this.collectInReach();
  }

  private collectInReach(): number {
    this.lookAt();
    const { found, spans, records, unitOfSlot, x, y, reach } = this;
    let count = 0;
    for (let span = 0; span < this.spanEnd; span += 2) {
      for (let slot = spans[span], end = spans[span + 1]; slot < end; slot++) {
        const dx = x - records[(slot << SHIFT) | X];
        const dy = y - records[(slot << SHIFT) | Y];
        const range = reach + records[(slot << SHIFT) | RADIUS];
        // About half are near, so a branch here would be guessed wrong half of the time.
        found[count] = unitOfSlot[slot];
        count += +(dx * dx + dy * dy < range * range);
      }
    }
    return count;
  }

  /**
   * Whether a unit can take the step that it wants with no more thought: only its own company is near, and it keeps clear
   * enough of where each of them is and of where each is going.
   */
  isInStep(unit: number, steering: Steering): boolean {
    const { records } = this;
    const own = this.slotOfUnit[unit] << SHIFT;
    const x = records[own | LATER_X];
    const y = records[own | LATER_Y];
    const radius = records[own | RADIUS];
    if (radius > LARGEST_IN_STEP) return false;
    const reach = (radius + IN_STEP_GAP * radius) | 0;
    const company = records[own | COMPANY];
    const leastNow = (4 * (1 - DEEPEST_OVERLAP) * (1 - DEEPEST_OVERLAP) * radius * radius) | 0;
    const leastLater = (4 * (1 - IGNORED_OVERLAP) * (1 - IGNORED_OVERLAP) * radius * radius) | 0;
    this.x = x;
    this.y = y;
    this.reach = reach;
    this.lookAt();
    const { spans } = this;
    let conflicts = 0;
    for (let span = 0; span < this.spanEnd; span += 2) {
      for (let at = spans[span] << SHIFT, end = spans[span + 1] << SHIFT; at < end; at = (at + RECORD) | 0) {
        const dx = (x - records[at | X]) | 0;
        const dy = (y - records[at | Y]) | 0;
        if (records[at | COMPANY] !== company) {
          const range = reach + records[at | RADIUS];
          if (dx * dx + dy * dy >= range * range) continue;
          if (!this.marchesAlong(unit, at, steering)) return false;
        }
        const laterX = (x - records[at | LATER_X]) | 0;
        const laterY = (y - records[at | LATER_Y]) | 0;
        // Negative for a conflict. A far-off mate can overflow into one, which only costs the unit a closer look.
        const roomNow = (Math.imul(dx, dx) + Math.imul(dy, dy) - leastNow) | 0;
        const roomLater = (Math.imul(laterX, laterX) + Math.imul(laterY, laterY) - leastLater) | 0;
        conflicts = (conflicts + ((roomNow | roomLater) >>> 31)) | 0;
      }
    }
    // It always meets itself.
    return conflicts === 1;
  }

  /** Whether a stranger of the same build is going the same way, and so is as good as one of the company. */
  private marchesAlong(unit: number, at: number, { facingX, facingY }: Steering): boolean {
    const stranger = this.unitOfSlot[at >> SHIFT];
    return (
      this.records[(this.slotOfUnit[unit] << SHIFT) | BUILD] === this.records[at | BUILD] &&
      facingX[unit] * facingX[stranger] + facingY[unit] * facingY[stranger] > IN_STEP_HEADING
    );
  }

  private lookAt(): void {
    const { starts, levelsInUse, x, y, reach } = this;
    let end = 0;
    for (let l = 0; l < levelsInUse.length; l++) {
      const { mask, shift, partsShift, largestRadius, firstBucket } = levelsInUse[l];
      const range = (reach + largestRadius) | 0;
      const firstColumn = (x - range) >> partsShift;
      const firstRow = (y - range) >> partsShift;
      const lastRow = lesser((y + range) >> partsShift, firstRow + mask);
      const left = firstColumn & mask;
      const right = left + lesser(((x + range) >> partsShift) - firstColumn, mask) + 1;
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
    this.sizedFor = units;
    for (const level of levels) {
      level.count = 0;
      level.largestRadius = 0;
    }
    for (let i = 0; i < units.length; i++) {
      const level = levels[levelOf(radius[units[i]])];
      level.count++;
      level.largestRadius = greater(level.largestRadius, (radius[units[i]] * PARTS) | 0);
    }
    this.levelsInUse = levels.filter((level) => level.count > 0);
    const buckets = this.levelsInUse.reduce((first, level) => level.layOut(first), 0);
    if (this.starts.length !== buckets + 2) this.starts = new Int32Array(buckets + 2);
    this.found = grown(this.found, units.length + 1);
    this.unitOfSlot = grown(this.unitOfSlot, units.length);
    this.records = grown(this.records, units.length * RECORD);
    this.slotOfUnit = grown(this.slotOfUnit, radius.length);
  }

  /** Leaves each unit's bucket in `slotOfUnit`, and the start of bucket b in `starts[b + 1]`. */
  private countBuckets({ units, position, body }: World): void {
    const { levels, starts, slotOfUnit } = this;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      slotOfUnit[unit] = levels[levelOf(body.radius[unit])].bucketOf(position, unit);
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
    const { radius, speed } = body;
    const { wantX, wantY } = scratch;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const slot = starts[slotOfUnit[unit] + 1]++;
      const at = slot << SHIFT;
      const isMoving = task.mode[unit] === Mode.moving;
      slotOfUnit[unit] = slot;
      unitOfSlot[slot] = unit;
      records[at | X] = x[unit] * PARTS;
      records[at | Y] = y[unit] * PARTS;
      records[at | RADIUS] = radius[unit] * PARTS;
      records[at | LATER_X] = (x[unit] + +isMoving * wantX[unit]) * PARTS;
      records[at | LATER_Y] = (y[unit] + +isMoving * wantY[unit]) * PARTS;
      records[at | REACH] = (radius[unit] + noticeOf(radius[unit], speed[unit] / TICKS_PER_SECOND)) * PARTS + ROUNDING;
      const build = Math.imul(radius[unit] * 4096, 0x2c1b_3c6d) ^ Math.imul(speed[unit] * 4096, 0x297a_2d39);
      records[at | BUILD] = isMoving ? (build ^ (body.team[unit] << 1)) | 1 : NO_COMPANY;
      records[at | COMPANY] = isMoving ? (build ^ (task.order[unit] << 1)) | 1 : NO_COMPANY;
    }
  }
}
