import { clamp, distanceBetween, lengthOf, type Point, pointBetween } from '../../nav/geometry.ts';
import { planRoute, type RoutePoint } from '../../nav/route-planner.ts';
import type { Space } from '../../nav/space/space.ts';
import type { World } from '../state/world.ts';
import { centreOf } from './party.ts';

/** A gathered group stands on this many times the area of its units. */
const GATHERED_AREA = 1.6;
/** A group is compact if it fits in a circle of this many times the area of its units, and this much wider. */
const COMPACT_AREA = 3.3;
const COMPACT_MARGIN = 0.6;
/** How far past the goal a crowd aims, as a share of the range that it gathers in. */
const OVERSHOOT = 0.35;
/** In rows swept. */
const WORK_PER_CELL = 8;

/** How far from a point, on foot, the ground holds a whole order. */
export function gatherRangeOf({ navigator, orders, surroundings }: World, order: number, { x, y }: Point): number {
  if (orders.members[order] === 1) return 0;
  const { width, height } = navigator.ground;
  const start = { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  let wanted = GATHERED_AREA * orders.area[order];
  let range = 0;
  surroundings.meter.work += WORK_PER_CELL * wanted;
  navigator
    .layerFor()
    .cellSearch(8)
    .flood(start, (cellX, cellY, distance) => {
      range = distance;
      if (surroundings.boulders.size === 0 || surroundings.scenery.fits(cellX + 0.5, cellY + 0.5, 0)) wanted--;
      return wanted <= 0;
    });
  return range;
}

/** A crowd piles up on the side that it comes from, so it aims a little past its goal to end up round it. */
export function overshoot(
  space: Space,
  points: readonly RoutePoint[],
  radius: number,
  gatherRange: number,
): readonly RoutePoint[] {
  const distance = OVERSHOOT * gatherRange;
  const end = points[points.length - 1];
  const before = points.findLast((point) => distanceBetween(point, end) > distance);
  if (before === undefined || points.some((point) => point.teleport)) return points;
  const beyond = pointBetween(end, before, -distance / distanceBetween(end, before));
  return space.isClear(end, beyond, radius) ? [...points, beyond] : points;
}

/** The shift that takes a whole, compact group to its goal in the shape that it has, if each member has a straight way. */
export function shiftOf(world: World, units: readonly number[], goal: Point): Point | undefined {
  const { orders, task, position, body, navigator } = world;
  const { x, y } = position;
  const order = task.order[units[0]];
  if (units.length === 1 || units.length !== orders.members[order]) return undefined;
  const centre = centreOf(world, units);
  const shift = { x: goal.x - centre.x, y: goal.y - centre.y };
  const reach = Math.sqrt((COMPACT_AREA * orders.area[order]) / Math.PI) + COMPACT_MARGIN;
  const space = world.spaceOf(units[0]);
  // Over slow ground or past teleporters, only a search can tell whether straight on is best.
  const isStraightBest = (): boolean =>
    navigator.ground.isUniform ||
    planRoute(navigator, space, centre, goal, body.radius[units[0]], {}).points.length === 2;
  const keepsShape =
    units.every((unit) => lengthOf(x[unit] - centre.x, y[unit] - centre.y) <= reach) &&
    space.fits(goal.x, goal.y, Math.min(reach / 2, 4)) &&
    units.every(
      (unit) =>
        space.sweep(x[unit], y[unit], x[unit] + shift.x, y[unit] + shift.y, body.radius[unit]) === Infinity &&
        space.sweep(goal.x, goal.y, x[unit] + shift.x, y[unit] + shift.y, 0) === Infinity,
    ) &&
    isStraightBest();
  return keepsShape ? shift : undefined;
}
