import { grownWithin } from '../../nav/grid/rects.ts';
import { checkMapSize } from '../../nav/grid-map.ts';
import type { Point } from '../../nav/index.ts';
import { KEEP_SIZE } from '../../sim/maps/footprints.ts';
import { bareMap, type SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { MINE_SIZE } from '../../sim/rules/index.ts';
import type { Size } from '../camera.ts';
import type { Things } from '../draft/draft.ts';

export const UNTITLED: string = 'Untitled';

/** Throws a `MapError` for a size that no map can have. */
export function blankMap({ width, height }: Size): SkirmishMap {
  checkMapSize(width, height);
  return bareMap({ width, height, blocked: new Uint8Array(width * height) }, UNTITLED);
}

function shiftOf(from: Size, to: Size, anchor: Point): Point {
  return { x: Math.trunc((to.width - from.width) * anchor.x), y: Math.trunc((to.height - from.height) * anchor.y) };
}

/** What still fits, in its new place. Each part of `anchor` is 0, ½ or 1, and says which part of the map stays put. */
export function thingsResized(map: SkirmishMap, size: Size, anchor: Point): Things {
  const { grid, name, about } = map;
  const shift = shiftOf(grid, size, anchor);
  const moved = <Thing extends Point>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x + shift.x,
    y: thing.y + shift.y,
  });
  const fits = ({ x, y }: Point, side: number): boolean =>
    x >= 0 && y >= 0 && x + side <= size.width && y + side <= size.height;
  const carry = <Thing extends Point>(things: readonly Thing[], side: number): Thing[] =>
    things.map(moved).filter((thing) => fits(thing, side));
  return {
    name,
    about,
    starts: carry(map.starts, KEEP_SIZE),
    mines: carry(map.mines, MINE_SIZE),
    trees: carry(map.trees, 1),
    boulders: carry(map.boulders, 0),
    teleporters: (grid.teleporters ?? [])
      .map(({ from, to }) => ({ from: moved(from), to: moved(to) }))
      .filter(({ from, to }) => fits(from, 1) && fits(to, 1)),
  };
}

/** New cells are plain ground. */
export function resized(map: SkirmishMap, size: Size, anchor: Point): SkirmishMap {
  const old = map.grid;
  const { grid } = blankMap(size);
  const costs = old.costs && new Float64Array(grid.blocked.length).fill(1);
  const shift = shiftOf(old, size, anchor);
  const { x, y, width, height } = grownWithin({ ...shift, width: old.width, height: old.height }, 0, size);
  for (let row = y; row < y + height; row++) {
    const first = (row - shift.y) * old.width + x - shift.x;
    grid.blocked.set(old.blocked.subarray(first, first + width), row * size.width + x);
    if (old.costs) costs?.set(old.costs.subarray(first, first + width), row * size.width + x);
  }
  const { teleporters, ...things } = thingsResized(map, size, anchor);
  return { ...things, grid: { ...grid, costs, teleporters } };
}
