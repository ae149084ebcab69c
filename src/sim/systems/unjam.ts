import { distanceToLeg, type Point } from '../../nav/geometry.ts';
import { LEAST_URGENT_RANK } from '../crowd/right-of-way.ts';
import { sendOnErrand } from '../orders/group-orders.ts';
import { RoomFinder } from '../placement.ts';
import { positionOf } from '../routes/party.ts';
import { Mode, NONE, Touch } from '../state/components.ts';
import { OrderKind } from '../state/tables.ts';
import type { World } from '../state/world.ts';

/** How long a unit has the right of way before others get their turn. It keeps it while it gets on, and longer in an old jam. */
const URGENT_TICKS = 50;
/** The chance that a jammed unit acts at a check. By lot, the units of a jam take turns in ever new orders. */
const CHANCE = 0.2;
const RIVALS = 10;
/** Once force has failed, the chance that a friend at rest is asked to leave, against trying force again. */
const ERRAND_CHANCE = 0.75;
/** A unit that is in the way looks at this many places for one that is not. */
const MOST_PLACES = 400;
const MOST_SKIPPED_PLACES = 40;
/** A unit that has got no nearer for this many checks can call a retreat, and its mates join from the second number on. */
const DEADLOCK_STALLS = 50;
const RETREATING_STALLS = 16;
const RETREAT_CHANCE = 0.1;
const LONGEST_RETREAT = 140;
const TICKS_BETWEEN_RETREATS = 200;

export function makeUrgent({ steering, path, tick }: World, unit: number): void {
  if (steering.urgentUntil[unit] <= tick) steering.urgentFrom[unit] = tick;
  steering.urgentUntil[unit] = tick + URGENT_TICKS + Math.min(path.stalls[unit], URGENT_TICKS * 2);
}

/** A unit at rest that cannot be pushed on, because it is wedged or cornered, walks out to free ground instead. */
function askToLeave(world: World, blocker: number, unit: number): boolean {
  const { position, body, path, surroundings } = world;
  const here = positionOf(world, unit);
  const aim = { x: path.aimX[unit], y: path.aimY[unit] };
  const radius = body.radius[blocker];
  const passing = radius + body.radius[unit];
  const room = new RoomFinder(world);
  let spot: Point | undefined;
  let left = MOST_PLACES;
  // The nearest place may be one that it cannot get to, so each try passes over a different number.
  let toSkip = Math.floor(world.random() * world.random() * MOST_SKIPPED_PLACES);
  room.search({ x: position.x[blocker], y: position.y[blocker], radius }, (x, y) => {
    const isOutOfTheWay = distanceToLeg({ x, y }, here, aim) > passing + 1 && surroundings.scenery.fits(x, y, passing);
    if (isOutOfTheWay && room.isVacant(x, y, radius, 0)) spot = { x, y };
    return (spot?.x === x && spot.y === y && toSkip-- === 0) || --left === 0;
  });
  if (spot === undefined) return false;
  sendOnErrand(world, blocker, spot);
  // It takes over the jam, with the means that the jam has earned.
  path.stalls[blocker] = path.stalls[unit];
  makeUrgent(world, blocker);
  return true;
}

function isFreeToLeave({ task, orders }: World, unit: number): boolean {
  const kind = orders.kind[task.order[unit]];
  return (
    task.mode[unit] === Mode.idle &&
    task.waypoint[unit] === NONE &&
    kind !== OrderKind.follow &&
    kind < OrderKind.attack
  );
}

/** Where force has failed against oncoming units, one side walks back for a while: the other may have no room to. */
function breakDeadlock({ path, orders, task, steering, random, tick }: World, unit: number): void {
  const order = task.order[unit];
  const isLocked = path.stalls[unit] >= DEADLOCK_STALLS && (steering.touches[unit] & Touch.oncoming) !== 0;
  if (isLocked && tick > orders.retreatsUntil[order] + TICKS_BETWEEN_RETREATS && random() < RETREAT_CHANCE)
    orders.retreatsUntil[order] = tick + Math.min(path.stalls[unit], LONGEST_RETREAT);
}

export function isRetreating({ path, orders, task, tick }: World, unit: number): boolean {
  return path.stalls[unit] >= RETREATING_STALLS && orders.retreatsUntil[task.order[unit]] > tick;
}

/** For a unit that has stood for a while with a clear way ahead: other units are what holds it. */
export function unjam(world: World, unit: number): void {
  const { scratch, steering, task, random } = world;
  breakDeadlock(world, unit);
  const isWaitingItsTurn =
    (steering.touches[unit] & (Touch.queue | Touch.urgent)) !== 0 || steering.rank[unit] > LEAST_URGENT_RANK;
  // Many that act at once undo each other, so behind the front the chance is shared out over the group.
  const rivals =
    (steering.touches[unit] & Touch.leadingMate) === 0 ? 1 : 1 + world.orders.members[task.order[unit]] / RIVALS;
  const blocker = scratch.blocker[unit];
  // Friends at rest do not act in their turn, so against them there is nothing to wait for.
  if (isWaitingItsTurn || random() * rivals > (blocker === NONE ? CHANCE : 1)) return;
  const hasTriedForce = steering.urgentUntil[unit] > 0 && random() < ERRAND_CHANCE;
  const asks = hasTriedForce && blocker !== NONE && isFreeToLeave(world, blocker);
  if (!asks || !askToLeave(world, blocker, unit)) makeUrgent(world, unit);
}
