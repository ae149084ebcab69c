import type { Point } from '../nav/index.ts';
import type { UnitSetup } from '../sim/index.ts';
import { PLAYER, type UnitKind } from './unit-kinds.ts';

/** A block of like units round a point: `ranks` rows of `files` each. */
export interface Company extends Point, Pick<UnitSetup, 'player' | 'navigation'> {
  kind: UnitKind;
  ranks: number;
  files: number;
  /** From centre to centre, in radii. Default 2.6. */
  spacing?: number;
}

export function drawUp(company: Company): UnitSetup[] {
  const { kind, x, y, ranks, files, spacing = 2.6, player = PLAYER, navigation } = company;
  const { radius, speed } = kind;
  return Array.from({ length: ranks * files }, (_, i) => ({
    x: x + ((i % files) - (files - 1) / 2) * radius * spacing,
    y: y + (Math.floor(i / files) - (ranks - 1) / 2) * radius * spacing,
    radius,
    speed,
    player,
    navigation,
  }));
}
