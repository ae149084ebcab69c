import { lengthOf } from '../../../nav/geometry.ts';
import { createOrder, finishOrder, giveOrder, hasUnfinishedMove, resume } from '../../orders/orders.ts';
import { requestRoute } from '../../routes/following.ts';
import { positionOf } from '../../routes/party.ts';
import { Mode, Need, NONE } from '../../state/components.ts';
import { OrderKind } from '../../state/tables.ts';
import { hasDriftedFrom } from '../../systems/chase.ts';
import {
  closeIn,
  hasClearRun,
  isOffRoute,
  leaveRoute,
  queueBehindFight,
  standAndFace,
  staysWaiting,
} from '../approach.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import type { Profile } from '../state/kinds.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { isKnown } from '../structures.ts';
import { chooseTarget, isQuarryKnown } from '../targeting.ts';
import { strike } from '../weapons.ts';

/** Each unit looks for a target this often, and this much less far than it sees. */
const LOOK_TICKS = 8;
const UNWATCHED_RIM = 1.5;
/** In cells: how far from its post a unit goes after a target of its own choosing. */
const LEASH = 14;
const CALM_TICKS = 40;
/** For this long after a friend's blow, idle units go as far as their leash for any enemy that their team sees. */
const CALL_TICKS = 30;
/** A group that stands within this many cells of its goal, and its own breadth, has got there. */
const NEAR_ENOUGH = 2;
/** A blow that has begun still lands on a target that has got this much out of range. Without it, none that flees is hit. */
const FOLLOW_THROUGH = 1.6;
/** A unit does not step up for a target that is this little out of range. */
const LEEWAY = 0.2;
/** One that friends have pushed within the last second shoots this share of its range farther, and so loses no shots. */
const JOSTLED_LEEWAY = 0.2;
const JOSTLED_TICKS = 20;
/** A unit that was told whom to attack leaves its route this far from being in range, if the line is clear. */
const CHARGE = 8;

function standOffOf({ range }: Profile): number {
  return 1 + Math.floor(range);
}

/** Whether a unit takes on whatever it meets. */
function isOnTheLookout({ task, orders }: MatchWorld, unit: number, { works }: Profile): boolean {
  const kind = orders.kind[task.order[unit]];
  if (kind === OrderKind.attackMove || kind === OrderKind.patrol || kind === OrderKind.guard) return true;
  if (kind >= OrderKind.attack || works) return false;
  return task.mode[unit] === Mode.holding || (task.mode[unit] === Mode.idle && task.waypoint[unit] === NONE);
}

/** Whether something keeps a unit from where it was sent to attack. */
function isBarred({ task, orders, routes, path, position }: MatchWorld, unit: number): boolean {
  const order = task.order[unit];
  if (orders.kind[order] !== OrderKind.attackMove) return false;
  if (task.mode[unit] !== Mode.idle) return routes.endsShort[path.route[unit]] === 1;
  const shortfall = lengthOf(orders.x[order] - position.x[unit], orders.y[order] - position.y[unit]);
  return shortfall > NEAR_ENOUGH + Math.sqrt(orders.area[order]);
}

/** When a wall falls, those that had to stop short try again. */
export function pressOnAfterBreach(world: MatchWorld): void {
  for (const unit of world.units) if (world.task.mode[unit] === Mode.idle && isBarred(world, unit)) resume(world, unit);
}

function release(world: MatchWorld, unit: number): void {
  world.task.target[unit] = NONE;
  if (world.task.mode[unit] !== Mode.holding) resume(world, unit);
}

function engage(world: MatchWorld, unit: number, target: number): void {
  const { task, orders, soldier, position } = world;
  if (task.target[unit] === target) return;
  const isFree = task.mode[unit] === Mode.idle && !hasUnfinishedMove(world, unit) && !isBarred(world, unit);
  if (isFree) giveOrder(world, unit, createOrder(world, OrderKind.guard, positionOf(world, unit)), false);
  const order = task.order[unit];
  const isGuarding = orders.kind[order] === OrderKind.guard;
  soldier.postX[unit] = isGuarding ? orders.x[order] : position.x[unit];
  soldier.postY[unit] = isGuarding ? orders.y[order] : position.y[unit];
  soldier.strikesAt[unit] = 0;
  if (task.mode[unit] !== Mode.holding && !isOffRoute(world, unit)) leaveRoute(world, unit);
  task.target[unit] = target;
  task.standOff[unit] = standOffOf(world.profileOf(unit));
}

/** Whether a unit is free to go for the quarry: it can get in range by a straight walk, within its leash. */
function canRunAt(world: MatchWorld, unit: number, { range }: Profile): boolean {
  const { quarry, task, orders } = world;
  if (quarry.gap <= range) return true;
  const order = task.order[unit];
  const isBeyondLeash =
    orders.kind[order] === OrderKind.guard &&
    task.mode[unit] !== Mode.idle &&
    lengthOf(quarry.x - orders.x[order], quarry.y - orders.y[order]) > LEASH + range;
  return task.mode[unit] !== Mode.holding && !isBeyondLeash && hasClearRun(world, unit, range);
}

function lookForTarget(world: MatchWorld, unit: number, profile: Profile): boolean {
  const { task, quarry, teams, body, tick } = world;
  const isCalled = task.mode[unit] === Mode.idle && tick < teams.lastBlow[body.team[unit]] + CALL_TICKS;
  const watch = isCalled ? LEASH : profile.sight - UNWATCHED_RIM;
  const range = task.mode[unit] === Mode.holding ? profile.range : Math.max(watch, profile.range);
  const target = chooseTarget(world, unit, range, isBarred(world, unit));
  if (target === NONE || !quarry.locate(target) || !canRunAt(world, unit, profile)) return false;
  engage(world, unit, target);
  return true;
}

/** A unit that is hurt turns on its attacker, unless it has something else to do. */
export function strikeBack(world: MatchWorld, unit: number, attacker: number): void {
  const { task, quarry, soldier } = world;
  const profile = world.profileOf(unit);
  if (task.target[unit] !== NONE || soldier.calmUntil[unit] > world.tick || !isOnTheLookout(world, unit, profile))
    return;
  quarry.seekFromUnit(unit);
  if (quarry.locate(attacker) && isQuarryKnown(world, world.body.team[unit]) && canRunAt(world, unit, profile))
    engage(world, unit, attacker);
}

function noteWhereabouts({ orders, task, quarry }: MatchWorld, hunter: number): void {
  orders.x[task.order[hunter]] = quarry.x;
  orders.y[task.order[hunter]] = quarry.y;
}

/** Keeps the route of a unit that was told whom to attack up to date, until it is near enough to charge. */
function hunt(world: MatchWorld, unit: number, profile: Profile): void {
  const { task, orders, quarry, body } = world;
  const order = task.order[unit];
  const target = orders.target[order];
  quarry.seekFromUnit(unit);
  const stands = quarry.locate(target);
  if (target > STRUCTURE_IDS ? !isKnown(world, quarry.row, body.team[unit]) : !stands) {
    finishOrder(world, unit);
  } else if (!isQuarryKnown(world, body.team[unit])) {
    // It has slipped into the fog, so they go to where it was last seen.
    orders.kind[order] = OrderKind.attackMove;
  } else if (stands && quarry.gap < profile.range + CHARGE && hasClearRun(world, unit, profile.range)) {
    engage(world, unit, target);
  } else if (target > STRUCTURE_IDS) {
    if (task.mode[unit] === Mode.idle) finishOrder(world, unit);
  } else {
    noteWhereabouts(world, unit);
    if (!hasDriftedFrom(world, unit, quarry)) return;
    task.seenX[unit] = quarry.x;
    task.seenY[unit] = quarry.y;
    if (task.mode[unit] === Mode.idle) resume(world, unit);
    else requestRoute(world, unit, Need.newSearch);
  }
}

function loseTarget(world: MatchWorld, unit: number, profile: Profile): void {
  const isHunting = world.orders.kind[world.task.order[unit]] === OrderKind.attack;
  if (!isHunting && lookForTarget(world, unit, profile)) return;
  release(world, unit);
  if (isHunting) hunt(world, unit, profile);
}

function chase(world: MatchWorld, unit: number, profile: Profile, looks: boolean): void {
  const { task, orders, soldier, quarry } = world;
  const isHunting = orders.kind[task.order[unit]] === OrderKind.attack;
  if (task.mode[unit] === Mode.holding || (looks && !hasClearRun(world, unit, profile.range))) {
    loseTarget(world, unit, profile);
  } else if (
    looks &&
    !isHunting &&
    lengthOf(quarry.fromX - soldier.postX[unit], quarry.fromY - soldier.postY[unit]) > LEASH
  ) {
    soldier.calmUntil[unit] = world.tick + CALM_TICKS;
    release(world, unit);
  } else {
    if (isHunting) noteWhereabouts(world, unit);
    closeIn(world, unit);
  }
}

function fight(world: MatchWorld, unit: number, profile: Profile, looks: boolean): void {
  const { task, soldier, quarry, tick } = world;
  const isStanding = task.mode[unit] !== Mode.moving;
  const isWindingUp = soldier.strikesAt[unit] !== 0;
  if (isWindingUp ? tick < soldier.strikesAt[unit] : isStanding && !looks && tick < soldier.readyAt[unit]) return;
  const mayChoose = !isWindingUp && world.orders.kind[task.order[unit]] !== OrderKind.attack;
  // One that has a soldier in range stays with it, and any other takes a better target when one turns up.
  if (mayChoose && looks && (!isStanding || task.target[unit] > STRUCTURE_IDS)) lookForTarget(world, unit, profile);
  quarry.seekFromUnit(unit);
  const isThere = quarry.locate(task.target[unit]) && isQuarryKnown(world, world.body.team[unit]);
  const jostledLeeway = tick < world.steering.pushedAt[unit] + JOSTLED_TICKS ? JOSTLED_LEEWAY * profile.range : 0;
  soldier.strikesAt[unit] = 0;
  if (!isThere) {
    loseTarget(world, unit, profile);
  } else if (isWindingUp) {
    if (quarry.gap <= profile.range + FOLLOW_THROUGH + jostledLeeway) strike(world, unit);
  } else if (quarry.gap > profile.range + (isStanding ? LEEWAY + jostledLeeway : 0)) {
    chase(world, unit, profile, looks);
  } else {
    standAndFace(world, unit);
    if (tick < soldier.readyAt[unit]) return;
    if (quarry.unit !== NONE && quarry.gap < profile.leastRange) {
      if (mayChoose && looks) loseTarget(world, unit, profile);
      return;
    }
    soldier.readyAt[unit] = tick + profile.reloadTicks;
    soldier.strikesAt[unit] = tick + profile.windUpTicks;
  }
}

/** Units pick targets, close on them and strike. */
export function runCombat(world: MatchWorld): void {
  const { units, task, orders, soldier, body, tick } = world;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    const kind = orders.kind[task.order[unit]];
    if (kind > OrderKind.attack) continue;
    const looks = (body.id[unit] + tick) % LOOK_TICKS === 0 || world.path.setOutAt[unit] === tick;
    if (staysWaiting(world, unit)) continue;
    const profile = world.profileOf(unit);
    if (task.target[unit] !== NONE) {
      fight(world, unit, profile, looks);
      continue;
    }
    if (task.standOff[unit] > 0 && task.mode[unit] === Mode.moving) queueBehindFight(world, unit);
    if (!looks || !(kind === OrderKind.attack || isOnTheLookout(world, unit, profile))) continue;
    if (task.mode[unit] === Mode.moving) task.standOff[unit] = standOffOf(profile);
    if (kind === OrderKind.attack) hunt(world, unit, profile);
    else if (soldier.calmUntil[unit] <= tick) lookForTarget(world, unit, profile);
    if (task.target[unit] !== NONE && task.mode[unit] !== Mode.waiting) fight(world, unit, profile, false);
  }
}
