import { lengthOf } from '../../nav/geometry.ts';
import { Mode, NONE, Touch } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { wake } from '../units.ts';
import { isUrgent, RESTING_RANK } from './right-of-way.ts';
import { NO_WISH, type StepLimits } from './step-limits.ts';

// Overlaps and gaps are shares of the two radii together.
/** No step takes two units deeper into each other. Less makes crowds arch in doorways; more looks like a pile. */
const DEEPEST_OVERLAP = 0.24;
/** A unit under way gives way from this overlap on. */
const WALKING_OVERLAP = 0.1;
/** Mates that are in step overlook a little more, so that one correction lasts for many ticks. */
const IGNORED_OVERLAP = 0.14;
/** Units at rest put up with the first at once, and with the second after jostling for `WEARY_TICKS`, so that they settle. */
const RESTING_OVERLAP = 0.02;
const WEARY_OVERLAP = 0.085;
const WEARY_TICKS = 50;
/** Where there is no room to settle, they stop trying. */
export const GIVE_UP_TICKS: number = 140;
const TOUCHING_GAP = 0.12;
/** A unit starts to dodge another at this gap. More widens every neighbour search. */
const NOTICED_GAP = 0.45;
/** The share of an overlap that is undone in a tick. More overshoots and shivers. */
const YIELD_RATE = 0.5;
/** Cosines between two headings: above the first they go the same way, and below the second they meet. */
const SAME_WAY = 0.6;
const ONCOMING = -0.3;
/** An oncoming unit is passed on the right unless it is already this far to the right, as the sine of its bearing. */
const KEEP_RIGHT_BIAS = 0.7;
/** Another unit is in front, and not beside, if the cosine of its bearing is above this. */
const IN_FRONT = 0.65;
const IN_THE_WAY = 0.2;
/** How clearly one must be in front to lead whatever the ranks say, from 0 to 2. Mates' ranks are nearly right already. */
const CLEAR_LEAD = 0.3;
const CLEAR_LEAD_OF_A_MATE = 0.8;
/** A unit overtakes one that has less than this share of its speed. */
const SLOWER = 0.95;

/** How far from its edge a unit heeds others. */
function noticeOf(radius: number, stride: number): number {
  return Math.max(stride, 2 * NOTICED_GAP * radius);
}

/** Whether no other unit has a say in the step that a unit wants. On the march that holds for most, and is quick to tell. */
export function isInStep({ neighbours, body }: World, unit: number, stride: number): boolean {
  const radius = body.radius[unit];
  return neighbours.isInStep(
    unit,
    radius + noticeOf(radius, stride) - stride,
    1 - DEEPEST_OVERLAP,
    1 - IGNORED_OVERLAP,
  );
}

/** What one unit makes of its neighbours in a tick: limits on its step, and the sums that steer it. */
export class Contacts {
  /** The sum of what nudges a unit at rest. */
  pushX: number = 0.5;
  pushY: number = 0.5;
  /** The highest rank that is pushing it. */
  pusherRank: number = 0.5;
  touches: number = 0;
  /** The unit at rest that is most in its way, and the oncoming one that it last met. */
  blocker: number = NONE;
  oncoming: number = NONE;
  /** The way round the unit that most needs dodging, and how much it does, from 0 to 1. */
  dodgeX: number = 0.5;
  dodgeY: number = 0.5;
  dodgeWeight: number = 0.5;
  /** How far it can walk without treading on the heels of one that it follows. */
  headway: number = 0.5;

  private readonly world: World;
  private readonly limits: StepLimits;
  private unit: number = NONE;
  private stride: number = 0.5;
  private blockerBearing: number = 0.5;
  /** Of the current neighbour: the direction from it to the unit, and the space between their edges. */
  private normalX: number = 0.5;
  private normalY: number = 0.5;
  private gap: number = 0.5;
  private radii: number = 0.5;

  constructor(world: World, limits: StepLimits) {
    this.world = world;
    this.limits = limits;
  }

  gather(unit: number, stride: number): void {
    const { neighbours, position, body, task } = this.world;
    const { x: xs, y: ys } = position;
    const { radius: radii } = body;
    const x = xs[unit];
    const y = ys[unit];
    const radius = radii[unit];
    const notice = noticeOf(radius, stride);
    const isMoving = task.mode[unit] === Mode.moving;
    this.unit = unit;
    this.stride = stride;
    this.pushX = 0;
    this.pushY = 0;
    this.pusherRank = RESTING_RANK;
    this.touches = 0;
    this.blocker = NONE;
    this.blockerBearing = 0;
    this.oncoming = NONE;
    this.dodgeWeight = 0;
    this.headway = stride;

    const count = neighbours.collect(x, y, radius + notice);
    const { found } = neighbours;
    for (let i = 0; i < count; i++) {
      const other = found[i];
      let awayX = x - xs[other];
      let awayY = y - ys[other];
      if (other === unit) continue;
      const distance = lengthOf(awayX, awayY);
      if (distance === 0) {
        awayX = this.world.random() - 0.5;
        awayY = 0.5;
      }
      const inverse = 1 / (distance === 0 ? lengthOf(awayX, awayY) : distance);
      this.normalX = awayX * inverse;
      this.normalY = awayY * inverse;
      this.radii = radius + radii[other];
      this.gap = distance - this.radii;
      if (!isMoving) this.restBeside(other);
      else if (task.mode[other] === Mode.moving) this.walkBesideWalker(other, notice);
      else this.walkIntoResting(other);
    }
  }

  private walkBesideWalker(other: number, notice: number): void {
    const { unit, normalX, normalY, gap } = this;
    const { steering, task, body } = this.world;
    const { facingX, facingY, rank, borrowedRank } = steering;
    const isMate = task.order[other] === task.order[unit];
    const agreement = facingX[unit] * facingX[other] + facingY[unit] * facingY[other];
    const ahead = -(normalX * facingX[unit] + normalY * facingY[unit]);
    const isSlower = body.speed[other] < SLOWER * body.speed[unit];
    const meetsUrgent = isUrgent(rank[other]);
    let givesWay = rank[other] > rank[unit] || (rank[other] === rank[unit] && body.id[other] < body.id[unit]);
    if (meetsUrgent) this.touches |= Touch.urgent;
    if (agreement > SAME_WAY) {
      // Whatever their orders, of two that go the same way the one in front leads, unless a push is being handed on.
      const lead = ahead - (normalX * facingX[other] + normalY * facingY[other]);
      const isPlain =
        borrowedRank[unit] + borrowedRank[other] === RESTING_RANK && !meetsUrgent && !isUrgent(rank[unit]);
      if (isPlain && Math.abs(lead) > (isMate ? CLEAR_LEAD_OF_A_MATE : CLEAR_LEAD)) givesWay = lead > 0;
      if (ahead > IN_FRONT) this.touches |= Touch.queue;
      if (ahead > IN_THE_WAY && isSlower) this.dodge(ahead, notice, 0);
    } else if (agreement < ONCOMING && ahead > IN_THE_WAY && !isMate) {
      this.oncoming = other;
      this.touches |= Touch.oncoming;
      this.dodge(ahead, notice, KEEP_RIGHT_BIAS);
    }
    if (!givesWay) {
      this.pressOn();
      return;
    }
    if (ahead > IN_FRONT && (isMate || agreement > SAME_WAY) && !isSlower) {
      const room = gap - this.stepToCome(other);
      if (room < this.headway * ahead) this.headway = room / ahead;
    }
    this.giveWay(other, -gap - WALKING_OVERLAP * this.radii);
  }

  private walkIntoResting(other: number): void {
    const { unit, normalX, normalY, gap, radii, world } = this;
    const { task, body, steering } = world;
    if (gap < TOUCHING_GAP * radii && task.order[other] === task.order[unit]) this.touches |= Touch.arrivedMate;
    if (task.mode[other] === Mode.holding || body.player[other] !== body.player[unit]) {
      this.limits.add(normalX, normalY, -gap, Math.min(-gap, 0), Infinity);
      return;
    }
    const ahead = -(normalX * steering.facingX[unit] + normalY * steering.facingY[unit]);
    if (gap < 0 && ahead > this.blockerBearing) {
      this.blockerBearing = ahead;
      this.blocker = other;
    }
    if (steering.rank[other] > steering.rank[unit]) this.giveWay(other, -gap - WALKING_OVERLAP * radii);
    else this.pressOn();
    if (gap < this.stride) wake(world, other, world.tick);
  }

  private restBeside(other: number): void {
    const { unit, normalX, normalY, gap, radii, world } = this;
    const { task, body, steering, tick } = world;
    const { rank, stirredAt, intentX, intentY } = steering;
    const jostled = tick - stirredAt[unit];
    const overlap =
      -gap - radii * (RESTING_OVERLAP + (WEARY_OVERLAP - RESTING_OVERLAP) * Math.min(jostled / WEARY_TICKS, 1));
    const otherMoves = task.mode[other] === Mode.moving;
    if (task.mode[other] === Mode.holding || body.player[other] !== body.player[unit]) {
      this.limits.add(
        normalX,
        normalY,
        overlap > 0 && !otherMoves ? overlap : Math.min(-gap, 0),
        Math.min(-gap, 0),
        Infinity,
      );
      return;
    }
    if (rank[other] > rank[unit]) {
      const push = this.giveWay(other, overlap);
      if (push > 0) wake(world, unit, otherMoves ? tick : stirredAt[other]);
      if (push > 0 && otherMoves) {
        // It steps aside, or it would be bulldozed all the way.
        const aside =
          (intentX[other] * normalY >= intentY[other] * normalX ? push : -push) /
          lengthOf(intentX[other], intentY[other]);
        this.pushX -= aside * intentY[other];
        this.pushY += aside * intentX[other];
      }
    } else {
      this.pressOn();
      const push = overlap > 0 ? YIELD_RATE * (overlap + 0.01 * radii) : 0;
      this.pushX += push * normalX;
      this.pushY += push * normalY;
    }
    const disturbs = rank[unit] > RESTING_RANK ? gap < this.stride : overlap > 0 && jostled < GIVE_UP_TICKS;
    if (disturbs && !otherMoves) wake(world, other, stirredAt[unit]);
  }

  private pressOn(): void {
    this.limits.add(
      this.normalX,
      this.normalY,
      NO_WISH,
      Math.min(-this.gap - DEEPEST_OVERLAP * this.radii, 0),
      RESTING_RANK,
    );
  }

  /** One that has yet to move in this tick is trusted to move as in the last. This is how far that brings it nearer. */
  private stepToCome(other: number): number {
    const { steering, body } = this.world;
    return body.id[other] < body.id[this.unit]
      ? 0
      : steering.stepX[other] * this.normalX + steering.stepY[other] * this.normalY;
  }

  /** Keeps out of the place that the other unit is about to take. Returns how hard it is being pushed. */
  private giveWay(other: number, overlap: number): number {
    const { normalX, normalY } = this;
    const { steering } = this.world;
    const pressing = steering.intentX[other] * normalX + steering.intentY[other] * normalY;
    let approach = pressing;
    if (pressing < 0) {
      const toCome = this.stepToCome(other);
      if (toCome > pressing) approach = Math.min(toCome, 0);
    }
    let wish = approach + (overlap > 0 ? YIELD_RATE * overlap : overlap);
    if (wish > this.stride) wish = this.stride;
    this.limits.add(
      normalX,
      normalY,
      wish,
      Math.min(-this.gap - DEEPEST_OVERLAP * this.radii, 0),
      steering.rank[other],
    );
    if (wish <= 0 || pressing <= 0) return 0;
    if (steering.rank[other] > this.pusherRank) this.pusherRank = steering.rank[other];
    return wish;
  }

  private dodge(ahead: number, notice: number, rightBias: number): void {
    const weight = ahead * (1 - Math.max(this.gap, 0) / notice);
    if (weight <= this.dodgeWeight) return;
    const { normalX, normalY, unit } = this;
    const { facingX, facingY } = this.world.steering;
    const side = normalX * facingY[unit] - normalY * facingX[unit] < rightBias ? 1 : -1;
    this.dodgeWeight = weight;
    this.dodgeX = side * normalY;
    this.dodgeY = -side * normalX;
  }
}
