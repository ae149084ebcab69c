import { RayGrid } from '../../nav/grid/ray-grid.ts';
import { NO_REGION } from '../../nav/grid/regions.ts';
import type { Navigator } from '../../nav/index.ts';
import { measureJumpDistances } from '../../nav/search/jump-distances.ts';
import type { OverlayName } from './scene.ts';

/** The widths in cells of the units that the clearance overlay tries. */
export const CLEARANCE_WIDTHS: readonly number[] = [1, 3, 5, 7, 9];
export const TOO_TIGHT: number = CLEARANCE_WIDTHS.length + 1;

/** One of the navigator's tables, read out for an overlay. */
export interface TableView {
  name: Exclude<OverlayName, 'none'>;
  /**
   * For each cell, 0 for nothing, or else: how many of `CLEARANCE_WIDTHS` fit, or `TOO_TIGHT` for the unit; its
   * region, counted from 1; or 1 for a jump point.
   */
  values: Uint32Array;
  /** The table of JPS+, as `jumpDistanceOf` reads it. */
  distances?: Uint8Array;
}

export function viewTable(navigator: Navigator, name: TableView['name'], radius: number): TableView {
  const { width, height, walls } = navigator.ground;
  const { blocked, regions } = navigator.layerFor(radius);
  const values = new Uint32Array(width * height);
  const fill = (valueAt: (x: number, y: number) => number): void => {
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) values[y * width + x] = walls.has(x, y) ? 0 : valueAt(x, y);
  };
  if (name === 'clearance') {
    const grids = CLEARANCE_WIDTHS.map((across) => navigator.layerFor(across / 2).blocked);
    fill((x, y) => (blocked.has(x, y) ? TOO_TIGHT : grids.findLastIndex((grid) => !grid.has(x, y)) + 1));
    return { name, values };
  }
  if (name === 'regions') {
    const numbers = new Map<number, number>([[NO_REGION, 0]]);
    fill((x, y) => {
      const region = regions.at(x, y);
      if (!numbers.has(region)) numbers.set(region, numbers.size);
      return numbers.get(region) ?? 0;
    });
    return { name, values };
  }
  const rays = new RayGrid(blocked, 'jump-points');
  const { rows, columns } = rays;
  const stopsRays = (x: number, y: number): boolean =>
    rows.forward.has(x, y) || rows.backward.has(x, y) || columns.forward.has(y, x) || columns.backward.has(y, x);
  fill((x, y) => Number(!blocked.has(x, y) && stopsRays(x, y)));
  return { name, values, distances: measureJumpDistances(rays) };
}
