import { lengthOf } from '../../nav/geometry.ts';
import type { Obstacle } from '../../nav/space/obstacle-set.ts';
import { Mode, NONE } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { updateStanding, wake } from '../units.ts';
import { Contacts, GIVE_UP_TICKS, isInStep } from './contact.ts';
import { RESTING_RANK, rankPushedBy } from './right-of-way.ts';
import { addSceneryLimits } from './scenery-limits.ts';
import { StepLimits } from './step-limits.ts';
import { isInTightTraffic, warnOfOncoming } from './traffic.ts';

/** A unit at rest takes no step shorter than this share of its radius, so that a crowd comes to a full stop. */
const LEAST_STEP = 0.004;
/** A step against the last one is cut to this share of a stride, so that nobody shivers. */
const ABOUT_TURN = 0.15;
/** The least share of its speed with which a unit presses on in a queue. More compresses the queue until it locks. */
const QUEUEING_PACE = 0.1;
/** A unit that an older order has held back for this many checks hardly presses on, and so is walked backwards. */
const STALLS_BEFORE_BACKING = 2;
const BACKING_PACE = 0.2;

/**
 * Moves the units one at a time, each against where the others are now, so overlap has a hard limit and needs no rounds
 * of separation. Of two that meet, the higher rank presses on and the lower makes way.
 */
export class Crowd {
  private readonly world: World;
  private readonly limits: StepLimits = new StepLimits();
  private readonly contacts: Contacts;
  private readonly boulders: Obstacle[] = [];

  constructor(world: World) {
    this.world = world;
    this.contacts = new Contacts(world, this.limits);
  }

  move(): void {
    const { world } = this;
    const { units, tick, neighbours } = world;
    const { mode } = world.task;
    const { awakeUntil } = world.steering;
    let anyAwake = false;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      if (mode[unit] === Mode.holding || (mode[unit] === Mode.idle && awakeUntil[unit] < tick)) continue;
      if (!anyAwake) {
        // It may have been built earlier in the tick, before the units knew what they want.
        neighbours.invalidate();
        neighbours.update(world);
      }
      anyAwake = true;
      if (mode[unit] === Mode.moving) this.walk(unit);
      else this.makeRoom(unit);
    }
    if (anyAwake) neighbours.invalidate();
  }

  private walk(unit: number): void {
    const { world, limits, contacts } = this;
    const { scratch, steering } = world;
    const stride = scratch.stride[unit];
    this.heedScenery(unit, stride);
    if (this.marchOn(unit, stride)) return;
    contacts.gather(unit, stride);
    const pace = this.paceOf(unit, stride);
    limits.x = scratch.wantX[unit] * pace;
    limits.y = scratch.wantY[unit] * pace;
    if (contacts.dodgeWeight > 0 && scratch.remaining[unit] > 2 * world.body.radius[unit]) {
      const length = lengthOf(limits.x, limits.y);
      const weight = Math.min(2 * contacts.dodgeWeight, 1);
      limits.x += (contacts.dodgeX * length - limits.x) * weight;
      limits.y += (contacts.dodgeY * length - limits.y) * weight;
    }
    this.takeStep(unit, stride, 0);

    const borrowed = rankPushedBy(contacts.pusherRank);
    const keepsBorrowing = steering.borrowedRank[unit] === steering.rank[unit];
    steering.borrowedRank[unit] = keepsBorrowing || borrowed > steering.rank[unit] ? borrowed : RESTING_RANK;
    steering.touches[unit] = contacts.touches;
    scratch.blocker[unit] = contacts.blocker;
    if (contacts.oncoming !== NONE) warnOfOncoming(world, unit, contacts.oncoming);
  }

  /** Takes the step that the unit wants, if no other unit has a say in it. */
  private marchOn(unit: number, stride: number): boolean {
    const { limits } = this;
    const { scratch, steering } = this.world;
    if (steering.borrowedRank[unit] !== RESTING_RANK) return false;
    limits.x = scratch.wantX[unit];
    limits.y = scratch.wantY[unit];
    if (!limits.allowsStep() || !isInStep(this.world, unit, stride)) return false;
    limits.clear();
    this.takeStep(unit, stride, 0);
    steering.touches[unit] = 0;
    scratch.blocker[unit] = NONE;
    return true;
  }

  /** Against traffic in a tight place, a crowd that presses on locks solid, so there it leaves room. */
  private paceOf(unit: number, stride: number): number {
    const { world, contacts } = this;
    if (world.steering.borrowedRank[unit] !== RESTING_RANK && world.path.stalls[unit] >= STALLS_BEFORE_BACKING)
      return BACKING_PACE;
    return contacts.headway < stride && isInTightTraffic(world, unit)
      ? Math.max(contacts.headway / stride, QUEUEING_PACE)
      : 1;
  }

  private makeRoom(unit: number): void {
    const { world, limits, contacts } = this;
    const { steering, body } = world;
    const stride = body.speed[unit] / TICKS_PER_SECOND;
    this.heedScenery(unit, stride);
    contacts.gather(unit, stride);
    limits.x = contacts.pushX;
    limits.y = contacts.pushY;
    const hasGivenUp = world.tick - steering.stirredAt[unit] >= GIVE_UP_TICKS;
    const moved = this.takeStep(unit, stride, hasGivenUp ? Infinity : LEAST_STEP * body.radius[unit]);
    steering.rank[unit] = hasGivenUp ? RESTING_RANK : rankPushedBy(contacts.pusherRank);
    if (moved || steering.rank[unit] !== RESTING_RANK) wake(world, unit, 0);
    if (moved && world.surroundings.hasEnemies) updateStanding(world, unit);
  }

  private heedScenery(unit: number, stride: number): void {
    const { world, limits } = this;
    limits.clear();
    if (world.scratch.headroom[unit] < stride) addSceneryLimits(world, unit, stride, limits, this.boulders);
  }

  /** Shapes the step in `limits` and takes it, unless it is shorter than `least`. */
  private takeStep(unit: number, stride: number, least: number): boolean {
    const { limits } = this;
    const { position, steering, scratch } = this.world;
    limits.grantWishes(stride);
    steering.intentX[unit] = limits.x;
    steering.intentY[unit] = limits.y;
    limits.obeyRules();
    const length = lengthOf(limits.x, limits.y);
    const turnsAbout = limits.x * steering.stepX[unit] + limits.y * steering.stepY[unit] < 0;
    const scale = length < least ? 0 : turnsAbout && length > ABOUT_TURN * stride ? (ABOUT_TURN * stride) / length : 1;
    steering.stepX[unit] = limits.x * scale;
    steering.stepY[unit] = limits.y * scale;
    position.x[unit] += steering.stepX[unit];
    position.y[unit] += steering.stepY[unit];
    scratch.headroom[unit] -= length;
    this.world.neighbours.noteMove(unit, position.x[unit], position.y[unit]);
    return scale > 0;
  }
}
