import type { Cell } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { KEEP_SIZE, keepAt } from './footprints.ts';
import { cellAt, groundForSquare, indexOfCell, mightCut } from './ground.ts';
import { withTeleportersBlocked } from './settlement.ts';

/** How far round a keep its base reaches. */
const BASE_REACH = 16;
/** Larger maps are sampled, to about this many sites. */
const MOST_SITES = 20_000;

/** The top left cell of a place for a keep. */
export interface Site extends Cell {
  /** The ground round it, as a share of that round the roomiest site. */
  room: number;
}

/** Entry (x, y) of a table one wider and higher than the map counts the given cells above and to the left of it. */
function summedArea({ width, height }: GridMap, cells: Int32Array): Int32Array {
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (const cell of cells) sums[cell + Math.floor(cell / width) + stride + 1] = 1;
  for (let y = 1; y <= height; y++)
    for (let i = y * stride + 1; i < (y + 1) * stride; i++)
      sums[i] += sums[i - 1] + sums[i - stride] - sums[i - stride - 1];
  return sums;
}

/** Where in a region a keep fits with a lane all round it, or on tight ground, with a way past it. */
export function findSites(grid: GridMap, region: Int32Array, lane: number): Site[] {
  const ground = withTeleportersBlocked(grid);
  const margin = lane > 1 ? lane : 0;
  const plots = groundForSquare(ground, KEEP_SIZE + 2 * margin);
  const fitting = region.filter((cell) => plots.blocked[cell] === 0);
  const every = Math.ceil(fitting.length / MOST_SITES);
  const sums = summedArea(grid, region);
  const table = { ...grid, width: grid.width + 1 };
  const sumAt = (x: number, y: number): number => sums[indexOfCell(table, { x, y })];

  const sites: Site[] = [];
  let most = 0;
  for (let i = 0; i < fitting.length; i += every) {
    const corner = cellAt(grid, fitting[i]);
    const keep = keepAt({ x: corner.x + margin, y: corner.y + margin });
    if (margin === 0 && mightCut(ground, keep, lane)) continue;
    const { x, y, width, height } = grownWithin(keep, BASE_REACH, grid);
    const room = sumAt(x + width, y + height) - sumAt(x, y + height) - sumAt(x + width, y) + sumAt(x, y);
    sites.push({ x: keep.x, y: keep.y, room });
    most = Math.max(most, room);
  }
  for (const site of sites) site.room /= most;
  return sites;
}
