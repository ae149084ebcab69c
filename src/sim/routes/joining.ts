import { distanceBetween, lengthOf, type Point } from '../../nav/geometry.ts';
import type { World } from '../state/world.ts';
import { crossingOf, dropRoute, gateRow, headFor, lastCursorOf } from './following.ts';
import { findWay } from './way-finding.ts';

/** A unit that joins a route heads for a gate at least this far ahead of it. */
const JOIN_AHEAD = 3;
/** In rows swept. */
const WORK_PER_MEMBER = 20;

function takeUp(world: World, unit: number, route: number, goalX: number, goalY: number): void {
  // A new route is no progress in itself, or a unit that keeps asking for one would never count as stuck.
  const stalls = world.path.stalls[unit];
  const stillChecks = world.path.stillChecks[unit];
  dropRoute(world, unit);
  world.path.stalls[unit] = stalls;
  world.path.stillChecks[unit] = stillChecks;
  world.routes.users[route]++;
  world.path.route[unit] = route;
  world.task.goalX[unit] = goalX;
  world.task.goalY[unit] = goalY;
  world.surroundings.meter.work += WORK_PER_MEMBER;
}

function joinLane(world: World, unit: number, route: number, lane: number): void {
  const { path, gates, routes, position } = world;
  const first = routes.firstGate[route];
  const end = first + routes.gateCount[route] - 1;
  takeUp(world, unit, route, gates.x[end], gates.y[end]);
  path.lane[unit] = lane;
  const x = position.x[unit];
  const y = position.y[unit];
  const farthest = lengthOf(gates.x[first] - x, gates.y[first] - y) + JOIN_AHEAD;
  let cursor = Math.min(1, lastCursorOf(world, unit));
  for (let row = first + cursor; row < end && gates.toGo[first] - gates.toGo[row] < farthest; row++, cursor++) {
    const ahead = (gates.x[row] - x) * gates.acrossY[row] - (gates.y[row] - y) * gates.acrossX[row];
    if (ahead >= JOIN_AHEAD * lengthOf(gates.acrossX[row], gates.acrossY[row])) break;
  }
  path.cursor[unit] = cursor - gates.teleport[gateRow(world, unit, cursor)];
  findWay(world, unit);
}

/** Spreads units over the lanes of a new route, from left to right as they stand. */
export function joinColumn(world: World, members: readonly number[], route: number, points: readonly Point[]): void {
  const { x, y } = world.position;
  const [start] = points;
  const ahead = points.find((point) => distanceBetween(point, start) > JOIN_AHEAD) ?? points[points.length - 1];
  const sides = members.map(
    (unit) => (y[unit] - start.y) * (ahead.x - start.x) - (x[unit] - start.x) * (ahead.y - start.y),
  );
  const leftToRight = [...members.keys()].sort((a, b) => sides[a] - sides[b] || a - b);
  for (let place = 0; place < members.length; place++)
    joinLane(world, members[leftToRight[place]], route, (place + 0.5) / members.length);
}

/** Sends each unit straight to its own place in the group. */
export function joinInShape(world: World, members: readonly number[], route: number, shift: Point): void {
  const { position, task } = world;
  for (const unit of members) {
    takeUp(world, unit, route, position.x[unit] + shift.x, position.y[unit] + shift.y);
    task.hasSlot[unit] = 1;
    headFor(world, unit, 1, crossingOf(world, unit, 1));
  }
}
