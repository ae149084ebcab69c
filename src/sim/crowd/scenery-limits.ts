import { clamp, lengthOf } from '../../nav/geometry.ts';
import { greater, lesser } from '../../nav/search/metric.ts';
import type { Obstacle } from '../../nav/space/obstacle-set.ts';
import { GRAZE } from '../../nav/space/space.ts';
import type { World } from '../state/world.ts';
import type { StepLimits } from './step-limits.ts';

/** How far past its step a unit looks for scenery. It need not look again until it has walked that far. */
const LOOK_ROUND = 1.5;

/** Takes the way from a shape to the unit in the normal of `limits`, and the least distance between them in `rule`. */
function heedShape({ scratch }: World, unit: number, limits: StepLimits): void {
  const distance = lengthOf(limits.normalX, limits.normalY);
  const gap = distance - limits.rule + GRAZE / 2;
  if (gap - GRAZE < scratch.headroom[unit]) scratch.headroom[unit] = gap - GRAZE;
  if (gap >= limits.stride || distance === 0) return;
  limits.normalX /= distance;
  limits.normalY /= distance;
  limits.wish = -gap;
  limits.rule = Math.min(-gap, 0);
  limits.rank = Infinity;
  limits.add();
}

function heedWall(world: World, unit: number, column: number, row: number, limits: StepLimits): void {
  const x = world.position.x[unit];
  const y = world.position.y[unit];
  limits.normalX = x - clamp(x, column, column + 1);
  limits.normalY = y - clamp(y, row, row + 1);
  limits.rule = world.body.radius[unit];
  heedShape(world, unit, limits);
}

/**
 * Keeps a step out of walls and boulders. Each is convex, so staying behind the tangent at its nearest point is enough,
 * at any speed.
 */
export function addSceneryLimits(world: World, unit: number, limits: StepLimits, boulders: Obstacle[]): void {
  const { walls, width, height } = world.navigator.ground;
  const x = world.position.x[unit];
  const y = world.position.y[unit];
  const column = x | 0;
  const ownRow = y | 0;
  const range = world.body.radius[unit] + limits.stride + LOOK_ROUND;
  const first = greater(Math.floor(x - range) | 0, -1);
  const last = lesser((x + range) | 0, width);
  world.scratch.headroom[unit] = limits.stride + LOOK_ROUND;
  for (
    let row = greater(Math.floor(y - range) | 0, -1), lastRow = lesser((y + range) | 0, height);
    row <= lastRow;
    row++
  ) {
    if (walls.find(true, first, last, row) > last) continue;
    const right = walls.nextSet(column, row);
    const left = walls.previousSet(column, row);
    // A corner that is part of a flat wall is covered by the row nearer to the unit, and would only make it stumble.
    const nearerRow = row < ownRow ? row + 1 : row - 1;
    if (right === column || row === ownRow || !walls.has(right, nearerRow)) heedWall(world, unit, right, row, limits);
    if (left !== right && (row === ownRow || !walls.has(left, nearerRow))) heedWall(world, unit, left, row, limits);
  }
  if (world.surroundings.boulders.size === 0) return;
  boulders.length = 0;
  world.surroundings.boulders.collectNear(x, y, range, boulders);
  for (const boulder of boulders) {
    limits.normalX = x - boulder.x;
    limits.normalY = y - boulder.y;
    limits.rule = world.body.radius[unit] + boulder.radius;
    heedShape(world, unit, limits);
  }
}
