import { clamp, distanceBetween, lengthOf, type Point, pointBetween, polylineLength } from '../../nav/geometry.ts';
import { planRoute, type Route, type RoutePoint } from '../../nav/route-planner.ts';
import { refine } from '../../nav/space/refinement.ts';
import type { Space } from '../../nav/space/space.ts';
import { Need, NONE } from '../state/components.ts';
import { Cause } from '../state/tables.ts';
import type { World } from '../state/world.ts';
import { columnGates } from './column.ts';
import { dropRoute, gateRow, headFor, lastCursorOf } from './following.ts';
import { centreOf, formParty, type Party } from './party.ts';
import { lineEnd, lineRowAhead, readPoints, releaseRoute, storeRoute } from './route-store.ts';
import { findWay } from './way-finding.ts';

/** A gathered group stands on this many times the area of its units. */
const GATHERED_AREA = 1.6;
/** A group is compact, and keeps its shape, if it fits in a circle of this many times the area of its units. */
const COMPACT_AREA = 3.3;
/** A column's width over the square root of its units' area. Wider walks too far round corners; narrower queues there. */
const COLUMN_WIDTH = 0.8;
/** A route that tracing mends at no more than this extra length, in cells, needs no new search. */
const REPAIR_ALLOWANCE = 3;
const REPAIR_TRACE = 10;
/** How far past the goal a group of at least `LEAST_CROWD` aims, as a share of the range that it gathers in. */
const OVERSHOOT = 0.35;
const LEAST_CROWD = 30;
/** A unit that joins a route heads for a gate at least this far ahead of it. */
const JOIN_AHEAD = 3;
/** Work, in rows swept, that no sweep counts. */
const WORK_PER_ROUTE = 500;
const WORK_PER_MEMBER = 20;
const WORK_PER_CELL = 6;

function positionOf({ position }: World, unit: number): Point {
  return { x: position.x[unit], y: position.y[unit] };
}

/** How far from a point, on foot, the ground holds a whole order. */
function gatherRangeOf({ navigator, orders, surroundings }: World, order: number, { x, y }: Point): number {
  if (orders.members[order] === 1) return 0;
  const layer = navigator.layerFor();
  const { width, height } = navigator.ground;
  const start = { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  let wanted = GATHERED_AREA * orders.area[order];
  let range = 0;
  surroundings.meter.work += WORK_PER_CELL * wanted;
  layer.cellSearch(8).flood(start, (cellX, cellY, distance) => {
    range = distance;
    if (surroundings.scenery.fits(cellX + 0.5, cellY + 0.5, 0)) wanted--;
    return wanted <= 0;
  });
  return range;
}

/** The shift that takes a compact group to its goal in formation, if every member has a straight way there. */
function shiftOf(world: World, units: readonly number[], goal: Point): Point | undefined {
  const { orders, task, position, body, surroundings, navigator } = world;
  const order = task.order[units[0]];
  if (units.length === 1 || units.length !== orders.members[order] || !navigator.ground.isUniform) return undefined;
  const centre = centreOf(world, units);
  const shift = { x: goal.x - centre.x, y: goal.y - centre.y };
  const reach = Math.sqrt((COMPACT_AREA * orders.area[order]) / Math.PI);
  const space = surroundings.spaceOf(body.player[units[0]]);
  const { x, y } = position;
  const keepsShape =
    units.every(
      (unit) => body.speed[unit] === body.speed[units[0]] && lengthOf(x[unit] - centre.x, y[unit] - centre.y) <= reach,
    ) &&
    space.fits(goal.x, goal.y, Math.min(reach / 2, 4)) &&
    units.every(
      (unit) =>
        space.sweep(x[unit], y[unit], x[unit] + shift.x, y[unit] + shift.y, body.radius[unit]) === Infinity &&
        space.sweep(goal.x, goal.y, x[unit] + shift.x, y[unit] + shift.y, 0) === Infinity,
    );
  return keepsShape ? shift : undefined;
}

function takeUp(world: World, unit: number, route: number, goal: Point): void {
  dropRoute(world, unit);
  world.routes.users[route]++;
  world.path.route[unit] = route;
  world.task.goalX[unit] = goal.x;
  world.task.goalY[unit] = goal.y;
  world.surroundings.meter.work += WORK_PER_MEMBER;
}

function marchInFormation(world: World, units: readonly number[], goal: Point, shift: Point, cause: number): void {
  const { position, task, body } = world;
  const route = storeRoute(world, {
    line: [centreOf(world, units), goal],
    coarse: [],
    radius: units.reduce((most, unit) => Math.max(most, body.radius[unit]), 0),
    gatherRange: gatherRangeOf(world, task.order[units[0]], goal),
    endsShort: false,
    cause,
  });
  for (const unit of units) {
    const slot = { x: position.x[unit] + shift.x, y: position.y[unit] + shift.y };
    takeUp(world, unit, route, slot);
    task.hasSlot[unit] = 1;
    headFor(world, unit, 1, slot.x, slot.y);
  }
  releaseRoute(world, route);
}

/** What is left of the leader's route, traced round whatever now stands on it, if that costs little. */
function repairRoute(world: World, { leader, radius }: Party): Route | undefined {
  const { path, routes, body, pathRequest, task } = world;
  const old = path.route[leader];
  if (
    pathRequest.need[leader] !== Need.repair ||
    old === NONE ||
    routes.endsShort[old] === 1 ||
    task.hasSlot[leader] === 1
  )
    return undefined;
  const line = [
    positionOf(world, leader),
    ...readPoints(world, lineRowAhead(world, leader), lineEnd(world, old) - 1),
    { x: task.goalX[leader], y: task.goalY[leader] },
  ];
  if (line.some((point) => 'teleport' in point)) return undefined;
  const { outcome, points } = refine(world.surroundings.spaceOf(body.player[leader]), line, {
    radius,
    limit: REPAIR_TRACE,
  });
  if (outcome !== 'reached' || polylineLength(points) > polylineLength(line) + REPAIR_ALLOWANCE) return undefined;
  return {
    status: 'found',
    points,
    coarse: [],
  };
}

/** A crowd piles up on the side that it comes from, so it aims a little past its goal to end up round it. */
function overshoot(
  space: Space,
  points: readonly RoutePoint[],
  radius: number,
  distance: number,
): readonly RoutePoint[] {
  const end = points[points.length - 1];
  const before = points.findLast((point) => distanceBetween(point, end) > distance);
  if (before === undefined || points.some((point) => point.teleport)) return points;
  const beyond = pointBetween(end, before, -distance / distanceBetween(end, before));
  return space.isClear(end, beyond, radius) ? [...points, beyond] : points;
}

/** Spreads the members over the lanes from left to right as they stand, and points each at a gate ahead of it. */
function joinColumn(world: World, { members }: Party, route: number, points: readonly Point[]): void {
  const { path, position, gates, body } = world;
  const [start] = points;
  const ahead = points.find((point) => distanceBetween(point, start) > JOIN_AHEAD) ?? points[points.length - 1];
  const sideOf = (unit: number): number =>
    (position.y[unit] - start.y) * (ahead.x - start.x) - (position.x[unit] - start.x) * (ahead.y - start.y);
  const leftToRight = members.toSorted((a, b) => sideOf(a) - sideOf(b) || body.id[a] - body.id[b]);
  leftToRight.forEach((unit, place) => {
    takeUp(world, unit, route, points[points.length - 1]);
    path.lane[unit] = (place + 0.5) / members.length;
    const isBehind = (row: number): boolean =>
      (gates.x[row] - position.x[unit]) * gates.acrossY[row] - (gates.y[row] - position.y[unit]) * gates.acrossX[row] <
        JOIN_AHEAD * lengthOf(gates.acrossX[row], gates.acrossY[row]) &&
      gates.toGo[gateRow(world, unit, 0)] - gates.toGo[row] <
        distanceBetween(start, positionOf(world, unit)) + JOIN_AHEAD;
    let cursor = Math.min(1, lastCursorOf(world, unit));
    while (cursor < lastCursorOf(world, unit) && isBehind(gateRow(world, unit, cursor))) cursor++;
    path.cursor[unit] = gates.teleport[gateRow(world, unit, cursor)] === 1 ? cursor - 1 : cursor;
    findWay(world, unit);
  });
}

/** Gives a route to one party from the waiting units of an order, and returns those that still wait. */
export function planParty(world: World, waiting: readonly number[]): number[] {
  const { orders, task, body, pathRequest, surroundings, navigator } = world;
  const order = task.order[waiting[0]];
  const goal = { x: orders.x[order], y: orders.y[order] };
  const cause = pathRequest.need[waiting[0]] === Need.firstRoute ? Cause.order : Cause.replan;
  surroundings.meter.work += WORK_PER_ROUTE;
  const shift = cause === Cause.order ? shiftOf(world, waiting, goal) : undefined;
  if (shift !== undefined) {
    marchInFormation(world, waiting, goal, shift, cause);
    return [];
  }

  const [party, rest] = formParty(world, waiting);
  const { leader, radius } = party;
  const space = surroundings.spaceOf(body.player[leader]);
  const { status, points, coarse } =
    repairRoute(world, party) ?? planRoute(navigator, space, positionOf(world, leader), goal, radius, {});
  const end = points[points.length - 1];
  if (distanceBetween(end, goal) > 2 * radius && space.hasObstacles()) {
    // A smaller member may fit a lane between obstacles that the largest does not.
    rest.push(...party.members.filter((unit) => body.radius[unit] < radius));
    party.members = party.members.filter((unit) => body.radius[unit] === radius);
  }
  const width = COLUMN_WIDTH * Math.sqrt(Math.PI * party.members.length) * radius;
  const gatherRange = gatherRangeOf(world, order, end);
  const isMainBody = 2 * party.members.length > orders.members[order] && party.members.length >= LEAST_CROWD;
  const marched = isMainBody ? overshoot(space, points, radius, OVERSHOOT * gatherRange) : points;
  const route = storeRoute(world, {
    line: points,
    column: party.members.length > 1 ? columnGates(surroundings.walls, marched, radius, width) : undefined,
    coarse,
    radius,
    gatherRange,
    endsShort: status === 'nearest',
    cause,
  });
  joinColumn(world, party, route, marched);
  releaseRoute(world, route);
  return rest;
}
