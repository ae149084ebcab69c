import { checkCell } from './checks.ts';
import type { Cell } from './geometry.ts';

export const MAX_MAP_SIDE: number = 65_536;
export const MAX_MAP_CELLS: number = 16_777_216;

/** A one-way jump that costs 1. A two-way pair is two of these. */
export interface Teleporter {
  from: Cell;
  to: Cell;
}

/** A map as plain data. Navigators and simulations copy it, so one map can serve many. */
export interface GridMap {
  readonly width: number;
  readonly height: number;
  /** 1 for a wall and 0 for ground, row by row. */
  readonly blocked: Uint8Array;
  /** What it costs to enter each cell, row by row. Absent where every cell costs 1. */
  readonly costs?: Float64Array;
  readonly teleporters?: readonly Teleporter[];
}

/** A map that cannot be read. The message names the line, where there is one, and the cause. */
export class MapError extends Error {
  override readonly name: string = 'MapError';
  /** Counted from 1. */
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : `Line ${line}: ${cause}`);
    this.line = line;
  }
}

export function checkMapSize(width: number, height: number, line?: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new MapError(`a map needs a whole width and height of at least 1, not ${width} × ${height}`, line);
  }
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE || width * height > MAX_MAP_CELLS) {
    throw new MapError(
      `${width} × ${height} is past the limit of ${MAX_MAP_SIDE} cells a side and ${MAX_MAP_CELLS} in all`,
      line,
    );
  }
}

/** For maps that were not made by this library. */
export function checkMap(map: GridMap): void {
  if (typeof map !== 'object' || map === null || !(map.blocked instanceof Uint8Array)) {
    throw new MapError('this is not a map; make one with parseMap');
  }
  const { width, height, blocked, costs, teleporters = [] } = map;
  checkMapSize(width, height);
  if (blocked.length !== width * height || (costs !== undefined && costs.length !== width * height)) {
    throw new MapError(`a ${width} × ${height} map needs ${width * height} entries in each of its arrays`);
  }
  const bad = costs?.findIndex((cost) => !(cost > 0 && cost < Infinity)) ?? -1;
  if (bad >= 0)
    throw new MapError(`the cost of cell (${bad % width}, ${Math.floor(bad / width)}) must be a finite number above 0`);
  for (const { from, to } of teleporters) {
    checkCell(from, map, 'the entrance of a teleporter');
    checkCell(to, map, 'the exit of a teleporter');
  }
}
