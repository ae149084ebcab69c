import type { Rect } from '../geometry.ts';
import type { BitGrid } from './bit-grid.ts';

/**
 * How a disc sits on the grid. One that spans an odd number of cells stands on cell centres, and one that spans an
 * even number on the corner below and right of its cell, so that each passes the narrowest gap that it fits.
 */
export interface Footprint {
  /** Equal for all radii that fit in the same places. */
  readonly key: string;
  /** 1 if it stands on corners, else 0. */
  readonly even: number;
  /** Add this to a cell's x and y to get the disc's centre. */
  readonly offset: number;
  /** A wall `row` rows away keeps the disc out of `reach[row]` more columns on each side. */
  readonly reach: readonly number[];
}

export function footprintOf(radius: number): Footprint {
  const even = radius > 0.5 ? 1 - (Math.ceil(2 * radius) % 2) : 0;
  const gap = (cells: number): number => (even ? cells : Math.max(cells - 0.5, 0));
  const limit = Math.max(radius * radius, 0.25);
  const reach: number[] = [];
  for (let row = 0, columns = Math.ceil(radius) + 1; gap(row) * gap(row) < limit; row++) {
    while (gap(columns) * gap(columns) + gap(row) * gap(row) >= limit) columns--;
    reach.push(columns);
  }
  return { key: `${even}:${reach}`, even, offset: even ? 1 : 0.5, reach };
}

/** How many cells away a wall can still keep the disc out. */
export function marginOf({ reach, even }: Footprint): number {
  return reach.length - 1 + even;
}

/** Rewrites `area` of `blocked` with the places where the disc would touch a wall. */
export function markClearance(walls: BitGrid, footprint: Footprint, blocked: BitGrid, area: Rect): void {
  const { reach, even } = footprint;
  const margin = marginOf(footprint);
  const right = area.x + area.width;
  const bottom = area.y + area.height;
  let wallY = 0;
  const stamp = (from: number, to: number): void => {
    const lastY = Math.min(wallY + reach.length, bottom);
    for (let y = Math.max(wallY - margin, area.y); y < lastY; y++) {
      const columns = reach[y >= wallY ? y - wallY : wallY - y - even];
      const first = Math.max(from - columns - even, area.x);
      const end = Math.min(to + columns, right);
      if (first < end) blocked.fillRun(y, first, end, true);
    }
  };
  blocked.fill(area, false);
  for (wallY = Math.max(area.y - margin, -1); wallY <= Math.min(bottom - 1 + margin, walls.height); wallY++) {
    walls.forEachRun(true, Math.max(area.x - margin, -1), Math.min(right - 1 + margin, walls.width), wallY, stamp);
  }
}
