import type { Cell, GridMap, Point, Rect } from '../../nav/index.ts';
import { indexOfCell } from '../../sim/maps/ground.ts';
import { imagesOf, type Symmetry } from '../../sim/maps/symmetry.ts';
import type { Size } from '../camera.ts';
import { GROUND, groundAt } from '../draft/draft.ts';
import { stretchesIn } from '../draft/stencil.ts';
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

/** 1 for each cell of this ground. */
function cellsLike({ blocked, costs }: GridMap, ground: number): Uint8Array {
  if (ground === GROUND.wall) return blocked.slice();
  const marks = new Uint8Array(blocked.length);
  for (let cell = 0; cell < marks.length; cell++)
    if (blocked[cell] === 0 && (costs === undefined || costs[cell] === ground)) marks[cell] = 1;
  return marks;
}

/** Takes the stretches that are joined to the seed out of `open`, and returns them. */
function flood(open: Uint8Array, { width, height }: Size, seed: Cell): Rect[] {
  const rows: Rect[] = [];
  const waiting = [seed];
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
    const { x, y } = cell;
    const row = open.subarray(y * width, (y + 1) * width);
    if (row[x] === 0) continue;
    const gap = row.indexOf(0, x);
    const [left, right] = [row.lastIndexOf(0, x) + 1, gap < 0 ? width : gap];
    row.fill(0, left, right);
    rows.push({ x: left, y, width: right - left, height: 1 });
    for (const next of [y - 1, y + 1]) {
      if (next < 0 || next === height) continue;
      for (const [first] of stretchesIn(open.subarray(next * width + left, next * width + right)))
        waiting.push({ x: left + first, y: next });
    }
  }
  return rows;
}

/** For each seed, the rows of like ground that it is joined to by sides, short of `fences` and of the seeds before. */
export function floodFrom(grid: GridMap, seeds: readonly Cell[], fences: readonly Cell[]): Rect[][] {
  const openByGround = new Map<number, Uint8Array>();
  return seeds.map((seed) => {
    if (!contains({ ...grid, x: 0, y: 0 }, seed)) return [];
    const ground = groundAt(grid, indexOfCell(grid, seed));
    const open = openByGround.get(ground) ?? cellsLike(grid, ground);
    openByGround.set(ground, open);
    for (const fence of fences) open[indexOfCell(grid, fence)] = 0;
    return flood(open, grid, seed);
  });
}
