import type { Rect } from '../geometry.ts';
import type { RayGrid } from '../grid/ray-grid.ts';
import { lesser } from './metric.ts';

const LONGEST_SKIP = 255;
/** A cell's entry is a byte for each diagonal, then one for each straight ray: west, east, north and south. */
const ENTRY = 8;
const ACROSS_RAYS = 4;
const DOWN_RAYS = 6;
/** A ray's byte is the distance to its jump point, 0 if it meets a wall first, and this if it is too long to tell. */
export const LONG_RAY: number = 255;

export function quadrantOf(dx: number, dy: number): number {
  return ((dx + 1) >> 1) | (dy + 1);
}

/** The byte of a measured table for one of the eight ways out of a cell. */
export function jumpDistanceOf(steps: Uint8Array, cell: number, dx: number, dy: number): number {
  const ray = dy === 0 ? ACROSS_RAYS + ((dx + 1) >> 1) : DOWN_RAYS + ((dy + 1) >> 1);
  return steps[cell * ENTRY + (dx !== 0 && dy !== 0 ? quadrantOf(dx, dy) : ray)];
}

const lengthened = (ray: number): number => (ray === 0 || ray === LONG_RAY ? ray : ray + 1);

/** Cell by cell against one diagonal, so that each entry follows from the one a step further along it. */
function measureQuadrant({ blocked, rows, columns }: RayGrid, dx: number, dy: number, steps: Uint8Array): void {
  const { width, height } = blocked;
  const quadrant = quadrantOf(dx, dy);
  const acrossStops = dx > 0 ? rows.forward : rows.backward;
  const downStops = dy > 0 ? columns.forward : columns.backward;
  // Each has a spare entry at both ends. `onwards` is 0 for a wall, or else the entry of a cell that steps onto it.
  const hitsDown = new Uint8Array(width + 2);
  let onwards = new Uint8Array(width + 2);
  let lastOnwards = new Uint8Array(width + 2);
  for (let y = dy > 0 ? height - 1 : 0; y >= 0 && y < height; y -= dy) {
    let hitsAcross = 0;
    for (let x = dx > 0 ? width - 1 : 0; x >= 0 && x < width; x -= dx) {
      const i = x + 1;
      if (blocked.has(x, y)) {
        onwards[i] = 0;
        hitsDown[i] = 0;
        hitsAcross = 0;
        continue;
      }
      const skip = onwards[i + dx] !== 0 && lastOnwards[i] !== 0 ? lastOnwards[i + dx] : 0;
      const entry = (y * width + x) * ENTRY;
      steps[entry + quadrant] = skip;
      steps[entry + ACROSS_RAYS + (quadrant & 1)] = hitsAcross;
      steps[entry + DOWN_RAYS + (quadrant >> 1)] = hitsDown[i];
      onwards[i] = (hitsAcross | hitsDown[i]) !== 0 || skip === LONGEST_SKIP ? 1 : skip + 1;
      hitsAcross = acrossStops.has(x, y) ? 1 : lengthened(hitsAcross);
      hitsDown[i] = downStops.has(y, x) ? 1 : lengthened(hitsDown[i]);
    }
    [onwards, lastOnwards] = [lastOnwards, onwards];
  }
}

/** A diagonal's byte is the steps to the next cell from which a straight ray finds a jump point, or to its end. */
export function measureJumpDistances(rays: RayGrid): Uint8Array {
  const steps = new Uint8Array(rays.blocked.width * rays.blocked.height * ENTRY);
  for (const dy of [-1, 1]) for (const dx of [-1, 1]) measureQuadrant(rays, dx, dy, steps);
  return steps;
}

/** For each place on one axis and each way along it, the distance to the nearest edit. */
class EditedLines {
  readonly distances: Uint8Array;

  constructor(length: number) {
    this.distances = new Uint8Array(2 * length).fill(LONGEST_SKIP);
  }

  mark(first: number, last: number): void {
    const { distances } = this;
    for (
      let at = Math.max(first - LONGEST_SKIP, 0);
      at <= Math.min(last + LONGEST_SKIP, distances.length / 2 - 1);
      at++
    ) {
      if (at >= first) distances[2 * at] = Math.min(distances[2 * at], Math.max(at - last, 0));
      if (at <= last) distances[2 * at + 1] = Math.min(distances[2 * at + 1], Math.max(first - at, 0));
    }
  }
}

/**
 * The distances of JPS+, which let a scan skip the cells that have nothing to show. An edit can change what the
 * rays of its own rows and columns find and nothing else, so a scan walks those cell by cell, and no entry is rewritten.
 */
export class JumpDistances {
  private readonly steps: Uint8Array;
  private readonly width: number;
  private readonly editedColumns: EditedLines;
  private readonly editedRows: EditedLines;

  constructor(steps: Uint8Array, width: number, height: number) {
    this.steps = steps;
    this.width = width;
    this.editedColumns = new EditedLines(width);
    this.editedRows = new EditedLines(height);
  }

  noteEdit({ x, y, width, height }: Rect): void {
    this.editedColumns.mark(x - 1, x + width);
    this.editedRows.mark(y - 1, y + height);
  }

  /** How far to step: 0 where the diagonal ends, and -1 where an edit means that the grid must be asked. */
  from(x: number, y: number, dx: number, dy: number): number {
    const unedited = lesser(
      this.editedColumns.distances[2 * x + ((dx + 1) >> 1)],
      this.editedRows.distances[2 * y + ((dy + 1) >> 1)],
    );
    return unedited === 0 ? -1 : lesser(this.steps[(y * this.width + x) * ENTRY + quadrantOf(dx, dy)], unedited);
  }

  /** A ray's byte. In an edited row it is `LONG_RAY`. */
  across(x: number, y: number, step: number): number {
    return this.editedRows.distances[2 * y] === 0
      ? LONG_RAY
      : this.steps[(y * this.width + x) * ENTRY + ACROSS_RAYS + ((step + 1) >> 1)];
  }

  down(x: number, y: number, step: number): number {
    return this.editedColumns.distances[2 * x] === 0
      ? LONG_RAY
      : this.steps[(y * this.width + x) * ENTRY + DOWN_RAYS + ((step + 1) >> 1)];
  }
}
