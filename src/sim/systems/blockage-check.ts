import { lengthOf } from '../../nav/geometry.ts';
import { isInTightTraffic, lookForOncoming } from '../crowd/traffic.ts';
import { crossingOf, gatePointOf, gateRow, headFor, isAtEntrance, lastCursorOf } from '../routes/following.ts';
import { canSee, findWay } from '../routes/way-finding.ts';
import { Mode, Need, NONE, Touch } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { makeUrgent, unjam } from './unjam.ts';

const CHECK_TICKS: number = TICKS_PER_SECOND / 2;
/** A unit has stalled if its route has shrunk by less than this share of what it could walk between two checks. */
const LEAST_PROGRESS = 0.1;
/** It is jammed after this many checks in a row at which it has moved by less than that share. */
const STILL_CHECKS_IN_A_JAM = 6;
/** Or, if it keeps moving and gets nowhere, after each so many stalls. */
const STALLS_IN_A_JAM = 30;
/** A unit that gets on at less than this share of its speed tries a lane nearby, so that a queue fills its gate. */
const CRAWL = 0.4;
const LANE_CHANGE = 0.2;
/** In cells. */
const FARTHEST_AIM = 20;
const OVERRUN = 4;

/** Returns whether it has changed lanes. */
function noteProgress(world: World, unit: number): boolean {
  const { path, scratch, position, steering, routes, tick } = world;
  const walk = scratch.stride[unit] * CHECK_TICKS;
  const moved = lengthOf(position.x[unit] - path.checkedX[unit], position.y[unit] - path.checkedY[unit]);
  path.checkedX[unit] = position.x[unit];
  path.checkedY[unit] = position.y[unit];
  path.stillChecks[unit] = moved < LEAST_PROGRESS * walk ? path.stillChecks[unit] + 1 : 0;
  path.rootedChecks[unit] = moved < 2 * LEAST_PROGRESS * walk ? path.rootedChecks[unit] + 1 : 0;
  if (path.bestRemaining[unit] === Infinity && moved < CRAWL * walk) path.bestRemaining[unit] = scratch.remaining[unit];
  if (scratch.remaining[unit] < path.bestRemaining[unit] - LEAST_PROGRESS * walk) {
    path.bestRemaining[unit] = scratch.remaining[unit];
    path.stalls[unit] = 0;
    if (steering.urgentUntil[unit] > tick && (steering.touches[unit] & Touch.oncoming) !== 0) makeUrgent(world, unit);
  } else {
    const isBackingOut = tick - steering.pushedAt[unit] < 2 * CHECK_TICKS;
    const goesNowhere = ++path.stalls[unit] % STALLS_IN_A_JAM === 0 && !isBackingOut;
    if (goesNowhere || path.stillChecks[unit] >= STILL_CHECKS_IN_A_JAM) unjam(world, unit);
  }
  if (moved >= CRAWL * walk || routes.lineCount[path.route[unit]] === 0) return false;
  path.lane[unit] = 1 - Math.abs(1 - Math.abs(path.lane[unit] + LANE_CHANGE * (2 * world.random() - 1)));
  return true;
}

/** Whether the crowd has carried a unit a little way past its gate, where turning back would block everyone. */
function isPastGate(world: World, unit: number): boolean {
  const { gates, path, position } = world;
  const row = gateRow(world, unit, path.cursor[unit]);
  const last = gateRow(world, unit, lastCursorOf(world, unit));
  let next = row + 1;
  while (next < last && gates.toGo[next] === gates.toGo[row]) next++;
  if (next > last || gates.teleport[next] === 1) return false;
  const dx = position.x[unit] - gates.x[row];
  const dy = position.y[unit] - gates.y[row];
  return lengthOf(dx, dy) < OVERRUN && dx * (gates.x[next] - gates.x[row]) + dy * (gates.y[next] - gates.y[row]) > 0;
}

/** Aiming at a near gate draws a slowed crowd into a knot, so it aims at the next if that is in sight. */
function leaveQueue(world: World, unit: number): void {
  const { path, scratch } = world;
  while (isPastGate(world, unit)) path.cursor[unit]++;
  const next = path.cursor[unit] + 1;
  const isNear = scratch.remaining[unit] - path.beyondAim[unit] < FARTHEST_AIM && !isInTightTraffic(world, unit);
  if (
    isNear &&
    next < lastCursorOf(world, unit) &&
    !isAtEntrance(world, unit) &&
    canSee(world, unit, crossingOf(world, unit, next))
  ) {
    headFor(world, unit, next, crossingOf(world, unit, next));
  } else {
    findWay(world, unit);
  }
}

function checkWay(world: World, unit: number): void {
  const { path } = world;
  const isOnDetour = path.detour[unit] !== NONE;
  const aim = isOnDetour
    ? gatePointOf(world, world.routes.firstGate[path.detour[unit]] + path.detourCursor[unit])
    : crossingOf(world, unit, path.cursor[unit]);
  if (!canSee(world, unit, aim, true)) findWay(world, unit);
  else if (!isOnDetour) headFor(world, unit, path.cursor[unit], aim);
}

/** Every half second, each unit under way checks that it is getting on and that its way is clear. A tenth do each tick. */
export function checkBlockages(world: World): void {
  const { units, task, body, path, pathRequest, tick } = world;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (task.mode[unit] !== Mode.moving || (body.id[unit] + tick) % CHECK_TICKS !== 0 || path.route[unit] === NONE)
      continue;
    const changedLane = noteProgress(world, unit);
    if (pathRequest.need[unit] > Need.shortcut) continue;
    if ((world.steering.touches[unit] & Touch.queue) === 0) lookForOncoming(world, unit);
    if (changedLane) leaveQueue(world, unit);
    else checkWay(world, unit);
  }
}
