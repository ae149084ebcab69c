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

/** The party round the first of `waiting`, and the units that are left. */
export function formParty(world: World, waiting: readonly number[]): [party: Party, rest: number[]] {
  const { position, body, navigator, orders, task, surroundings } = world;
  const { x, y } = position;
  const first = waiting[0];
  const range = Math.max(PARTY_RANGE, 1.2 * Math.sqrt(orders.area[task.order[first]]));
  const layer = navigator.layerFor(body.radius[first]);
  const isAlike = (unit: number): boolean =>
    body.radius[unit] === body.radius[first] || navigator.layerFor(body.radius[unit]) === layer;
  const isNear = (unit: number, other: number, reach: number): boolean =>
    lengthOf(x[unit] - x[other], y[unit] - y[other]) <= reach;
  const around = waiting.filter((unit) => isNear(unit, first, 2 * range) && isAlike(unit));
  const leader = nearestTo(world, around, centreOf(world, around));

  const party: Party = { leader, members: [], radius: 0 };
  const rest: number[] = [];
  for (const unit of waiting) {
    const joins =
      unit === leader ||
      (isNear(unit, leader, range) &&
        isAlike(unit) &&
        surroundings.walls.sweep(x[unit], y[unit], x[leader], y[leader], body.radius[unit] / 2) === Infinity);
    (joins ? party.members : rest).push(unit);
    if (joins) party.radius = Math.max(party.radius, body.radius[unit]);
  }
  surroundings.meter.work += WORK_PER_UNIT * waiting.length;
  return [party, rest];
}
