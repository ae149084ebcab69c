import { distanceBetween, type Point, polylineLength } from '../../nav/geometry.ts';
import { planRoute, type Route } from '../../nav/route-planner.ts';
import { refine } from '../../nav/space/refinement.ts';
import { traceTo } from '../../nav/space/wall-tracing.ts';
import { Need, NONE } from '../state/components.ts';
import { Cause } from '../state/tables.ts';
import type { World } from '../state/world.ts';
import { columnGates } from './column.ts';
import { remainingOf, requestRoute } from './following.ts';
import { gatherRangeOf, overshoot, shiftOf } from './gathering.ts';
import { joinColumn, joinInShape } from './joining.ts';
import { centreOf, formParty, type Party, positionOf } from './party.ts';
import { lineEnd, lineRowAhead, readPoints, releaseRoute, storeRoute } from './route-store.ts';

/** A column's width over the square root of its units' area. Wider walks too far round corners; narrower queues there. */
const COLUMN_WIDTH = 0.8;
/** A route that tracing mends at no more than this extra length, in cells, needs no new search. */
const REPAIR_ALLOWANCE = 3;
/** How far outlines are followed, in cells: to mend a route, and by a unit that never searches. */
const REPAIR_TRACE = 10;
const BLIND_TRACE = 4000;
/** A shortcut must save this many cells, and this share of the way. */
const LEAST_SAVING = 2;
const LEAST_SAVED_SHARE = 0.02;
/** A group of this many aims past its goal. */
const LEAST_CROWD = 30;
/** Work that no sweep counts, in rows swept. */
const WORK_PER_ROUTE = 300;

/** What is left of the leader's route, traced round whatever now stands on it, if that costs little. */
function repairRoute(world: World, { leader, radius }: Party): Route | undefined {
  const { path, routes, pathRequest, task } = world;
  const old = path.route[leader];
  if (pathRequest.need[leader] !== Need.repair || old === NONE) return undefined;
  if (routes.endsShort[old] === 1 || task.hasSlot[leader] === 1) return undefined;
  const line = [
    positionOf(world, leader),
    ...readPoints(world, lineRowAhead(world, leader, remainingOf(world, leader)), lineEnd(world, old)),
  ];
  const space = world.spaceOf(leader);
  if (line.some((point) => 'teleport' in point) || !space.fits(task.goalX[leader], task.goalY[leader], radius))
    return undefined;
  if (routes.lineCount[old] === 0) line[line.length - 1] = { x: task.goalX[leader], y: task.goalY[leader] };
  const { outcome, points } = refine(space, line, { radius, limit: REPAIR_TRACE });
  const isCheap = outcome === 'reached' && polylineLength(points) <= polylineLength(line) + REPAIR_ALLOWANCE;
  return isCheap ? { status: 'found', points, coarse: [] } : undefined;
}

function findRoute(world: World, { leader, radius }: Party, goal: Point, isRough: boolean): Route {
  const space = world.spaceOf(leader);
  const start = positionOf(world, leader);
  if (world.body.tracesOnly[leader] === 0)
    return planRoute(world.navigator, space, start, goal, radius, { smooth: !isRough });
  const { outcome, points } = traceTo(space, start, goal, { radius, limit: BLIND_TRACE });
  return { status: outcome === 'reached' ? 'found' : 'nearest', points, coarse: [] };
}

/** Whether a party that was only looking for a shortcut is as well off with the route that it has. */
function gainsNothing(world: World, { leader, members }: Party, { points }: Route, goal: Point): boolean {
  const { pathRequest, routes, path, gates } = world;
  if (members.some((unit) => pathRequest.need[unit] !== Need.shortcut)) return false;
  const oldEnd = lineEnd(world, path.route[leader]) - 1;
  const shortfall =
    distanceBetween({ x: gates.x[oldEnd], y: gates.y[oldEnd] }, goal) -
    distanceBetween(points[points.length - 1], goal);
  if (routes.endsShort[path.route[leader]] === 1 && shortfall > 1e-6) return false;
  return polylineLength(points) * (1 + LEAST_SAVED_SHARE) + LEAST_SAVING > remainingOf(world, leader);
}

function marchInShape(world: World, units: readonly number[], goal: Point, shift: Point): void {
  const route = storeRoute(world, {
    line: [centreOf(world, units), goal],
    coarse: [],
    radius: units.reduce((most, unit) => Math.max(most, world.body.radius[unit]), 0),
    gatherRange: gatherRangeOf(world, world.task.order[units[0]], goal),
    endsShort: false,
    cause: Cause.order,
  });
  joinInShape(world, units, route, shift);
  releaseRoute(world, route);
}

function marchInColumn(world: World, { leader, members, radius }: Party, { status, points, coarse }: Route): void {
  const { orders, task, body, pathRequest, surroundings } = world;
  const order = task.order[leader];
  const isFirst = pathRequest.need[leader] === Need.firstRoute;
  const marchers = members.length;
  const gatherRange = gatherRangeOf(world, order, points[points.length - 1]);
  const isMainBody = body.tracesOnly[leader] === 0 && 2 * marchers > orders.members[order] && marchers >= LEAST_CROWD;
  const marched = isMainBody ? overshoot(world.spaceOf(leader), points, radius, gatherRange) : points;
  const width = COLUMN_WIDTH * Math.sqrt(Math.PI * marchers) * radius;
  const route = storeRoute(world, {
    line: points,
    column:
      marchers > 1 && body.tracesOnly[leader] === 0
        ? columnGates(surroundings.walls, marched, radius, width)
        : undefined,
    coarse,
    radius,
    gatherRange,
    endsShort: status === 'nearest',
    cause: isFirst ? Cause.order : Cause.replan,
  });
  joinColumn(world, members, route, marched);
  releaseRoute(world, route);
}

/** Gives a route to one party from the waiting units of an order, and returns those that still wait. */
export function planParty(world: World, waiting: readonly number[], isHurried: boolean): readonly number[] {
  const { orders, task, body, pathRequest, surroundings } = world;
  const order = task.order[waiting[0]];
  const goal = { x: orders.x[order], y: orders.y[order] };
  surroundings.meter.work += WORK_PER_ROUTE;
  const shift = pathRequest.need[waiting[0]] === Need.firstRoute ? shiftOf(world, waiting, goal) : undefined;
  if (shift !== undefined) {
    marchInShape(world, waiting, goal, shift);
    return [];
  }

  const [party, rest] = formParty(world, waiting);
  const { leader, radius } = party;
  const isRough = isHurried && party.members.length === 1 && pathRequest.need[leader] !== Need.shortcut;
  const route = repairRoute(world, party) ?? findRoute(world, party, goal, isRough);
  if (gainsNothing(world, party, route, goal)) {
    for (const unit of party.members) pathRequest.need[unit] = Need.nothing;
    return rest;
  }
  const endsFarOff = distanceBetween(route.points[route.points.length - 1], goal) > 2 * radius;
  if (endsFarOff && world.spaceOf(leader).hasObstacles()) {
    // A smaller member may fit a lane between obstacles that the largest does not.
    for (const unit of party.members) if (body.radius[unit] < radius) rest.push(unit);
    party.members = party.members.filter((unit) => body.radius[unit] === radius);
  }
  marchInColumn(world, party, route);
  if (isRough && route.coarse.length > 0) requestRoute(world, leader, Need.shortcut);
  return rest;
}
