import { lengthOf, type Point } from '../../nav/geometry.ts';
import type { World } from '../state/world.ts';

/** Units this near to a leader share its route, or nearer than the square root of their area in a large order. */
const PARTY_RANGE = 14;
/** The work of seeing to one unit, in rows swept. */
const WORK_PER_UNIT = 2;

/** Units of one order and size class that start in one place, and so share a route. */
export interface Party {
  leader: number;
  members: number[];
  /** Of its largest member. */
  radius: number;
}

export function positionOf({ position }: World, unit: number): Point {
  return { x: position.x[unit], y: position.y[unit] };
}

export function centreOf({ position }: World, units: readonly number[]): Point {
  let x = 0;
  let y = 0;
  for (const unit of units) {
    x += position.x[unit];
    y += position.y[unit];
  }
  return { x: x / units.length, y: y / units.length };
}

function nearestTo({ position }: World, units: readonly number[], { x, y }: Point): number {
  let nearest = units[0];
  let least = Infinity;
  for (const unit of units) {
    const distance = lengthOf(position.x[unit] - x, position.y[unit] - y);
    if (distance < least) {
      least = distance;
      nearest = unit;
    }
  }
  return nearest;
}

function rangeOf({ orders, task }: World, unit: number): number {
  return Math.max(PARTY_RANGE, 1.2 * Math.sqrt(orders.area[task.order[unit]]));
}

/** Whether a unit is near enough to the start of a route, and on the same side of every wall, to take it. */
function canJoin(world: World, unit: number, start: Point): boolean {
  const x = world.position.x[unit];
  const y = world.position.y[unit];
  return (
    lengthOf(x - start.x, y - start.y) <= rangeOf(world, unit) &&
    world.surroundings.walls.sweep(x, y, start.x, start.y, world.body.radius[unit] / 2) === Infinity
  );
}

/** The party round the first of `waiting`, and the units that are left. */
export function formParty(world: World, waiting: readonly number[]): [party: Party, rest: number[]] {
  const { position, body, navigator, surroundings } = world;
  const { x, y } = position;
  const first = waiting[0];
  const range = rangeOf(world, first);
  const layer = navigator.layerFor(body.radius[first]);
  const isAlike = (unit: number): boolean =>
    body.tracesOnly[unit] === body.tracesOnly[first] &&
    (body.radius[unit] === body.radius[first] || navigator.layerFor(body.radius[unit]) === layer);
  const around = waiting.filter(
    (unit) => lengthOf(x[unit] - x[first], y[unit] - y[first]) <= 2 * range && isAlike(unit),
  );
  const leader = nearestTo(world, around, centreOf(world, around));
  const start = positionOf(world, leader);

  const party: Party = { leader, members: [], radius: 0 };
  const rest: number[] = [];
  for (const unit of waiting) {
    const joins = unit === leader || (isAlike(unit) && canJoin(world, unit, start));
    (joins ? party.members : rest).push(unit);
    if (joins) party.radius = Math.max(party.radius, body.radius[unit]);
  }
  surroundings.meter.work += WORK_PER_UNIT * waiting.length;
  return [party, rest];
}
