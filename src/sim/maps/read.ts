import { MapError } from '../../nav/grid-map.ts';
import { checkText } from '../../nav/maps/check-text.ts';
import { parseMap } from '../../nav/maps/parse-map.ts';
import { checkPlayerCount } from './check.ts';
import { parseSkirmishMap } from './file.ts';
import { findFlaws } from './flaws.ts';
import { type SettleOptions, settleMap } from './settle.ts';
import type { SkirmishMap } from './skirmish-map.ts';

/**
 * Reads a skirmish, Moving AI or CSV map to play on. The last two are given `name`, starts and resources. Throws a
 * `MapError` that says why the map cannot be read, or played by so many.
 */
export function readSkirmishMap(text: string, { name, players }: SettleOptions): SkirmishMap {
  checkText(text, 'readSkirmishMap');
  checkPlayerCount(players);
  if (!text.trimStart().startsWith('{')) return settleMap(parseMap(text), { name, players });

  const map = parseSkirmishMap(text);
  const [flaw] = findFlaws(map);
  if (flaw) throw new MapError(flaw.message);
  if (map.starts.length < players)
    throw new MapError(`this map has starts for ${map.starts.length} players, not for ${players}`);
  return map;
}
