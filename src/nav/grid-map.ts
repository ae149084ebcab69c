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
