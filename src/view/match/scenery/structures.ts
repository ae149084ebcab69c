import type { Point } from '../../../nav/index.ts';
import type { StructureView } from '../../../sim/match/types.ts';
import { BUILDING } from '../../../sim/rules/index.ts';
import { scatter } from './scatter.ts';

/** On a roof, as shares of the footprint. */
const WOUND_PLACES: readonly Point[] = [
  { x: 0.3, y: 0.24 },
  { x: 0.68, y: 0.36 },
  { x: 0.42, y: 0.55 },
  { x: 0.6, y: 0.1 },
];

/** Of what it has when it is finished and whole. */
export function healthShare({ kind, health }: StructureView): number {
  return kind === 'mine' ? 1 : health / BUILDING[kind].health;
}

/** Where a finished building is holed: in one more place for each fifth of its health that it has lost. */
export function woundsOf(structure: StructureView): Point[] {
  const { id, x, y, width, height, built } = structure;
  const lost = built < 1 ? 0 : Math.floor((1 - healthShare(structure)) * (WOUND_PLACES.length + 1));
  const isMirrored = scatter(id, 0) < 0.5;
  return WOUND_PLACES.slice(0, lost).map((place) => ({
    x: x + (isMirrored ? 1 - place.x : place.x) * width,
    y: y + place.y * height,
  }));
}
