import type { Cell, Disc, Rect } from '../../nav/index.ts';
import { surveyOf } from '../../sim/maps/flaws.ts';
import { cellsUnder, holdsTree, keepAt, mineAt, squareAt } from '../../sim/maps/footprints.ts';
import { cellAt, indexOfCell } from '../../sim/maps/ground.ts';
import type { Survey } from '../../sim/match/survey.ts';
import { clearCells, removeThings } from '../draft/clearing.ts';
import { type Draft, GROUND } from '../draft/draft.ts';
import { Stencil } from '../draft/stencil.ts';
import { formatCount } from '../wording.ts';
import type { Mirrors } from './shapes.ts';

export type Paint = 'cliff' | 'ground' | 'slow' | 'trees' | 'eraser';

/** With more, neither the editor nor a match would stay smooth. */
export const MOST_TREES: number = 20_000;

function inReadingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

/** Lays one paint on a draft for the length of a stroke, and never puts one thing on top of another. */
export class Painter {
  private readonly draft: Draft;
  private readonly paint: Paint;
  private readonly mirrors: Mirrors;
  /** Whether trees go on every cell, and not on a checkerboard. */
  private readonly isFine: boolean;
  private survey: Survey | undefined;

  constructor(draft: Draft, paint: Paint, mirrors: Mirrors, isFine: boolean) {
    this.draft = draft;
    this.paint = paint;
    this.mirrors = mirrors;
    this.isFine = isFine;
  }

  /** Takes a shape and its copies, each on its own so that only their ground is drawn again. Returns any refusal. */
  cover(shapes: readonly (readonly Rect[])[]): string | undefined {
    const { draft, paint } = this;
    const stencils = shapes.map((rects) => new Stencil(rects, draft.map.grid));
    if (paint === 'trees') return this.plant(stencils);
    for (const stencil of stencils) {
      if (paint === 'eraser') this.erase(stencil);
      else if (paint === 'cliff') this.raiseCliff(stencil);
      else draft.paint(stencil.runs(), paint === 'slow' ? GROUND.slow : GROUND.plain);
    }
    return undefined;
  }

  /** It buries trees, and goes round all else. */
  private raiseCliff(stencil: Stencil): void {
    const { grid, starts, mines } = this.draft.map;
    const ends = grid.teleporters?.flatMap(({ from, to }) => [squareAt(from), squareAt(to)]) ?? [];
    for (const rect of [...starts.map(keepAt), ...mines.map(mineAt), ...ends]) stencil.cut(rect);
    removeThings(this.draft, 'trees', (tree) => stencil.has(tree));
    this.draft.paint(stencil.runs(), GROUND.wall);
  }

  private erase(stencil: Stencil): void {
    const { grid } = this.draft.map;
    const touchesBoulder = (boulder: Disc): boolean => {
      const reach = Math.ceil(boulder.radius);
      const around = squareAt({ x: Math.floor(boulder.x) - reach, y: Math.floor(boulder.y) - reach }, 2 * reach + 1);
      return stencil.touches(around) && cellsUnder(grid, boulder).some((cell) => stencil.has(cellAt(grid, cell)));
    };
    clearCells(this.draft, stencil);
    removeThings(this.draft, 'boulders', touchesBoulder);
  }

  private plant(stencils: readonly Stencil[]): string | undefined {
    const { map } = this.draft;
    this.survey ??= surveyOf({ ...map, trees: [] });
    const planted = new Map<number, Cell>();
    for (const stencil of stencils) {
      for (const tree of map.trees) if (stencil.has(tree)) stencil.cut(squareAt(tree));
      for (const { x: left, y, width } of stencil.runs()) {
        for (let x = left; x < left + width; x++) {
          const cell = { x, y };
          if (this.suits(cell) && this.survey.isPassable(squareAt(cell)))
            planted.set(indexOfCell(map.grid, cell), cell);
        }
        if (planted.size > 0 && map.trees.length + planted.size > MOST_TREES)
          return `The editor plants up to ${formatCount(MOST_TREES)} trees on a map`;
      }
    }
    if (planted.size > 0) this.draft.change({ trees: map.trees.concat([...planted.values()]).sort(inReadingOrder) });
    return undefined;
  }

  /** The first of a cell's copies decides for all, since a mirror turns the checkerboard of an even side inside out. */
  private suits(cell: Cell): boolean {
    return this.isFine || holdsTree(this.mirrors.ofCell(cell).sort(inReadingOrder)[0]);
  }
}
