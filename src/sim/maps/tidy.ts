import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { squareAt } from './footprints.ts';
import { cellAt, cellsOf, groundForSquare, largestRegion, regionsOf } from './ground.ts';

export const Tile = { ground: 0, cliff: 1, wood: 2 } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/** Ground is nowhere narrower than this, so that the widest unit passes with room to spare. */
const NARROWEST_GROUND = 4;
/** Thinner cliffs look like scratches, and thinner woods have gaps between their trees. */
const THINNEST_MASS = 3;
/** In cells. */
const SMALLEST_MASS = 30;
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

function clearScraps(tiles: GridMap): void {
  const inverse = (): GridMap => ({ ...tiles, blocked: tiles.blocked.map((tile) => (tile ? 0 : 1)) });
  const corners = [...regionsOf(groundForSquare(inverse(), THINNEST_MASS))].flatMap((region) => [...region]);
  const thick = cover(tiles, corners, THINNEST_MASS);
  tiles.blocked.set(tiles.blocked.map((tile, cell) => (thick[cell] ? tile : Tile.ground)));
  for (const mass of regionsOf(inverse()))
    if (mass.length < SMALLEST_MASS) for (const cell of mass) tiles.blocked[cell] = Tile.ground;
}

/** Whether a cell of open ground lies between two masses, which then take up one of its corners at least. */
function isPinch(tiles: GridMap, cell: number): boolean {
  const { width, blocked } = tiles;
  const corners =
    blocked[cell - width - 1] | blocked[cell - width + 1] | blocked[cell + width - 1] | blocked[cell + width + 1];
  if (corners === 0) return false;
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
    else if (isPinch(before, cell)) narrows.push(...near(cell));
  });
  for (const cell of narrows)
    tiles.blocked[cell] ||= tilesAround(before, cell).includes(Tile.wood) ? Tile.wood : Tile.cliff;
  return narrows.length > 0;
}

/** Leaves one stretch of roomy ground among thick masses. `blocked` holds tiles, and stays as symmetric as it was. */
export function tidy(tiles: GridMap): void {
  clearScraps(tiles);
  while (fillNarrows(tiles));
  // Specks of cliff are left where a wood was drawn over one, or a crack in it was filled.
  for (const cliff of regionsOf({ ...tiles, blocked: tiles.blocked.map((tile) => (tile === Tile.cliff ? 0 : 1)) }))
    if (cliff.length < SMALLEST_MASS) for (const cell of cliff) tiles.blocked[cell] = Tile.wood;
}
