import { lengthOf } from '../../nav/geometry.ts';
import { AT_WORK, Mode, NONE, Touch } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { wake } from '../units.ts';
import { losesTemper, slipsPast } from './last-resorts.ts';
import { LEAST_URGENT_RANK, RESTING_RANK } from './right-of-way.ts';
import {
  DEEPEST_OVERLAP,
  DESPERATE_OVERLAP,
  GIVE_UP_TICKS,
  noticeOf,
  RESTING_OVERLAP,
  SAME_WAY,
  TOUCHING_GAP,
  WALKING_OVERLAP,
  WEARY_OVERLAP,
  WEARY_TICKS,
} from './spacing.ts';
import { NO_WISH, type StepLimits } from './step-limits.ts';

/** The share of an overlap that is undone in a tick. More overshoots and shivers. */
const YIELD_RATE = 0.5;
/** Units at rest part by this share of their radii more than they must, so that they get there. */
const SETTLING_MARGIN = 0.01;
/** Two units meet if the cosine between their headings is below this. */
const ONCOMING = -0.3;
/** Mates converge at wide angles, so only this counts as going opposite ways. */
const OPPOSED = -0.6;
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
/** In cells. */
const MOST_GIVEN = 0.9;

/** What one unit makes of its neighbours in a tick: limits on its step, and the sums that steer it. */
export class Contacts {
  /** The sum of what nudges a unit at rest. */
  pushX: number = 0.5;
  pushY: number = 0.5;
  /** The highest rank that is pushing it. */
  pusherRank: number = 0.5;
  /** How many units at rest overlap it by too much, and a step sideways from the last of them. */
  squeezes: number = 0;
  sidewaysX: number = 0.5;
  sidewaysY: number = 0.5;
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
  private blockerBearing: number = 0.5;
  private deepest: number = 0.5;
  // Of the current neighbour. The direction from it to the unit is the normal of `limits`.
  /** The space between their edges, and the two radii together. */
  private gap: number = 0.5;
  private radii: number = 0.5;
  /** The cosine of its bearing. */
  private ahead: number = 0.5;
  /** How much deeper they overlap than the unit puts up with, and how hard it pushes the unit. */
  private overlap: number = 0.5;
  private push: number = 0.5;

  constructor(world: World, limits: StepLimits) {
    this.world = world;
    this.limits = limits;
  }

  gather(unit: number): void {
    const { limits } = this;
    const { neighbours, position, body, task, steering } = this.world;
    const { x, y } = position;
    const isMoving = task.mode[unit] === Mode.moving;
    this.unit = unit;
    this.pushX = 0;
    this.pushY = 0;
    this.pusherRank = RESTING_RANK;
    this.squeezes = 0;
    this.touches = 0;
    this.blocker = NONE;
    this.blockerBearing = 0;
    this.oncoming = NONE;
    this.dodgeWeight = 0;
    this.headway = limits.stride;
    const isDesperate = isMoving && losesTemper(this.world, unit);
    this.deepest = isDesperate ? DESPERATE_OVERLAP : DEEPEST_OVERLAP;

    const count = neighbours.collectAround(unit);
    const { found } = neighbours;
    for (let i = 0; i < count; i++) {
      const other = found[i];
      if (other === unit || (isMoving && slipsPast(this.world, unit, other))) continue;
      const awayX = x[unit] - x[other];
      const awayY = y[unit] - y[other];
      const distance = lengthOf(awayX, awayY);
      // Two on the very same point part along an axis, in opposite directions.
      limits.normalX = distance === 0 ? Math.sign(body.id[unit] - body.id[other]) : awayX / distance;
      limits.normalY = distance === 0 ? 0 : awayY / distance;
      this.radii = body.radius[unit] + body.radius[other];
      this.gap = distance - this.radii;
      this.overlap = -this.gap - WALKING_OVERLAP * this.radii;
      this.ahead = -(limits.normalX * steering.facingX[unit] + limits.normalY * steering.facingY[unit]);
      if (!isMoving) this.restBeside(other);
      else if (task.mode[other] === Mode.moving) this.walkBesideWalker(other);
      else this.walkIntoResting(other);
      // One that is up against enemies could not ease off again if they closed round it.
      if ((steering.touches[other] & Touch.immovable) !== 0 && !isDesperate) this.pressLightly();
      limits.add();
    }
  }

  private walkBesideWalker(other: number): void {
    const { unit, ahead, limits } = this;
    const { steering, task, body } = this.world;
    const { facingX, facingY, rank, borrowedRank } = steering;
    const isMate = task.order[other] === task.order[unit];
    const agreement = facingX[unit] * facingX[other] + facingY[unit] * facingY[other];
    const isSlower = body.speed[other] < SLOWER * body.speed[unit];
    const meetsUrgent = rank[other] > LEAST_URGENT_RANK;
    let givesWay = rank[other] > rank[unit] || (rank[other] === rank[unit] && body.id[other] < body.id[unit]);
    if (meetsUrgent) this.touches |= Touch.urgent;
    if (isMate && agreement < OPPOSED) this.touches |= Touch.oncoming;
    else if (isMate && givesWay) this.touches |= Touch.leadingMate;
    if (agreement > SAME_WAY) {
      // Whatever their orders, of two that go the same way the one in front leads, unless a push is being handed on.
      const lead = ahead - (limits.normalX * facingX[other] + limits.normalY * facingY[other]);
      const isPlain =
        borrowedRank[unit] + borrowedRank[other] === RESTING_RANK && !meetsUrgent && rank[unit] <= LEAST_URGENT_RANK;
      if (isPlain && Math.abs(lead) > (isMate ? CLEAR_LEAD_OF_A_MATE : CLEAR_LEAD)) givesWay = lead > 0;
      this.touches |= Touch.queue * +(ahead > IN_FRONT);
      if (isSlower && ahead > IN_THE_WAY) this.dodge(false);
    } else if (!isMate && agreement < ONCOMING && ahead > IN_THE_WAY) {
      this.oncoming = other;
      this.touches |= Touch.oncoming;
      this.dodge(true);
    }
    if (givesWay) this.giveWay(other, ahead > IN_FRONT && (isMate || agreement > SAME_WAY) && !isSlower);
    else this.pressOn();
    // Enemies that stop cannot push each other apart, so they stay as far apart as units at rest.
    if (body.team[other] !== body.team[unit]) this.pressLightly();
  }

  private walkIntoResting(other: number): void {
    const { unit, gap, world } = this;
    const { task, steering } = world;
    if (task.mode[other] >= Mode.busy) this.noteFight(other);
    else if (gap < TOUCHING_GAP * this.radii && task.order[other] === task.order[unit])
      this.touches |= Touch.arrivedMate;
    if (this.cannotPush(other)) {
      this.keepOut();
      this.limits.wish = -gap;
      this.touches |= Touch.immovable;
      return;
    }
    if (gap < 0 && this.ahead > this.blockerBearing) {
      this.blockerBearing = this.ahead;
      this.blocker = other;
    }
    if (steering.rank[other] > steering.rank[unit]) this.giveWay(other, false);
    else this.pressOn();
    if (gap < this.limits.stride) wake(world, other, world.tick);
  }

  private restBeside(other: number): void {
    const { unit, gap, radii, world, limits } = this;
    const { rank, stirredAt, intentX, intentY } = world.steering;
    const jostled = world.tick - stirredAt[unit];
    const overlap =
      -gap - radii * (RESTING_OVERLAP + (WEARY_OVERLAP - RESTING_OVERLAP) * Math.min(jostled / WEARY_TICKS, 1));
    const otherMoves = world.task.mode[other] === Mode.moving;
    this.overlap = overlap;
    if (this.cannotPush(other)) {
      this.keepOut();
      this.touches |= Touch.immovable;
      if (overlap > 0 && !otherMoves) limits.wish = overlap;
      return;
    }
    // A mate that has only just come up is likely to stop there, and making room for each would crush a dead end.
    const isArriving =
      otherMoves &&
      world.task.mode[unit] === Mode.idle &&
      world.task.order[other] === world.task.order[unit] &&
      (world.steering.touches[other] & Touch.arrivedMate) === 0;
    if (rank[other] > rank[unit] && !isArriving) {
      this.giveWay(other, false);
      if (this.push > 0) wake(world, unit, otherMoves ? world.tick : stirredAt[other]);
      if (this.push > 0 && otherMoves) {
        // It steps aside, or it would be bulldozed all the way.
        const side = intentX[other] * limits.normalY >= intentY[other] * limits.normalX ? 1 : -1;
        const aside = (side * this.push) / lengthOf(intentX[other], intentY[other]);
        this.pushX -= aside * intentY[other];
        this.pushY += aside * intentX[other];
      }
    } else {
      this.pressOn();
      const push = overlap > 0 ? YIELD_RATE * (overlap + SETTLING_MARGIN * radii) : 0;
      this.pushX += push * limits.normalX;
      this.pushY += push * limits.normalY;
      if (push > 0) this.noteSqueeze();
    }
    const disturbs = rank[unit] > RESTING_RANK ? gap < limits.stride : overlap > 0 && jostled < GIVE_UP_TICKS;
    if (disturbs && !otherMoves) wake(world, other, stirredAt[unit]);
  }

  private noteFight(other: number): void {
    const { task, steering, tick } = this.world;
    const { heardOfFight } = steering;
    const isFighting = task.target[other] !== NONE && task.standOff[other] !== AT_WORK;
    heardOfFight[this.unit] = Math.max(heardOfFight[this.unit], isFighting ? tick : heardOfFight[other]);
    this.touches |= Touch.busy;
  }

  private noteSqueeze(): void {
    this.squeezes++;
    this.sidewaysX = -this.overlap * this.limits.normalY;
    this.sidewaysY = this.overlap * this.limits.normalX;
  }

  private cannotPush(other: number): boolean {
    const { task, body } = this.world;
    if (task.mode[other] === Mode.holding || body.team[other] !== body.team[this.unit]) return true;
    const { mode, standOff } = task;
    const own = standOff[this.unit];
    const its = standOff[other];
    if (mode[other] < Mode.busy || its === 0) return false;
    if (its === AT_WORK) return own === AT_WORK && mode[this.unit] === Mode.moving;
    if (mode[other] === Mode.waiting) return own > 0;
    return mode[this.unit] === Mode.moving && (own >= its || this.digsIn(other));
  }

  /** A fighter gives a little ground, but is not carried off by a passing crowd. It yields to one that is stuck. */
  private digsIn(other: number): boolean {
    const { task, position, path } = this.world;
    const given = lengthOf(position.x[other] - task.goalX[other], position.y[other] - task.goalY[other]);
    return given > MOST_GIVEN && path.stalls[this.unit] === 0 && task.standOff[this.unit] === 0;
  }

  private keepOut(): void {
    const { limits } = this;
    limits.rule = Math.min(-this.gap, 0);
    limits.wish = limits.rule;
    limits.rank = Infinity;
  }

  private pressOn(): void {
    const { limits } = this;
    limits.wish = NO_WISH;
    limits.rule = Math.min(-this.gap - this.deepest * this.radii, 0);
    limits.rank = RESTING_RANK;
  }

  private pressLightly(): void {
    this.limits.rule = Math.max(this.limits.rule, Math.min(-this.gap - WEARY_OVERLAP * this.radii, 0));
  }

  /** Keeps out of the place that the other unit is about to take. */
  private giveWay(other: number, follows: boolean): void {
    const { limits, overlap } = this;
    const { normalX, normalY } = limits;
    const { steering, body } = this.world;
    const pressing = steering.intentX[other] * normalX + steering.intentY[other] * normalY;
    // One that has yet to move in this tick is trusted to move as it did in the last.
    const toCome =
      +(body.id[other] > body.id[this.unit]) * (steering.stepX[other] * normalX + steering.stepY[other] * normalY);
    const approach = Math.max(pressing, Math.min(toCome, 0));
    this.pressOn();
    limits.wish = Math.min(approach + Math.min(YIELD_RATE * overlap, overlap), limits.stride);
    limits.rank = steering.rank[other];
    this.push = pressing > 0 ? limits.wish : 0;
    if (this.push > 0 && limits.rank > this.pusherRank) this.pusherRank = limits.rank;
    if (follows && this.gap - toCome < this.headway * this.ahead) this.headway = (this.gap - toCome) / this.ahead;
  }

  private dodge(isOncoming: boolean): void {
    const { unit, limits } = this;
    const { steering, body } = this.world;
    const weight = this.ahead * (1 - Math.max(this.gap, 0) / noticeOf(body.radius[unit], limits.stride));
    if (weight <= this.dodgeWeight) return;
    const onRight = limits.normalX * steering.facingY[unit] - limits.normalY * steering.facingX[unit];
    const side = onRight < (isOncoming ? KEEP_RIGHT_BIAS : 0) ? 1 : -1;
    this.dodgeWeight = weight;
    this.dodgeX = side * limits.normalY;
    this.dodgeY = -side * limits.normalX;
  }
}
