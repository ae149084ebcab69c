import type { Rect } from '../geometry.ts';

/** `rect` grown by `margin` on every side and cut to a map. */
export function grownWithin(rect: Rect, margin: number, map: { width: number; height: number }): Rect {
  const x = Math.max(rect.x - margin, 0);
  const y = Math.max(rect.y - margin, 0);
  return {
    x,
    y,
    width: Math.min(rect.x + rect.width + margin, map.width) - x,
    height: Math.min(rect.y + rect.height + margin, map.height) - y,
  };
}

export function rectsOverlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function include(target: Rect, other: Rect): void {
  const right = Math.max(target.x + target.width, other.x + other.width);
  const bottom = Math.max(target.y + target.height, other.y + other.height);
  target.x = Math.min(target.x, other.x);
  target.y = Math.min(target.y, other.y);
  target.width = right - target.x;
  target.height = bottom - target.y;
}

/** Edits this near to the last one are repaired with it, so that a shape painted row by row is one repair. */
const MERGE_DISTANCE = 8;
/** Past this many, one repair of everything between them is cheaper than each on its own. */
const MOST_AREAS = 256;

/** Notes an edit in a list of areas that wait for repair. */
export function addDirtyArea(areas: Rect[], edit: Rect): void {
  const last = areas.length > 0 ? areas[areas.length - 1] : undefined;
  const isNear =
    last !== undefined &&
    Math.max(edit.x - last.x - last.width, last.x - edit.x - edit.width) < MERGE_DISTANCE &&
    Math.max(edit.y - last.y - last.height, last.y - edit.y - edit.height) < MERGE_DISTANCE;
  if (isNear) include(last, edit);
  else areas.push({ x: edit.x, y: edit.y, width: edit.width, height: edit.height });
  if (areas.length > MOST_AREAS) for (const area of areas.splice(1)) include(areas[0], area);
}
