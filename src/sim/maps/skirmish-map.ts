import type { Cell, Disc, GridMap } from '../../nav/index.ts';

export const MOST_PLAYERS: number = 4;

/** A map that a match can be played on, as plain data. */
export interface SkirmishMap {
  name: string;
  /** One sentence for the map picker. */
  about: string;
  /** The terrain alone: nothing that is listed below is marked in it. */
  grid: GridMap;
  /** The top left cell of each player's first keep. The first two are for a duel, and of four, 0 and 2 are neighbours. */
  starts: Cell[];
  /** The top left cell of each gold mine. */
  mines: Cell[];
  /** The cell in whose middle each stands. */
  trees: Cell[];
  boulders: Disc[];
}

export function bareMap(grid: GridMap, name: string): SkirmishMap {
  return { name, about: '', grid, starts: [], mines: [], trees: [], boulders: [] };
}

/** Whether it is terrain with nothing on it. */
export function isBare({ starts, mines, trees, boulders }: SkirmishMap): boolean {
  return starts.length + mines.length + trees.length + boulders.length === 0;
}
