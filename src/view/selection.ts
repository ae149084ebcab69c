import { clamp, lengthOf } from '../nav/geometry.ts';
import type { Point, Rect } from '../nav/index.ts';
import { UNITS } from '../sim/rules/index.ts';
import type { Army } from './army.ts';

/** `add` and `toggle` are what Shift does to a box and to a click. */
export type SelectMode = 'replace' | 'add' | 'toggle';

export function select(army: Army, indices: Iterable<number>, mode: SelectMode): void {
  if (mode === 'replace') army.selected.fill(0);
  for (const i of indices) army.selected[i] = mode === 'toggle' ? 1 - army.selected[i] : 1;
}

export function unitsWhere(army: Army, test: (index: number) => boolean): number[] {
  const indices: number[] = [];
  for (let i = 0; i < army.count; i++) if (test(i)) indices.push(i);
  return indices;
}

/** The unit whose figure is nearest to the point, if that is within `reach` cells. */
export function unitNear(army: Army, point: Point, reach: number): number | undefined {
  let nearest: number | undefined;
  let least = reach;
  for (let i = 0; i < army.count; i++) {
    const gap = army.gapTo(i, point);
    if (gap < least) {
      least = gap;
      nearest = i;
    }
  }
  return nearest;
}

export function unitsTouching(army: Army, box: Rect): number[] {
  return unitsWhere(army, (i) => {
    const dx = army.x[i] - clamp(army.x[i], box.x, box.x + box.width);
    const dy = army.y[i] - clamp(army.y[i], box.y, box.y + box.height);
    return lengthOf(dx, dy) <= army.latest.radius[i];
  });
}

export function boxBetween(a: Point, b: Point): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function selectedIds(army: Army): number[] {
  return unitsWhere(army, (i) => army.selected[i] === 1).map((i) => army.latest.id[i]);
}

export function countSelectedByKind(army: Army): number[] {
  const counts = UNITS.map(() => 0);
  for (let i = 0; i < army.count; i++) counts[army.kind[i]] += army.selected[i];
  return counts;
}

/** The selected unit nearest to the selection's middle, which may itself be empty ground. With none selected, all count. */
export function selectionFocus(army: Army): Point | undefined {
  const anySelected = army.selected.includes(1);
  const points = unitsWhere(army, (i) => !anySelected || army.selected[i] === 1).map((i) => ({
    x: army.x[i],
    y: army.y[i],
  }));
  if (points.length === 0) return undefined;
  const middleX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const middleY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
  const offCentre = ({ x, y }: Point): number => lengthOf(x - middleX, y - middleY);
  return points.reduce((best, point) => (offCentre(point) < offCentre(best) ? point : best));
}
