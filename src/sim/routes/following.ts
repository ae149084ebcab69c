import { lengthOf, type Point } from '../../nav/geometry.ts';
import { Need, NONE } from '../state/components.ts';
import type { World } from '../state/world.ts';
import { releaseRoute } from './route-store.ts';

/** With oncoming traffic, lanes are squeezed into the part of a gate that is right of this. */
const RIGHT_HALF = 0.56;

/** A look for a shortcut can wait this long behind routes that are missing or blocked. */
const SHORTCUT_DELAY = 40;

export function requestRoute({ pathRequest, tick }: World, unit: number, need: Need): void {
  const since = need === Need.shortcut ? tick + SHORTCUT_DELAY : tick;
  if (pathRequest.need[unit] === Need.nothing || since < pathRequest.since[unit]) pathRequest.since[unit] = since;
  pathRequest.need[unit] = Math.max(pathRequest.need[unit], need);
}

export function requestRouteForAll(world: World, route: number, need: Need): void {
  for (const unit of world.units) if (world.path.route[unit] === route) requestRoute(world, unit, need);
}

/** The length of what is left of a unit's route. */
export function remainingOf({ path, position }: World, unit: number): number {
  return lengthOf(path.aimX[unit] - position.x[unit], path.aimY[unit] - position.y[unit]) + path.beyondAim[unit];
}

function dropDetour(world: World, unit: number): void {
  releaseRoute(world, world.path.detour[unit]);
  world.path.detour[unit] = NONE;
}

export function dropRoute(world: World, unit: number): void {
  const { path } = world;
  dropDetour(world, unit);
  releaseRoute(world, path.route[unit]);
  path.route[unit] = NONE;
  path.stalls[unit] = 0;
  path.stillChecks[unit] = 0;
  path.bestRemaining[unit] = Infinity;
  world.pathRequest.need[unit] = Need.nothing;
  world.task.hasSlot[unit] = 0;
}

export function lastCursorOf({ path, routes }: World, unit: number): number {
  return routes.gateCount[path.route[unit]] - 1;
}

export function gateRow({ path, routes }: World, unit: number, cursor: number): number {
  return routes.firstGate[path.route[unit]] + cursor;
}

/** Whether the gate that a unit is heading for is a teleporter's entrance. */
export function isAtEntrance(world: World, unit: number): boolean {
  const cursor = world.path.cursor[unit];
  return cursor < lastCursorOf(world, unit) && world.gates.teleport[gateRow(world, unit, cursor + 1)] === 1;
}

export function keepsRight(world: World, unit: number, cursor: number): boolean {
  return world.path.route[unit] !== NONE && world.gates.keepRightUntil[gateRow(world, unit, cursor)] > world.tick;
}

/** Where a unit crosses a gate of its route. The last gate stands for its own goal. The next call reuses the point. */
export function crossingOf(world: World, unit: number, cursor: number): Point {
  const { gates, path, task } = world;
  const row = gateRow(world, unit, cursor);
  const isLast = cursor === lastCursorOf(world, unit);
  const lane = path.lane[unit];
  const share = keepsRight(world, unit, cursor) ? RIGHT_HALF + (gates.rightmost[row] - RIGHT_HALF) * lane : lane;
  const { crossing } = world;
  crossing.x = isLast ? task.goalX[unit] : gates.leftX[row] + gates.acrossX[row] * share;
  crossing.y = isLast ? task.goalY[unit] : gates.leftY[row] + gates.acrossY[row] * share;
  return crossing;
}

/** The middle of a gate, in the same reused point. */
export function gatePointOf({ gates, crossing }: World, row: number): Point {
  crossing.x = gates.x[row];
  crossing.y = gates.y[row];
  return crossing;
}

/** The lane that passes through a point, or `otherwise` if none does: the edge lanes must not collect all strays. */
export function laneAt({ gates }: World, row: number, x: number, y: number, otherwise: number): number {
  const acrossX = gates.acrossX[row];
  const acrossY = gates.acrossY[row];
  const squared = acrossX * acrossX + acrossY * acrossY;
  const lane = ((x - gates.leftX[row]) * acrossX + (y - gates.leftY[row]) * acrossY) / squared;
  return squared > 0.25 && lane >= 0 && lane <= 1 ? lane : otherwise;
}

export function headFor(world: World, unit: number, cursor: number, { x, y }: Point): void {
  const { path } = world;
  dropDetour(world, unit);
  path.cursor[unit] = cursor;
  path.aimX[unit] = x;
  path.aimY[unit] = y;
  path.beyondAim[unit] = world.gates.toGo[gateRow(world, unit, cursor)];
}

export function headAlongDetour(world: World, unit: number, detourCursor: number): void {
  const { path, gates, routes } = world;
  const row = routes.firstGate[path.detour[unit]] + detourCursor;
  path.detourCursor[unit] = detourCursor;
  path.aimX[unit] = gates.x[row];
  path.aimY[unit] = gates.y[row];
  path.beyondAim[unit] = gates.toGo[row] + gates.toGo[gateRow(world, unit, path.cursor[unit])];
}
