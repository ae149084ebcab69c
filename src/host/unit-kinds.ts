import { UNIT } from '../sim/rules/index.ts';

export interface UnitKind {
  /** Also names its drawing in `assets/units`. */
  name: string;
  /** In cells. */
  radius: number;
  /** In cells a second. */
  speed: number;
}

export const PLAYER: number = 0;
/** The other side in a scene. */
export const RIVAL: number = 1;

const bodyOf = ({ name, radius, speed }: UnitKind): UnitKind => ({ name, radius, speed });

export const SPEARMAN: UnitKind = bodyOf(UNIT.spearman);
export const KNIGHT: UnitKind = bodyOf(UNIT.knight);
export const CATAPULT: UnitKind = bodyOf(UNIT.catapult);

/** From the smallest to the largest. */
export const UNIT_KINDS: readonly UnitKind[] = [SPEARMAN, KNIGHT, CATAPULT];

/** The index of the smallest kind that is at least this large. */
export function kindIndexOf(radius: number): number {
  let index = 0;
  // The margin covers a radius that has been through a Float32Array.
  while (index < UNIT_KINDS.length - 1 && UNIT_KINDS[index].radius + 0.001 < radius) index++;
  return index;
}
