import { clamp, type Point } from '../geometry.ts';
import type { Ground } from '../grid/ground.ts';
import { greater, lesser } from '../search/metric.ts';
import { BUCKET_SIZE, type Obstacle, type ObstacleSet } from './obstacle-set.ts';

/** A disc may graze things by this much, so that one that fits a gap exactly passes it. */
export const GRAZE: number = 1e-6;
/** Even a point must not slip between walls that touch at a corner. */
const LEAST_RADIUS = 1e-4;
const CLEAR: number = Infinity;
/** A sweep narrower than this first asks whether a row has any wall in its whole width, which takes no division. */
const SHORT_SWEEP = 32;

/** A row or column, or the border's if it lies beyond. It takes a whole number, because V8 would box a fraction. */
function within(line: number, size: number): number {
  return lesser(greater(line, -1), size);
}

/**
 * Walls and round obstacles in continuous space, with the one swept-disc test that smoothing, tracing, filtering and
 * steering all share. A disc that already overlaps something may move along it or away from it, but no deeper.
 */
export class Space {
  readonly ground: Ground;
  readonly obstacleSets: readonly ObstacleSet[];
  /** What the last blocked sweep met: an obstacle, or else the wall cell `hitX`, `hitY`. */
  hitObstacle: Obstacle | undefined = undefined;
  hitX: number = 0;
  hitY: number = 0;
  /** Rows looked at so far: a measure of work that is the same on every machine. */
  readonly meter: { work: number };

  /** The sweep in hand. A caller that must not allocate sets these itself, since V8 boxes fractions passed to a call. */
  x: number = 0.5;
  y: number = 0.5;
  dx: number = 0.5;
  dy: number = 0.5;
  radius: number = 0.5;

  private earliest: number = CLEAR;
  private spanLeft: number = 0.5;
  private spanRight: number = 0.5;

  constructor(ground: Ground, obstacleSets: readonly ObstacleSet[], meter: { work: number } = { work: 0 }) {
    this.ground = ground;
    this.obstacleSets = obstacleSets;
    this.meter = meter;
  }

  withoutObstacles(): Space {
    return new Space(this.ground, [], this.meter);
  }

  hasObstacles(): boolean {
    return this.obstacleSets.some((set) => set.size > 0);
  }

  isClear(from: Point, to: Point, radius: number): boolean {
    return this.sweep(from.x, from.y, to.x, to.y, radius) === CLEAR;
  }

  /** The share of the way at which the disc first touches something, or Infinity if it touches nothing. */
  sweep(fromX: number, fromY: number, toX: number, toY: number, radius: number): number {
    this.x = fromX;
    this.y = fromY;
    this.dx = toX - fromX;
    this.dy = toY - fromY;
    this.radius = radius;
    this.isSweepClear();
    return this.earliest;
  }

  isSweepClear(): boolean {
    const { obstacleSets } = this;
    this.radius = Math.max(this.radius - GRAZE, LEAST_RADIUS);
    this.earliest = CLEAR;
    for (let i = 0; i < obstacleSets.length; i++) if (obstacleSets[i].size > 0) this.sweepObstacles(obstacleSets[i]);
    this.sweepWalls();
    return this.earliest === CLEAR;
  }

  /** Whether a disc can stand here. */
  fits(x: number, y: number, radius: number): boolean {
    const reach = Math.max(radius - GRAZE, LEAST_RADIUS);
    return this.wallDistance(x, y, reach) >= reach && this.obstaclesNear(x, y, reach).length === 0;
  }

  obstaclesNear(x: number, y: number, reach: number): Obstacle[] {
    const found: Obstacle[] = [];
    for (const set of this.obstacleSets) set.collectNear(x, y, reach, found);
    return found;
  }

  /** How far away the nearest wall is, up to `limit`. */
  wallDistance(x: number, y: number, limit: number): number {
    const { walls, width, height } = this.ground;
    if (!(x > 0 && y > 0 && x < width && y < height)) return 0;
    const column = Math.floor(x);
    let least = limit * limit;
    for (let row = Math.max(Math.floor(y - limit), -1); row <= Math.min(y + limit, height); row++) {
      const dy = y - clamp(y, row, row + 1);
      const dx = Math.max(Math.min(walls.nextSet(column, row) - x, x - walls.previousSet(column, row) - 1), 0);
      least = Math.min(least, dx * dx + dy * dy);
    }
    return least < limit * limit ? Math.sqrt(least) : limit;
  }

  /** Finds the x that the disc covers while it overlaps the rows from `top` to `bottom`, before its earliest hit. */
  private spanOf(top: number, bottom: number): boolean {
    const { x, y, dx, dy, radius } = this;
    let enter = 0;
    let leave = Math.min(this.earliest, 1);
    if (dy !== 0) {
      enter = Math.max((dy > 0 ? top - radius - y : bottom + radius - y) / dy, 0);
      leave = Math.min((dy > 0 ? bottom + radius - y : top - radius - y) / dy, leave);
    }
    this.spanLeft = x + dx * (dx > 0 ? enter : leave) - radius;
    this.spanRight = x + dx * (dx > 0 ? leave : enter) + radius;
    return enter <= leave;
  }

  private sweepWalls(): void {
    const { walls, width, height } = this.ground;
    const { x, y, dx, dy, radius } = this;
    const step = dy < 0 ? -1 : 1;
    const left = within(Math.floor(x + Math.min(dx, 0) - radius) | 0, width);
    const right = within(Math.floor(x + Math.max(dx, 0) + radius) | 0, width);
    const lastRow = within(Math.floor(y + dy + step * radius) | 0, height);
    for (let row = within(Math.floor(y - step * radius) | 0, height); row !== lastRow + step; row += step) {
      this.meter.work++;
      if (right - left < SHORT_SWEEP && walls.find(true, left, right, row) > right) continue;
      if (!this.spanOf(row, row + 1)) return;
      const last = within(Math.floor(this.spanRight) | 0, width);
      let from = walls.find(true, within(Math.floor(this.spanLeft) | 0, width), last, row);
      while (from <= last) {
        const to = walls.find(false, from, last, row);
        const share = this.meetBox(from, row, to, row + 1);
        if (share < this.earliest) {
          this.earliest = share;
          this.hitObstacle = undefined;
          this.hitX = clamp(Math.floor(this.x + this.dx * share), from, to - 1) | 0;
          this.hitY = row;
        }
        from = to > last ? to : walls.find(true, to, last, row);
      }
    }
  }

  private sweepObstacles(set: ObstacleSet): void {
    const step = this.dy < 0 ? -1 : 1;
    const lastRow = set.rowOf(this.y + this.dy + step * this.radius);
    for (let row = set.rowOf(this.y - step * this.radius); row !== lastRow + step; row += step) {
      if (!this.spanOf(row * BUCKET_SIZE, (row + 1) * BUCKET_SIZE)) return;
      for (let column = set.columnOf(this.spanLeft), last = set.columnOf(this.spanRight); column <= last; column++) {
        if (!set.occupied.has(column, row)) continue;
        this.meter.work += 2;
        for (const obstacle of set.inBucket(column, row)) {
          const share = this.meetCircle(obstacle.x, obstacle.y, obstacle.radius + this.radius);
          if (share >= this.earliest) continue;
          this.earliest = share;
          this.hitObstacle = obstacle;
        }
      }
    }
  }

  private meetCircle(centreX: number, centreY: number, reach: number): number {
    const { dx, dy } = this;
    const x = this.x - centreX;
    const y = this.y - centreY;
    const closing = -(x * dx + y * dy);
    if (closing <= 1e-12) return CLEAR;
    const outside = x * x + y * y - reach * reach;
    if (outside <= 0) return 0;
    const discriminant = closing * closing - (dx * dx + dy * dy) * outside;
    if (discriminant <= 0) return CLEAR;
    const share = outside / (closing + Math.sqrt(discriminant));
    return share <= 1 ? share : CLEAR;
  }

  /** The box grown by the radius has flat sides and round corners. */
  private meetBox(left: number, top: number, right: number, bottom: number): number {
    const { x, y, dx, dy, radius } = this;
    let enter = 0;
    let leave = 1;
    if (dx !== 0) {
      enter = Math.max(enter, (dx > 0 ? left - radius - x : right + radius - x) / dx);
      leave = Math.min(leave, (dx > 0 ? right + radius - x : left - radius - x) / dx);
    }
    if (dy !== 0) {
      enter = Math.max(enter, (dy > 0 ? top - radius - y : bottom + radius - y) / dy);
      leave = Math.min(leave, (dy > 0 ? bottom + radius - y : top - radius - y) / dy);
    }
    if (enter > leave) return CLEAR;
    const enterX = x + dx * enter;
    const enterY = y + dy * enter;
    const nearX = clamp(enterX, left, right);
    const nearY = clamp(enterY, top, bottom);
    if (nearX !== enterX && nearY !== enterY) return this.meetCircle(nearX, nearY, radius);
    if (nearX === enterX && nearY === enterY) return enter;
    return (nearX - enterX) * dx + (nearY - enterY) * dy > 1e-12 ? enter : CLEAR;
  }
}
