import { type Cell, distanceBetween, type Rect } from '../../nav/geometry.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { bestOf } from './best.ts';

export const UNREACHED: number = -1;

export function cellAt({ width }: GridMap, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

export function indexOfCell({ width }: GridMap, { x, y }: Cell): number {
  return y * width + x;
}

/** The indices of a rectangle that lies on the map. */
export function cellsOf({ width }: GridMap, rect: Rect): number[] {
  const cells: number[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y++)
    for (let x = rect.x; x < rect.x + rect.width; x++) cells.push(y * width + x);
  return cells;
}

/** Whether a rectangle is on the map and all ground. */
export function isOpen({ width, height, blocked }: GridMap, rect: Rect): boolean {
  if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > width || rect.y + rect.height > height) return false;
  for (let y = rect.y; y < rect.y + rect.height; y++)
    for (let x = rect.x; x < rect.x + rect.width; x++) if (blocked[y * width + x] !== 0) return false;
  return true;
}

/** The map as a square of this side finds it: ground wherever its top left cell can be. */
export function groundForSquare({ width, height, blocked }: GridMap, side: number): GridMap {
  const tight = new Uint8Array(blocked.length).fill(1);
  const wideRowsBelow = new Int32Array(width);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = width - 1, run = 0; x >= 0; x--) {
      run = blocked[y * width + x] === 0 ? run + 1 : 0;
      wideRowsBelow[x] = run >= side ? wideRowsBelow[x] + 1 : 0;
      if (wideRowsBelow[x] >= side) tight[y * width + x] = 0;
    }
  }
  return { width, height, blocked: tight };
}

export interface Walk {
  /** By cell: how many straight steps it is from the nearest source, or UNREACHED. */
  steps: Int32Array;
  /** The cells that were reached, nearest first. */
  cells: Int32Array;
}

/** Floods on from the sources, over cells that are still UNREACHED, and returns how many cells it put in the queue. */
function flood({ width, blocked }: GridMap, sources: number[], limit: number, { steps, cells }: Walk): number {
  let end = 0;
  const visit = (cell: number, count: number): void => {
    if (steps[cell] !== UNREACHED || (blocked[cell] !== 0 && count > 0)) return;
    steps[cell] = count;
    cells[end++] = cell;
  };
  for (const cell of sources) visit(cell, 0);
  for (let next = 0; next < end && steps[cells[next]] < limit; next++) {
    const cell = cells[next];
    const x = cell % width;
    const count = steps[cell] + 1;
    if (x > 0) visit(cell - 1, count);
    if (x < width - 1) visit(cell + 1, count);
    if (cell >= width) visit(cell - width, count);
    if (cell + width < steps.length) visit(cell + width, count);
  }
  return end;
}

function emptyWalk({ blocked }: GridMap): Walk {
  return { steps: new Int32Array(blocked.length).fill(UNREACHED), cells: new Int32Array(blocked.length) };
}

/** Walks outwards from a rectangle, which may itself be blocked. Teleporters are not taken. */
export function walkFrom(map: GridMap, source: Rect, limit: number = Infinity): Walk {
  const walk = emptyWalk(map);
  return { steps: walk.steps, cells: walk.cells.subarray(0, flood(map, cellsOf(map, source), limit, walk)) };
}

/** A shortest way from a cell that a walk reached back to its source, as straight as the ground allows. */
export function wayBack(map: GridMap, steps: Int32Array, from: Cell, source: Cell): Cell[] {
  const way = [from];
  for (let cell = indexOfCell(map, from); steps[cell] > 0; ) {
    const nearer = steps[cell] - 1;
    const sides = [cell - 1, cell + 1, cell - map.width, cell + map.width].filter(
      (side) => steps[side] === nearer && distanceBetween(cellAt(map, side), way[way.length - 1]) === 1,
    );
    cell = bestOf(sides, (side) => -distanceBetween(cellAt(map, side), source)) as number;
    way.push(cellAt(map, cell));
  }
  return way;
}

/** The cells of each stretch of connected ground. */
export function* regionsOf(map: GridMap): Generator<Int32Array> {
  const { steps, cells } = emptyWalk(map);
  for (let seed = 0, end = 0; seed < steps.length; seed++) {
    if (map.blocked[seed] !== 0 || steps[seed] !== UNREACHED) continue;
    const start = end;
    end += flood(map, [seed], Infinity, { steps, cells: cells.subarray(start) });
    yield cells.subarray(start, end);
  }
}

export function largestRegion(map: GridMap): Int32Array {
  return bestOf(regionsOf(map), (region) => region.length) ?? new Int32Array(0);
}

/** Whether blocking a rectangle might part the ground for a square of this side: the way round it is in pieces. */
export function mightCut(map: GridMap, rect: Rect, side: number): boolean {
  const [left, top, right, bottom] = [rect.x - side, rect.y - side, rect.x + rect.width, rect.y + rect.height];
  const square = { x: left, y: top, width: side, height: side };
  let pieces = 0;
  let wasOpen = isOpen(map, square);
  do {
    if (square.y === top && square.x < right) square.x++;
    else if (square.x === right && square.y < bottom) square.y++;
    else if (square.x > left) square.x--;
    else square.y--;
    const open = isOpen(map, square);
    if (open && !wasOpen) pieces++;
    wasOpen = open;
  } while (square.x !== left || square.y !== top);
  return pieces > 1;
}
