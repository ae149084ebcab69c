import { lengthOf } from '../../nav/geometry.ts';
import type { Obstacle } from '../../nav/space/obstacle-set.ts';
import { Mode, NONE, Touch } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { updateStanding, wake } from '../units.ts';
import { Contacts } from './contact.ts';
import { borrowRank, RESTING_RANK } from './right-of-way.ts';
import { addSceneryLimits } from './scenery-limits.ts';
import { GIVE_UP_TICKS } from './spacing.ts';
import { StepLimits } from './step-limits.ts';
import { isInTightTraffic, warnOfOncoming } from './traffic.ts';

/** A unit at rest takes no step shorter than this share of its radius, so that a crowd comes to a full stop. */
const LEAST_STEP = 0.004;
/** A step against the last one is cut to this share of a stride, so that nobody shivers. */
const ABOUT_TURN = 0.15;
/** A squeezed unit keeps this share of its last step, so that a long file opens out as a wave and not by slow seepage. */
const SETTLING_MOMENTUM = 0.8;
/** A push among units at rest dies this long after the walker that began it, or it would slosh to and fro in a dead end. */
const PUSH_TICKS = 16;
/** As a share of the overlap. More keeps a packed crowd simmering. */
const BUCKLING = 0.4;
/** A unit that means to move by less than this share of a stride is as good as standing. */
const CREEP = 0.3;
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
      if (mode[unit] === Mode.holding || (mode[unit] !== Mode.moving && awakeUntil[unit] < tick)) continue;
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
    limits.stride = scratch.stride[unit];
    limits.x = scratch.wantX[unit];
    limits.y = scratch.wantY[unit];
    if (this.waitsInQueue(unit)) {
      world.neighbours.noteMove(unit, world.position);
      scratch.blocker[unit] = NONE;
      return;
    }
    this.heedScenery(unit);
    // On the march, most steps are ones that no other unit has a say in, and that is quick to tell.
    if (
      steering.borrowedRank[unit] === RESTING_RANK &&
      limits.allowsStep() &&
      world.neighbours.isInStep(unit, steering)
    ) {
      steering.intentX[unit] = limits.x;
      steering.intentY[unit] = limits.y;
      steering.touches[unit] = 0;
      scratch.blocker[unit] = NONE;
    } else {
      contacts.gather(unit);
      this.adaptToContacts(unit);
      this.shapeStep(unit);
      borrowRank(world, unit, contacts);
      steering.touches[unit] = contacts.touches;
      scratch.blocker[unit] = contacts.blocker;
      if (contacts.oncoming !== NONE) warnOfOncoming(world, unit, contacts.oncoming);
    }
    this.takeStep(unit);
  }

  /** Deep in a queue little changes from tick to tick, and standing still is always safe, so every other tick is skipped. */
  private waitsInQueue(unit: number): boolean {
    const { steering, body } = this.world;
    if ((steering.touches[unit] & ~Touch.leadingMate) !== Touch.queue || ((this.world.tick + body.id[unit]) & 1) === 0)
      return false;
    return (
      lengthOf(steering.intentX[unit], steering.intentY[unit]) < CREEP * this.limits.stride &&
      this.world.path.stalls[unit] > 0
    );
  }

  /** Against traffic in a tight place, a crowd that presses on locks solid, so there it leaves room. */
  private adaptToContacts(unit: number): void {
    const { world, limits, contacts } = this;
    let pace = 1;
    if (world.steering.borrowedRank[unit] !== RESTING_RANK && world.path.stalls[unit] >= STALLS_BEFORE_BACKING)
      pace = BACKING_PACE;
    else if (contacts.headway < limits.stride && isInTightTraffic(world, unit))
      pace = Math.max(contacts.headway / limits.stride, QUEUEING_PACE);
    limits.x *= pace;
    limits.y *= pace;
    if (contacts.dodgeWeight === 0 || world.scratch.remaining[unit] <= 2 * world.body.radius[unit]) return;
    const length = lengthOf(limits.x, limits.y);
    const weight = Math.min(2 * contacts.dodgeWeight, 1);
    limits.x += (contacts.dodgeX * length - limits.x) * weight;
    limits.y += (contacts.dodgeY * length - limits.y) * weight;
  }

  private makeRoom(unit: number): void {
    const { world, limits, contacts } = this;
    const { steering, body } = world;
    limits.stride = body.speed[unit] / TICKS_PER_SECOND;
    this.heedScenery(unit);
    contacts.gather(unit);
    steering.touches[unit] = contacts.touches;
    const momentum = contacts.squeezes > 0 && contacts.pusherRank === RESTING_RANK ? SETTLING_MOMENTUM : 0;
    limits.x = contacts.pushX + momentum * steering.stepX[unit];
    limits.y = contacts.pushY + momentum * steering.stepY[unit];
    if (contacts.squeezes === 2) {
      // A file that is squeezed from both ends has to buckle, which it never would while dead straight.
      const slip = BUCKLING * (2 * world.random() - 1);
      limits.x += slip * contacts.sidewaysX;
      limits.y += slip * contacts.sidewaysY;
    }
    this.shapeStep(unit);
    const hasGivenUp = world.tick - steering.stirredAt[unit] >= GIVE_UP_TICKS;
    const moves = !hasGivenUp && lengthOf(limits.x, limits.y) >= LEAST_STEP * body.radius[unit];
    limits.x *= +moves;
    limits.y *= +moves;
    this.takeStep(unit);
    if (world.tick - steering.stirredAt[unit] > PUSH_TICKS) contacts.pusherRank = RESTING_RANK;
    borrowRank(world, unit, contacts);
    steering.rank[unit] = steering.borrowedRank[unit];
    if (moves || steering.rank[unit] !== RESTING_RANK) wake(world, unit, 0);
    if (!moves || !world.surroundings.hasEnemies) return;
    updateStanding(world, unit);
    world.globals.lastDeparture[0] = world.tick;
  }

  private heedScenery(unit: number): void {
    const { world, limits } = this;
    limits.clear();
    if (world.scratch.headroom[unit] < limits.stride) addSceneryLimits(world, unit, limits, this.boulders);
  }

  private shapeStep(unit: number): void {
    const { limits } = this;
    const { steering } = this.world;
    limits.grantWishes();
    steering.intentX[unit] = limits.x;
    steering.intentY[unit] = limits.y;
    limits.obeyRules();
  }

  private takeStep(unit: number): void {
    const { x, y, stride } = this.limits;
    const { position, steering, scratch, neighbours } = this.world;
    const turnsAbout = x * steering.stepX[unit] + y * steering.stepY[unit] < 0;
    const scale = turnsAbout ? Math.min((ABOUT_TURN * stride) / lengthOf(x, y), 1) : 1;
    steering.stepX[unit] = x * scale;
    steering.stepY[unit] = y * scale;
    position.x[unit] += x * scale;
    position.y[unit] += y * scale;
    scratch.headroom[unit] -= lengthOf(x, y);
    neighbours.noteMove(unit, position);
  }
}
