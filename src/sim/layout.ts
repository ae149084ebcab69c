import { type Disc, distanceToRect, lengthOf, type Rect } from '../nav/geometry.ts';
import { rectsOverlap } from '../nav/grid/rects.ts';
import { GRAZE } from '../nav/space/space.ts';
import { RoomFinder, relocate } from './placement.ts';
import { findWay } from './routes/way-finding.ts';
import { Mode } from './state/components.ts';
import type { World } from './state/world.ts';
import type { ObstacleView } from './types.ts';
import { stir } from './units.ts';

/** A unit that a new building only brushes, by less than this many cells, steps clear by itself. */
const BRUSHED = 0.001;

/** Ground that has just been closed or opened. Routes are reviewed against it in the same tick. */
export interface LayoutChange {
  area: Rect;
  isOpened: boolean;
}

function buildingAt({ buildings }: World, row: number): Rect {
  return { x: buildings.x[row], y: buildings.y[row], width: buildings.width[row], height: buildings.height[row] };
}

export function listBuildings(world: World): Rect[] {
  return Array.from({ length: world.tables.buildings.count }, (_, row) => buildingAt(world, row));
}

export function listObstacles({ obstacles, tables }: World): ObstacleView[] {
  const { id, x, y, radius } = obstacles;
  return Array.from({ length: tables.obstacles.count }, (_, row) => ({
    id: id[row],
    x: x[row],
    y: y[row],
    radius: radius[row],
  }));
}

function boxOf({ x, y, radius }: Disc): Rect {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function changed(world: World, area: Rect, isOpened: boolean): LayoutChange {
  world.globals.layoutVersion[0]++;
  return { area, isOpened };
}

/** Places are found before the thing is built, by walking over the old ground, so that nobody hops a wall. */
function buildAndEvict(
  world: World,
  area: Rect,
  distanceTo: (x: number, y: number) => number,
  build: () => void,
): LayoutChange {
  const { position, body, task, scratch } = world;
  const inTheWay: number[] = [];
  for (const unit of world.units) {
    const reach = body.radius[unit] + Math.max(scratch.headroom[unit], 0);
    if (position.x[unit] < area.x - reach || position.x[unit] > area.x + area.width + reach) continue;
    const gap = distanceTo(position.x[unit], position.y[unit]) - body.radius[unit];
    scratch.headroom[unit] = Math.min(scratch.headroom[unit], gap - GRAZE);
    if (gap < -BRUSHED) inTheWay.push(unit);
    else if (gap < 0) stir(world, unit);
  }
  const room = inTheWay.length > 0 ? new RoomFinder(world) : undefined;
  const discOf = (unit: number): Disc => ({ x: position.x[unit], y: position.y[unit], radius: body.radius[unit] });
  const spots = inTheWay.map((unit) => room?.findSpot(discOf(unit), (x, y) => distanceTo(x, y) >= body.radius[unit]));
  build();
  inTheWay.forEach((unit, i) => {
    // Where its whole room has been built over, any free ground will do.
    const spot = spots[i] ?? room?.findSpot(discOf(unit), () => true);
    if (spot !== undefined) relocate(world, unit, spot);
    if (task.mode[unit] === Mode.moving) findWay(world, unit);
  });
  return changed(world, area, false);
}

function appendBuilding(world: World, { x, y, width, height }: Rect): void {
  if (width <= 0 || height <= 0) return;
  const row = world.tables.buildings.append(1);
  const { buildings } = world;
  buildings.x[row] = x;
  buildings.y[row] = y;
  buildings.width[row] = width;
  buildings.height[row] = height;
}

export function placeBuilding(world: World, rect: Rect): LayoutChange {
  const distanceTo = (x: number, y: number): number => distanceToRect(x, y, rect);
  return buildAndEvict(world, rect, distanceTo, () => {
    appendBuilding(world, rect);
    world.navigator.setBlocked(rect, true);
  });
}

/** A building that is cleared in part lives on as the pieces that are left. */
export function clearGround(world: World, rect: Rect): LayoutChange {
  const { terrain, tables, navigator } = world;
  const right = rect.x + rect.width;
  const bottom = rect.y + rect.height;
  for (let row = tables.buildings.count - 1; row >= 0; row--) {
    const old = buildingAt(world, row);
    if (!rectsOverlap(old, rect)) continue;
    tables.buildings.removeRow(row);
    const y = Math.max(old.y, rect.y);
    const height = Math.min(old.y + old.height, bottom) - y;
    appendBuilding(world, { ...old, height: rect.y - old.y });
    appendBuilding(world, { ...old, y: bottom, height: old.y + old.height - bottom });
    appendBuilding(world, { x: old.x, y, width: rect.x - old.x, height });
    appendBuilding(world, { x: right, y, width: old.x + old.width - right, height });
  }
  let openedTerrain = false;
  for (let y = rect.y; y < bottom; y++) {
    const cells = terrain.blocked.subarray(y * navigator.ground.width + rect.x, y * navigator.ground.width + right);
    openedTerrain ||= cells.some((cell) => cell !== 0);
    cells.fill(0);
  }
  if (openedTerrain) world.globals.terrainVersion[0]++;
  navigator.setBlocked(rect, false);
  return changed(world, rect, true);
}

export function addObstacle(world: World, disc: Disc): LayoutChange {
  const { x, y, radius } = disc;
  return buildAndEvict(
    world,
    boxOf(disc),
    (otherX, otherY) => lengthOf(otherX - x, otherY - y) - radius,
    () => {
      const row = world.tables.obstacles.append(1);
      const { obstacles } = world;
      obstacles.id[row] = ++world.globals.lastObstacleId[0];
      obstacles.x[row] = x;
      obstacles.y[row] = y;
      obstacles.radius[row] = radius;
      world.surroundings.boulders.add({ id: obstacles.id[row], x, y, radius });
    },
  );
}

export function removeObstacle(world: World, id: number): LayoutChange | undefined {
  const obstacle = world.surroundings.boulders.remove(id);
  if (obstacle === undefined) return undefined;
  world.tables.obstacles.removeRow(world.obstacles.id.indexOf(id));
  return changed(world, boxOf(obstacle), true);
}
