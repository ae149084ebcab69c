import { clamp, distanceBetween, lengthOf, type Point, pointBetween } from '../geometry.ts';
import type { Obstacle } from './obstacle-set.ts';
import type { Space } from './space.ts';

/** How far short of a touch a walk stops, so that rounding never leaves it inside. */
const SKIN = 1e-3;
/** How far the walk strays from a curve. More takes fewer steps and leaves more slack to smooth away. */
const STRAY = 0.04;
const LEAST_STEP = 0.03;

/** Where a sweep that was blocked at `share` comes to rest. */
export function restingPoint(from: Point, to: Point, share: number): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const safe = share > 0 ? Math.max(share - SKIN / lengthOf(dx, dy), 0) : 0;
  return { x: from.x + dx * safe, y: from.y + dy * safe };
}

/**
 * Walks along the outline of whatever the last sweep hit, keeping it on one hand. Shapes are grown by the unit's radius,
 * and when a step meets another shape the walk carries on along that one, so touching shapes form one outline.
 */
export class OutlineWalker {
  readonly points: Point[];
  /** 1 passes with the outline on the right hand, and -1 with it on the left. */
  readonly side: number;
  position: Point;
  walked: number = 0;
  /** It has been all the way round. */
  hasLooped: boolean = false;

  private readonly space: Space;
  private readonly radius: number;
  private obstacle: Obstacle | undefined;
  private cellX: number;
  private cellY: number;
  private walkedOnShape: number = 0;
  // Brent's cycle test: one change of shape is remembered, and replaced after twice as many changes each time.
  private markFrom: Obstacle | number = -1;
  private markTo: Obstacle | number = -1;
  private changes: number = 0;

  constructor(space: Space, start: Point, radius: number, side: number) {
    this.space = space;
    this.radius = radius;
    this.side = side;
    this.position = start;
    this.points = [];
    this.obstacle = space.hitObstacle;
    this.cellX = space.hitX;
    this.cellY = space.hitY;
  }

  /** Whether the shape that it is on lets it set off towards `target`. */
  isFreeToward(target: Point): boolean {
    const { x, y } = this.position;
    const awayX = x - this.nearestX();
    const awayY = y - this.nearestY();
    const towardX = target.x - x;
    const towardY = target.y - y;
    const outwards = awayX * towardX + awayY * towardY;
    const reach = this.reach();
    const slack = awayX * awayX + awayY * awayY - reach * reach;
    return outwards >= 0 || outwards * outwards < slack * (towardX * towardX + towardY * towardY);
  }

  step(): void {
    if (this.moveToward(this.nextAim())) return;
    const { space } = this;
    const { hitObstacle, hitX, hitY } = space;
    const height = lengthOf(this.position.x - this.nearestX(), this.position.y - this.nearestY()) - this.reach();
    // Straying from a curve can brush a shape that it does not touch. The lane between them is real, so keep closer.
    if (height > 2 * SKIN && this.gapToHit() > 2 * this.radius + 3 * SKIN) {
      const nearest = { x: this.nearestX(), y: this.nearestY() };
      if (this.moveToward(pointBetween(this.position, nearest, (height - SKIN) / (height + this.reach())))) return;
    }
    this.changeShape(hitObstacle, hitX, hitY);
  }

  /** Says whether it got there. */
  private moveToward(aim: Point): boolean {
    const { position } = this;
    const share = this.space.sweep(position.x, position.y, aim.x, aim.y, this.radius);
    this.position = share === Infinity ? aim : restingPoint(position, aim, share);
    this.points.push(this.position);
    // Even a step that gets nowhere counts, so that a wedged walk runs out.
    const length = Math.max(distanceBetween(this.position, position), LEAST_STEP);
    this.walked += length;
    this.walkedOnShape += length;
    if (this.walkedOnShape > 8 * this.reach() + 8) this.hasLooped = true;
    return share === Infinity;
  }

  /** The space between the shape that it is on and the one that the last sweep hit. */
  private gapToHit(): number {
    const { obstacle: own, space } = this;
    const hit = space.hitObstacle;
    const halves = (own === undefined ? 0.5 : 0) + (hit === undefined ? 0.5 : 0);
    const dx = Math.abs((own?.x ?? this.cellX + 0.5) - (hit?.x ?? space.hitX + 0.5));
    const dy = Math.abs((own?.y ?? this.cellY + 0.5) - (hit?.y ?? space.hitY + 0.5));
    return lengthOf(Math.max(dx - halves, 0), Math.max(dy - halves, 0)) - (own?.radius ?? 0) - (hit?.radius ?? 0);
  }

  private nextAim(): Point {
    const { x, y } = this.position;
    const reach = this.reach() + SKIN;
    const awayX = x - this.nearestX();
    const awayY = y - this.nearestY();
    const distance = lengthOf(awayX, awayY);
    if (distance === 0) return { x: x + this.side * reach, y };
    const outX = awayX / distance;
    const outY = awayY / distance;
    const alongX = -outY * this.side;
    const alongY = outX * this.side;
    let length = Math.sqrt(2 * reach * STRAY);

    if (this.obstacle === undefined && (awayX === 0 || awayY === 0)) {
      const toMiddle = (this.cellX + 0.5 - x) * alongX + (this.cellY + 0.5 - y) * alongY;
      const nextX = this.cellX + Math.round(alongX);
      const nextY = this.cellY + Math.round(alongY);
      const continues = this.isWall(nextX, nextY);
      length = continues ? toMiddle + 1 : toMiddle + 0.5 + length;
      if (continues) this.changeShape(undefined, nextX, nextY);
      return { x: x + alongX * length, y: y + alongY * length };
    }
    // Along the tangent to the curve, and a little past where it touches.
    const sine = Math.min(reach / distance, 1);
    const cosine = Math.sqrt(1 - sine * sine);
    length += distance * cosine;
    return { x: x + (alongX * sine - outX * cosine) * length, y: y + (alongY * sine - outY * cosine) * length };
  }

  private isWall(x: number, y: number): boolean {
    const { walls, width, height } = this.space.ground;
    return x >= -1 && y >= -1 && x <= width && y <= height && walls.has(x, y);
  }

  private changeShape(obstacle: Obstacle | undefined, cellX: number, cellY: number): void {
    const from = this.shapeKey();
    this.obstacle = obstacle;
    this.cellX = cellX;
    this.cellY = cellY;
    const to = this.shapeKey();
    if (to === from) return;
    this.walkedOnShape = 0;
    if (from === this.markFrom && to === this.markTo) this.hasLooped = true;
    this.changes++;
    if ((this.changes & (this.changes - 1)) !== 0) return;
    this.markFrom = from;
    this.markTo = to;
  }

  private shapeKey(): Obstacle | number {
    return this.obstacle ?? (this.cellY + 1) * (this.space.ground.width + 2) + this.cellX + 1;
  }

  private reach(): number {
    return this.obstacle === undefined ? this.radius : this.radius + this.obstacle.radius;
  }

  private nearestX(): number {
    return this.obstacle === undefined ? clamp(this.position.x, this.cellX, this.cellX + 1) : this.obstacle.x;
  }

  private nearestY(): number {
    return this.obstacle === undefined ? clamp(this.position.y, this.cellY, this.cellY + 1) : this.obstacle.y;
  }
}
