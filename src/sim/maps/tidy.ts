import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { squareAt } from './footprints.ts';
import { cellAt, cellsOf, groundForSquare, largestRegion } from './ground.ts';

export const Tile = { ground: 0, cliff: 1, wood: 2 } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/** Ground is nowhere narrower than this, so that the widest unit passes with room to spare. */
const NARROWEST_GROUND = 4;
/** Thinner cliffs look like scratches, and thinner woods have gaps between their trees. */
const THINNEST_MASS = 3;
const AROUND = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

/** 1 on every cell of the squares that have these top left cells. */
function cover({ width, blocked }: GridMap, corners: Iterable<number>, side: number): Uint8Array {
  const covered = new Uint8Array(blocked.length);
  for (const corner of corners)
    for (let row = 0; row < side; row++) covered.fill(1, corner + row * width, corner + row * width + side);
  return covered;
}

/** The tiles round a cell, clockwise. Outside the map is cliff. */
function tilesAround({ width, height, blocked }: GridMap, cell: number): number[] {
  return AROUND.map(([dx, dy]) => {
    const x = (cell % width) + dx;
    const y = Math.floor(cell / width) + dy;
    return x < 0 || y < 0 || x >= width || y >= height ? Tile.cliff : blocked[y * width + x];
  });
}

function clearThinMasses(tiles: GridMap): void {
  const masses = groundForSquare({ ...tiles, blocked: tiles.blocked.map((tile) => (tile ? 0 : 1)) }, THINNEST_MASS);
  const corners = [...masses.blocked.keys()].filter((cell) => masses.blocked[cell] === 0);
  const thick = cover(tiles, corners, THINNEST_MASS);
  tiles.blocked.set(tiles.blocked.map((tile, cell) => (thick[cell] ? tile : Tile.ground)));
}

function isPinch(tiles: GridMap, cell: number): boolean {
  const around = tilesAround(tiles, cell);
  return around.filter((tile, i) => tile === Tile.ground && around[(i + 1) % around.length] !== Tile.ground).length > 1;
}

/** Fills pockets, cracks and one-cell gaps with what is beside them, and says whether there were any. */
function fillNarrows(tiles: GridMap): boolean {
  const open = cover(tiles, largestRegion(groundForSquare(tiles, NARROWEST_GROUND)), NARROWEST_GROUND);
  const before = { ...tiles, blocked: tiles.blocked.slice() };
  const near = (cell: number): number[] => cellsOf(tiles, grownWithin(squareAt(cellAt(tiles, cell)), 1, tiles));
  const narrows: number[] = [];
  before.blocked.forEach((tile, cell) => {
    if (tile !== Tile.ground) return;
    if (!open[cell]) narrows.push(cell);
    else if (mayBePinch(before, cell) && isPinch(before, cell)) narrows.push(...near(cell));
  });
  for (const cell of narrows)
    tiles.blocked[cell] ||= tilesAround(before, cell).includes(Tile.wood) ? Tile.wood : Tile.cliff;
  return narrows.length > 0;
}

/** A cell of an open square can only be pinched across its corners, or beside the edge of the map. */
function mayBePinch({ width, blocked }: GridMap, cell: number): boolean {
  const [above, below] = [cell - width, cell + width];
  return (blocked[above - 1] | blocked[above + 1] | blocked[below - 1] | blocked[below + 1]) !== 0;
}

/** Leaves one stretch of roomy ground among thick masses. `blocked` holds tiles, and stays as symmetric as it was. */
export function tidy(tiles: GridMap): void {
  clearThinMasses(tiles);
  while (fillNarrows(tiles));
}
