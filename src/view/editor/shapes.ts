import type { Cell, GridMap, Point, Rect } from '../../nav/index.ts';
import { indexOfCell } from '../../sim/maps/ground.ts';
import { imagesOf, type Symmetry } from '../../sim/maps/symmetry.ts';
import type { Size } from '../camera.ts';
import { groundAt } from '../draft/draft.ts';
import { cellAt } from '../draft/strokes.ts';
import { contains } from '../placement.ts';
import { boxBetween } from '../selection.ts';

/** A symmetry on one map. Each method returns what it is given first, and then its copies. */
export class Mirrors {
  private readonly symmetry: Symmetry;
  private readonly map: Size;

  constructor(symmetry: Symmetry, map: Size) {
    this.symmetry = symmetry;
    this.map = map;
  }

  ofPoint(point: Point): Point[] {
    return imagesOf(point, this.symmetry, this.map.width, this.map.height);
  }

  ofCell({ x, y }: Cell): Cell[] {
    return this.ofPoint({ x: x + 0.5, y: y + 0.5 }).map(cellAt);
  }

  ofRect({ x, y, width, height }: Rect): Rect[] {
    const far = this.ofPoint({ x: x + width, y: y + height });
    return this.ofPoint({ x, y }).map((near, image) => boxBetween(near, far[image]));
  }

  ofRects(rects: readonly Rect[]): Rect[][] {
    return this.byImage(rects.map((rect) => this.ofRect(rect)));
  }

  ofPath(path: readonly Point[]): Point[][] {
    return this.byImage(path.map((point) => this.ofPoint(point)));
  }

  private byImage<Part>(parts: readonly Part[][]): Part[][] {
    return parts[0]?.map((_, image) => parts.map((images) => images[image])) ?? [];
  }
}

/** The cells under both points, and all between. */
export function rectBetween(from: Point, to: Point): Rect {
  const { x, y, width, height } = boxBetween(cellAt(from), cellAt(to));
  return { x, y, width: width + 1, height: height + 1 };
}

/** The edge of rectangles that are stacked from the top down. */
export function outlineOf(rows: readonly Rect[]): Point[] {
  const side = (xOf: (row: Rect) => number): Point[] =>
    rows.flatMap((row) => [row.y, row.y + row.height].map((y) => ({ x: xOf(row), y })));
  const left = side(({ x }) => x);
  return [...left, ...side(({ x, width }) => x + width).reverse(), left[0]];
}

/** For each seed, the rows of like ground that it is joined to by sides, short of `fences` and of the seeds before. */
export function floodFrom(grid: GridMap, seeds: readonly Cell[], fences: readonly Cell[]): Rect[][] {
  const { width, height } = grid;
  const isDone = new Uint8Array(width * height);
  for (const fence of fences) isDone[indexOfCell(grid, fence)] = 1;
  return seeds.map((seed) => {
    if (!contains({ x: 0, y: 0, width, height }, seed)) return [];
    const waiting = [indexOfCell(grid, seed)];
    const ground = groundAt(grid, waiting[0]);
    const isOpen = (cell: number): boolean => isDone[cell] === 0 && groundAt(grid, cell) === ground;
    const noteRuns = (first: number, end: number): void => {
      for (let cell = first, wasOpen = false; cell < end; cell++) {
        const open = isOpen(cell);
        if (open && !wasOpen) waiting.push(cell);
        wasOpen = open;
      }
    };
    const rows: Rect[] = [];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (!isOpen(cell)) continue;
      const y = Math.floor(cell / width);
      let [first, end] = [cell, cell + 1];
      while (first > y * width && isOpen(first - 1)) first--;
      while (end < (y + 1) * width && isOpen(end)) end++;
      isDone.fill(1, first, end);
      rows.push({ x: first - y * width, y, width: end - first, height: 1 });
      if (y > 0) noteRuns(first - width, end - width);
      if (y < height - 1) noteRuns(first + width, end + width);
    }
    return rows;
  });
}
