import { clamp } from '../nav/geometry.ts';
import { grownWithin } from '../nav/grid/rects.ts';
import type { GridMap, Rect } from '../nav/index.ts';
import { type Size, TERRAIN_WINDOW } from './camera.ts';

/** Distances are kept up to this many cells. The shader has the same number. */
const REACH: number = 8;
/** Chamfer distances, in fifths of a cell. */
const STRAIGHT: number = 5;
const DIAGONAL: number = 7;

/** The cells to hold for a view: `current` while that still covers it, so that panning seldom repaints. */
export function windowFor(map: Size, view: Rect, current?: Rect): Rect {
  const width = Math.min(map.width, TERRAIN_WINDOW);
  const height = Math.min(map.height, TERRAIN_WINDOW);
  const covers = (held: Rect): boolean =>
    held.x <= Math.max(view.x, 0) &&
    held.y <= Math.max(view.y, 0) &&
    held.x + width >= Math.min(view.x + view.width, map.width) &&
    held.y + height >= Math.min(view.y + view.height, map.height);
  if (current && covers(current)) return current;
  return {
    x: clamp(Math.round(view.x + (view.width - width) / 2), 0, map.width - width),
    y: clamp(Math.round(view.y + (view.height - height) / 2), 0, map.height - height),
    width,
    height,
  };
}

export interface TerrainField extends Rect {
  /** RGBA a cell: wall; distance to the nearest cliff, above 128 inside a wall; slow ground; unused. */
  texels: Uint8Array;
}

/** What the terrain shader reads, for `area` and a margin round it. Outside the map is wall. */
export function paintField(map: GridMap, area: Rect): TerrainField {
  const margin = 2 * REACH;
  const [left, top] = [area.x - margin, area.y - margin];
  const [width, height] = [area.width + 2 * margin, area.height + 2 * margin];
  const wall = new Uint8Array(width * height).fill(1);
  const texels = new Uint8Array(width * height * 4);
  for (let y = Math.max(0, top); y < Math.min(map.height, top + height); y++) {
    for (let x = Math.max(0, left); x < Math.min(map.width, left + width); x++) {
      const texel = (y - top) * width + x - left;
      wall[texel] = map.blocked[y * map.width + x];
      if (map.costs && !wall[texel] && map.costs[y * map.width + x] > 1) texels[texel * 4 + 2] = 255;
    }
  }
  const distance = distanceToCliffs(wall, width);
  for (let i = 0; i < wall.length; i++) {
    texels[i * 4] = wall[i] * 255;
    texels[i * 4 + 1] = 128 + ((wall[i] ? 127 : -127) * distance[i]) / (REACH * STRAIGHT);
  }
  return { x: left, y: top, width, height, texels };
}

/** Brings a field up to date with the cells of `edit`. Returns the rows of it that changed. */
export function patchField(field: TerrainField, map: GridMap, edit: Rect): { top: number; bottom: number } {
  const held = grownWithin({ ...edit, x: edit.x - field.x, y: edit.y - field.y }, 1, field);
  if (held.width <= 0 || held.height <= 0) return { top: 0, bottom: 0 };
  const patch = paintField(map, { ...held, x: held.x + field.x, y: held.y + field.y });
  const moved = { ...patch, x: patch.x - field.x, y: patch.y - field.y };
  // The outer half of the patch's margin is no good.
  const { x, y, width, height } = grownWithin(moved, -REACH, field);
  for (let row = y; row < y + height && width > 0; row++) {
    const first = ((row - moved.y) * patch.width + x - moved.x) * 4;
    field.texels.set(patch.texels.subarray(first, first + width * 4), (row * field.width + x) * 4);
  }
  return { top: y, bottom: y + height };
}

function distanceToCliffs(wall: Uint8Array, width: number): Uint8Array {
  const distance = new Uint8Array(wall.length).fill(REACH * STRAIGHT);
  const relax = (i: number, back: number, row: number): void => {
    const onCliff = wall[i] !== wall[i + 1] || wall[i] !== wall[i - 1];
    const onLedge = wall[i] !== wall[i + width] || wall[i] !== wall[i - width];
    const straight = Math.min(distance[i + back], distance[i + row]) + STRAIGHT;
    const diagonal = Math.min(distance[i + row - 1], distance[i + row + 1]) + DIAGONAL;
    distance[i] = onCliff || onLedge ? STRAIGHT / 2 : Math.min(distance[i], straight, diagonal);
  };
  // Rows wrap into each other, but only in the outer half of the margin, which is never shown.
  for (let i = width + 1; i < wall.length - width - 1; i++) relax(i, -1, -width);
  for (let i = wall.length - width - 2; i > width; i--) relax(i, 1, width);
  return distance;
}
