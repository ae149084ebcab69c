import { withoutMisplaced } from '../../sim/maps/check.ts';
import { formatSkirmishMap } from '../../sim/maps/file.ts';
import { findFlaws } from '../../sim/maps/flaws.ts';
import { generateMap } from '../../sim/maps/generate.ts';
import { parseAnyMap } from '../../sim/maps/read.ts';
import { settleMap } from '../../sim/maps/settle.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { reasonOf } from '../connection.ts';
import { readMap, writeMap } from '../library/map-store.ts';
import { exportMap, lossesOf } from './formats.ts';

function isSameMap(one: SkirmishMap, other: SkirmishMap): boolean {
  return formatSkirmishMap(one) === formatSkirmishMap(other);
}

/** The lab lets one thing stand on another, and a skirmish map does not. */
function mend(given: SkirmishMap): { map: SkirmishMap; faults: string[] } {
  const faults: string[] = [];
  return { map: withoutMisplaced(given, (error) => faults.push(reasonOf(error))), faults };
}

/** Whatever goes over the whole map, which would hold up the brush. */
export const editorService = {
  generateMap,
  settleMap,
  parseAnyMap,
  findFlaws,
  isSameMap,
  mend,
  readMap,
  writeMap,
  exportMap,
  lossesOf,
};

export type EditorService = typeof editorService;
