import { gateRow, keepsRight, requestRouteForAll } from '../routes/following.ts';
import { Mode, Need, NONE } from '../state/components.ts';
import type { World } from '../state/world.ts';

/** A column keeps right for this long, and this many cells along the route either way. */
const KEEP_RIGHT_TICKS = 80;
const KEEP_RIGHT_RANGE = 30;
const LEAST_ONCOMING_SHARE: number = 1 / 8;
/** In square cells. A smaller crowd is filtered through. */
const LEAST_AREA_TO_BREAK_RANKS = 25;

/** Headings with a lower cosine than this meet head-on. Streams that merely cross gain nothing by keeping right. */
const HEAD_ON = -0.75;
/** The front of a column looks for traffic up to this many cells ahead, to be out of its way before they touch. */
const LOOK_AHEAD = 20;
const LOOK_RADIUS = 1.5;
/** The share of a group that looks, times the square root of its size: a few for each file of the column. */
const LOOKOUTS = 6;
/** A column whose free ground reaches this far across its gate can move over without squeezing. */
const ROOM_TO_SWERVE = 1.3;

function isHeadOn({ task, path, position }: World, unit: number, other: number): boolean {
  if (task.mode[other] !== Mode.moving || task.order[other] === task.order[unit]) return false;
  const x = path.aimX[unit] - position.x[unit];
  const y = path.aimY[unit] - position.y[unit];
  const otherX = path.aimX[other] - position.x[other];
  const otherY = path.aimY[other] - position.y[other];
  return x * otherX + y * otherY < HEAD_ON * Math.sqrt((x * x + y * y) * (otherX * otherX + otherY * otherY));
}

/** Tells the column round a unit to keep right for a while. A few stray units are not worth that. */
export function warnOfOncoming(world: World, unit: number, other: number): void {
  const { path, routes, gates, orders, task, tick } = world;
  const route = path.route[unit];
  const oncomingArea = orders.area[task.order[other]];
  if (
    route === NONE ||
    !isHeadOn(world, unit, other) ||
    oncomingArea < LEAST_ONCOMING_SHARE * orders.area[task.order[unit]]
  )
    return;
  if (task.hasSlot[unit] === 1 && oncomingArea > LEAST_AREA_TO_BREAK_RANKS) {
    // A group that keeps its shape has no lanes to shift, so it forms a column.
    if (world.pathRequest.need[unit] !== Need.nothing) return;
    requestRouteForAll(world, route, Need.newSearch);
  }
  if (routes.lineCount[route] === 0) return;
  const first = routes.firstGate[route];
  const here = first + path.cursor[unit];
  if (gates.keepRightUntil[here] > tick + KEEP_RIGHT_TICKS / 2) return;
  for (let row = first; row < first + routes.gateCount[route]; row++) {
    if (Math.abs(gates.toGo[row] - gates.toGo[here]) < KEEP_RIGHT_RANGE)
      gates.keepRightUntil[row] = tick + KEEP_RIGHT_TICKS;
  }
}

export function lookForOncoming(world: World, unit: number): void {
  const { neighbours, position, steering, scratch, orders, task, surroundings } = world;
  const members = orders.members[task.order[unit]];
  if (members === 1) return;
  const lot = Math.imul(Math.imul(world.body.id[unit], 0x2c1b_3c6d) ^ world.tick, 0x297a_2d39);
  if ((lot >>> 24) * Math.sqrt(members) > 256 * LOOKOUTS) return;
  const distance = Math.min((((lot >>> 16) & 255) / 256) * LOOK_AHEAD, scratch.remaining[unit]);
  const x = position.x[unit] + steering.facingX[unit] * distance;
  const y = position.y[unit] + steering.facingY[unit] * distance;
  for (let i = neighbours.collect(x, y, LOOK_RADIUS) - 1; i >= 0; i--) {
    const other = neighbours.found[i];
    if (!isHeadOn(world, unit, other)) continue;
    if (surroundings.walls.sweep(position.x[unit], position.y[unit], x, y, 0) === Infinity)
      warnOfOncoming(world, unit, other);
    return;
  }
}

export function isInTightTraffic(world: World, unit: number): boolean {
  const cursor = world.path.cursor[unit];
  return keepsRight(world, unit, cursor) && world.gates.rightmost[gateRow(world, unit, cursor)] < ROOM_TO_SWERVE;
}
