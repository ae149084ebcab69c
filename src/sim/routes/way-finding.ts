import { lengthOf, type Point } from '../../nav/geometry.ts';
import { refine } from '../../nav/space/refinement.ts';
import { Need, NONE } from '../state/components.ts';
import { Cause } from '../state/tables.ts';
import type { World } from '../state/world.ts';
import {
  crossingOf,
  gatePointOf,
  gateRow,
  headAlongDetour,
  headFor,
  laneAt,
  lastCursorOf,
  requestRoute,
} from './following.ts';
import { storeRoute } from './route-store.ts';

/** How far each side of an outline is followed, in cells: first for the unit's own lane, then for the route itself. */
const LOCAL_TRACE = 6;
const WIDE_TRACE = 16;
/** A unit that is getting on looks ahead with this share of its radius: it slides past what it would only brush. */
const BRUSHING = 0.75;
/** A brief look is this many seconds of walking long. Buildings farther on are seen to when they are placed. */
const LOOK_SECONDS = 2.5;
/** Gates that are built over are skipped, up to this many. */
const MOST_SKIPPED_GATES = 6;
const NEAREST_TRACED_GATE = 7;

/** Whether a unit has a clear way to a point, or with `isBrief` for as far as it walks in the next few seconds. */
export function canSee(world: World, unit: number, to: Point, isBrief: boolean = false): boolean {
  const { body, position, path } = world;
  const space = world.spaceOf(unit);
  const dx = to.x - position.x[unit];
  const dy = to.y - position.y[unit];
  const share = isBrief ? Math.min((LOOK_SECONDS * body.speed[unit] + 1) / lengthOf(dx, dy), 1) : 1;
  space.x = position.x[unit];
  space.y = position.y[unit];
  space.dx = dx * share;
  space.dy = dy * share;
  space.radius = body.radius[unit] * (path.stalls[unit] === 0 ? BRUSHING : 1);
  return space.isSweepClear();
}

/** Sends a unit to a point of a gate: straight if it can, or else by a traced detour. */
function tryFor(world: World, unit: number, cursor: number, target: Point, limit: number): boolean {
  const { body, position, path } = world;
  if (canSee(world, unit, target)) {
    headFor(world, unit, cursor, target);
    return true;
  }
  const radius = body.radius[unit];
  const here = { x: position.x[unit], y: position.y[unit] };
  const trace = refine(world.spaceOf(unit), [here, target], {
    radius,
    limit: limit + 2 * radius,
  });
  if (trace.outcome !== 'reached') return false;
  headFor(world, unit, cursor, target);
  path.detour[unit] = storeRoute(world, {
    line: trace.points,
    coarse: [],
    radius,
    gatherRange: 0,
    endsShort: false,
    cause: Cause.detour,
  });
  headAlongDetour(world, unit, 1);
  return true;
}

/** Tries the first gate from the cursor on whose point is not covered. A teleporter's entrance is never skipped. */
function tryGates(world: World, unit: number, pointOf: typeof crossingOf, limit: number): boolean {
  const { body, path, gates, position } = world;
  const space = world.spaceOf(unit);
  const last = Math.min(path.cursor[unit] + MOST_SKIPPED_GATES, lastCursorOf(world, unit));
  for (let cursor = path.cursor[unit]; cursor <= last; cursor++) {
    if (cursor > path.cursor[unit] && gates.teleport[gateRow(world, unit, cursor)] === 1) break;
    const point = pointOf(world, unit, cursor);
    if (!space.fits(point.x, point.y, body.radius[unit])) continue;
    // Going round a boulder to touch a gate just behind it would be a loop for nothing.
    const isHiddenNearby =
      limit === LOCAL_TRACE &&
      cursor < last &&
      gates.teleport[gateRow(world, unit, cursor + 1)] === 0 &&
      lengthOf(point.x - position.x[unit], point.y - position.y[unit]) < NEAREST_TRACED_GATE &&
      !canSee(world, unit, point) &&
      space.hitObstacle !== undefined;
    if (!isHiddenNearby) return tryFor(world, unit, cursor, point, limit);
  }
  return false;
}

function middleOf(world: World, unit: number, cursor: number): Point {
  if (cursor === lastCursorOf(world, unit)) return crossingOf(world, unit, cursor);
  return gatePointOf(world, gateRow(world, unit, cursor));
}

/** Finds a unit a way to its next gate, by ever dearer means: a local trace, a wider one, then a new search. */
export function findWay(world: World, unit: number): void {
  const { path } = world;
  if (path.route[unit] === NONE) return;
  if (tryGates(world, unit, crossingOf, LOCAL_TRACE)) return;
  if (tryGates(world, unit, middleOf, WIDE_TRACE)) {
    const { x, y } = middleOf(world, unit, path.cursor[unit]);
    path.lane[unit] = laneAt(world, gateRow(world, unit, path.cursor[unit]), x, y, path.lane[unit]);
    return;
  }
  headFor(world, unit, path.cursor[unit], crossingOf(world, unit, path.cursor[unit]));
  requestRoute(world, unit, Need.newSearch);
}
