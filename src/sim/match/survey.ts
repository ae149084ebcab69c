import { type Cell, distanceToRect, type Rect } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import type { SkirmishMap } from '../maps/skirmish-map.ts';
import { BUILDING, type BuildingName, MINE_MARGIN } from '../rules/index.ts';
import type { StructureView } from './types.ts';

/** By what takes up a cell. Where a site meets several things, the first is named. */
const REFUSALS: readonly (string | undefined)[] = [
  undefined,
  'A cliff is in the way',
  'A building is in the way',
  'A tree is in the way',
  'A boulder is in the way',
  'A teleporter is in the way',
  'A gold mine is in the way',
  'Too close to a gold mine',
];
const Taken = { free: 0, cliff: 1, building: 2, tree: 3, boulder: 4, teleporter: 5, mine: 6, nearMine: 7 } as const;

export function footprintOf(kind: BuildingName, { x, y }: Cell): Rect {
  const { size } = BUILDING[kind];
  return { x, y, width: size, height: size };
}

/** The cells of a wall that is dragged from one to another. Each shares a side with the last, so that it looks whole. */
export function wallCells(from: Cell, to: Cell): Cell[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells: Cell[] = [];
  for (let i = 0, j = 0; i + j <= across + down; ) {
    cells.push({ x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) });
    if ((1 + 2 * i) * down < (1 + 2 * j) * across || j === down) i++;
    else j++;
  }
  return cells;
}

/** Where a player may build, by what it knows. The rules, the preview and the computer all ask one of these. */
export class Survey {
  private readonly width: number;
  private readonly height: number;
  private readonly taken: Uint8Array;

  constructor(
    { grid, boulders }: Pick<SkirmishMap, 'grid' | 'boulders'>,
    structures: readonly (Rect & Pick<StructureView, 'kind'>)[],
    trees: readonly Cell[],
  ) {
    const { width, height } = grid;
    this.width = width;
    this.height = height;
    this.taken = grid.blocked.slice();
    for (const { x, y } of trees) this.taken[y * width + x] = Taken.tree;
    for (const { from, to } of grid.teleporters ?? [])
      for (const { x, y } of [from, to]) this.taken[y * width + x] = Taken.teleporter;
    for (const { x, y, radius } of boulders) {
      const around = grownWithin({ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }, Math.ceil(radius), grid);
      this.mark(around, Taken.boulder, (cell) => distanceToRect(x, y, cell) < radius);
    }
    for (const structure of structures) this.mark(structure, structure.kind === 'mine' ? Taken.mine : Taken.building);
    // Last, or what stands close to a mine would count as its open margin.
    for (const structure of structures)
      if (structure.kind === 'mine') this.mark(grownWithin(structure, MINE_MARGIN, grid), Taken.nearMine);
  }

  /** Why nothing can be built on these cells, or undefined if it can. */
  refusal({ x, y, width, height }: Rect): string | undefined {
    if (x < 0 || y < 0 || x + width > this.width || y + height > this.height) return 'Off the map';
    let first = REFUSALS.length;
    for (let row = y; row < y + height; row++) {
      for (let cell = row * this.width + x, end = cell + width; cell < end; cell++)
        if (this.taken[cell] !== Taken.free) first = Math.min(first, this.taken[cell]);
    }
    return REFUSALS[first];
  }

  /** Whether units can walk on all of these cells, which must be on the map. */
  isPassable(rect: Rect): boolean {
    return !this.hasAny(rect, ~((1 << Taken.free) | (1 << Taken.nearMine)));
  }

  hasTreeOn(rect: Rect): boolean {
    return this.hasAny(rect, 1 << Taken.tree);
  }

  hasCliffOn(rect: Rect): boolean {
    return this.hasAny(rect, 1 << Taken.cliff);
  }

  /** `things` has a bit for each of `Taken`. */
  private hasAny({ x, y, width, height }: Rect, things: number): boolean {
    for (let row = y; row < y + height; row++) {
      for (let cell = row * this.width + x, end = cell + width; cell < end; cell++)
        if ((things >> this.taken[cell]) & 1) return true;
    }
    return false;
  }

  private mark({ x, y, width, height }: Rect, by: number, covers?: (cell: Rect) => boolean): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (covers === undefined || covers({ x: column, y: row, width: 1, height: 1 }))
          this.taken[row * this.width + column] ||= by;
      }
    }
  }
}
