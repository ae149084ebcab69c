import { type Cell, type Disc, distanceToRect, lengthOf, type Rect } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import type { GridMap } from '../../nav/grid-map.ts';
import { BUILDING, MINE_SIZE, TREE_RADIUS, UNITS } from '../rules/index.ts';
import { cellAt, cellsOf, indexOfCell } from './ground.ts';
import type { SkirmishMap } from './skirmish-map.ts';

export const KEEP_SIZE: number = BUILDING.keep.size;
/** The cells across that the widest unit needs. */
export const WIDEST_UNIT: number = Math.ceil(2 * Math.max(...UNITS.map(({ radius }) => radius)));
/** The free cells between a keep and its mines, and between it and its wood. */
export const MINE_GAP: number = 6;
export const WOOD_GAP: number = 7;

export function squareAt({ x, y }: Cell, side: number = 1): Rect {
  return { x, y, width: side, height: side };
}

export function keepAt(start: Cell): Rect {
  return squareAt(start, KEEP_SIZE);
}

export function mineAt(cell: Cell): Rect {
  return squareAt(cell, MINE_SIZE);
}

export function treeAt({ x, y }: Cell): Disc {
  return { x: x + 0.5, y: y + 0.5, radius: TREE_RADIUS };
}

export function gapBetween(a: Rect, b: Rect): number {
  return lengthOf(
    Math.max(a.x - b.x - b.width, b.x - a.x - a.width, 0),
    Math.max(a.y - b.y - b.height, b.y - a.y - a.height, 0),
  );
}

export function cellsUnder(grid: GridMap, { x, y, radius }: Disc): number[] {
  const around = grownWithin(squareAt({ x: Math.floor(x), y: Math.floor(y) }), Math.ceil(radius), grid);
  return cellsOf(grid, around).filter((cell) => distanceToRect(x, y, squareAt(cellAt(grid, cell))) < radius);
}

/** Woods are checkerboards: trees that are diagonal neighbours touch, so half of the cells make a solid wall. */
export function holdsTree({ x, y }: Cell): boolean {
  return (x + y) % 2 === 0;
}

/** The terrain with mines, trees and boulders blocked in it. Keeps are left open, to walk from. */
export function standingGround({ grid, mines, trees, boulders }: SkirmishMap): GridMap {
  const blocked = grid.blocked.slice();
  for (const tree of trees) blocked[indexOfCell(grid, tree)] = 1;
  for (const mine of mines) for (const cell of cellsOf(grid, mineAt(mine))) blocked[cell] = 1;
  for (const boulder of boulders) for (const cell of cellsUnder(grid, boulder)) blocked[cell] = 1;
  return { ...grid, blocked };
}
