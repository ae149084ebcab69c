import type { Layout } from '../host/sandbox/frame.ts';
import { distanceBetween, distanceToRect } from '../nav/geometry.ts';
import { rectsOverlap } from '../nav/grid/rects.ts';
import type { Disc, GridMap, Point, Rect } from '../nav/index.ts';
import { squareAt } from '../sim/maps/footprints.ts';
import { isOpen } from '../sim/maps/ground.ts';
import type { Size } from './camera.ts';
import { cellAt } from './draft/strokes.ts';

export interface BuildingKind extends Size {
  /** Also names its drawing in `assets/props`. */
  name: string;
}

/** The simulation knows only rectangles, so each kind has a size of its own. Any other rectangle is a wall. */
export const BUILDING_KINDS: readonly BuildingKind[] = [
  { name: 'tower', width: 3, height: 3 },
  { name: 'hall', width: 6, height: 4 },
  { name: 'keep', width: 8, height: 8 },
];

export interface Site {
  map: GridMap;
  layout: Layout;
}

export function buildingKindOf(rect: Size): BuildingKind | undefined {
  return BUILDING_KINDS.find(({ width, height }) => width === rect.width && height === rect.height);
}

export function footprintAt({ width, height }: Size, centre: Point): Rect {
  return { x: Math.round(centre.x - width / 2), y: Math.round(centre.y - height / 2), width, height };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Why nothing can be built on these cells, or undefined if it can. */
export function buildingRefusal({ map, layout }: Site, rect: Rect): string | undefined {
  const right = rect.x + rect.width;
  const bottom = rect.y + rect.height;
  if (rect.x < 0 || rect.y < 0 || right > map.width || bottom > map.height) return 'Off the map';
  if (!isOpen(map, rect)) return 'A cliff is in the way';
  if (layout.buildings.some((other) => rectsOverlap(other, rect))) return 'A building is in the way';
  const touches = ({ x, y, radius }: Disc): boolean => distanceToRect(x, y, rect) < radius;
  return layout.obstacles.some(touches) ? 'A boulder is in the way' : undefined;
}

/** A boulder may lean on anything, so that it can close a gap, but its middle needs free ground. */
export function boulderRefusal({ map, layout }: Site, centre: Point): string | undefined {
  if (layout.obstacles.some((disc) => distanceBetween(disc, centre) < disc.radius)) return 'A boulder is in the way';
  return buildingRefusal({ map, layout: { ...layout, obstacles: [] } }, squareAt(cellAt(centre)));
}

/** The stretches of free ground along the row or the column that is nearest to a drag. */
export function wallRuns(site: Site, from: Point, to: Point): Rect[] {
  const axis = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'x' : 'y';
  const runs: Rect[] = [];
  let extending = false;
  for (let along = Math.floor(Math.min(from[axis], to[axis])); along <= Math.max(from[axis], to[axis]); along++) {
    const cell = squareAt({ ...cellAt(from), [axis]: along });
    const free = buildingRefusal(site, cell) === undefined;
    if (free && extending) runs[runs.length - 1][axis === 'x' ? 'width' : 'height']++;
    else if (free) runs.push(cell);
    extending = free;
  }
  return runs;
}
