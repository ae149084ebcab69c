import { distanceBetween, type Point, type Rect } from '../../nav/geometry.ts';
import type { MatchWorld } from './state/match-world.ts';

/** Ground of fewer cells than this is a pocket, in which nobody should be left. */
const POCKET_CELLS = 120;
const CLEARANCE = 0.05;

export function isInPocket({ navigator }: MatchWorld, point: Point, radius: number): boolean {
  const layer = navigator.layerFor(radius);
  const cell = layer.cellAt(point);
  if (layer.blocked.has(cell.x, cell.y)) return true;
  const { width, height } = navigator.ground;
  let left = Math.min(POCKET_CELLS, (width * height) >> 4);
  return layer.cellSearch(8).flood(cell, () => --left <= 0) === undefined;
}

/** The places against a square building where a unit fits, the nearest to a point first. */
export function doorsOf({ surroundings }: MatchWorld, rect: Rect, radius: number, towards: Point): Point[] {
  const out = Math.ceil(2 * (radius + CLEARANCE)) / 2;
  const doors: Point[] = [];
  for (let along = -out; along < rect.width + out; along++) {
    const back = rect.width - along;
    doors.push(
      { x: rect.x + along, y: rect.y - out },
      { x: rect.x + rect.width + out, y: rect.y + along },
      { x: rect.x + back, y: rect.y + rect.height + out },
      { x: rect.x - out, y: rect.y + back },
    );
  }
  return doors
    .filter(({ x, y }) => surroundings.scenery.fits(x, y, radius))
    .sort((a, b) => distanceBetween(a, towards) - distanceBetween(b, towards) || a.y - b.y || a.x - b.x);
}

/** The best of those that leads out into the open. */
export function openDoorOf(world: MatchWorld, rect: Rect, radius: number, towards: Point): Point | undefined {
  return doorsOf(world, rect, radius, towards).find((door) => !isInPocket(world, door, radius));
}
