import { MapError } from '../../nav/grid-map.ts';
import { checkText } from '../../nav/maps/check-text.ts';
import { parseMap } from '../../nav/maps/parse-map.ts';
import { checkPlayerCount, LONGEST_TEXT } from './check.ts';
import { parseSkirmishMap } from './file.ts';
import { findFlaws } from './flaws.ts';
import { type SettleOptions, settleMap } from './settle.ts';
import { bareMap, type SkirmishMap } from './skirmish-map.ts';

function isJson(text: string): boolean {
  return text.trimStart().startsWith('{');
}

/** Reads a map of any format as it is, playable or not. A Moving AI or CSV map is named after its file. */
export function parseAnyMap(text: string, fileName: string): SkirmishMap {
  if (isJson(text)) return parseSkirmishMap(text);
  return bareMap(parseMap(text), fileName.replace(/(?<=.)\.\w+$/, '').slice(0, LONGEST_TEXT));
}

/**
 * Reads a skirmish, Moving AI or CSV map to play on. The last two are given `name`, starts and resources. Throws a
 * `MapError` that says why the map cannot be read, or played by so many.
 */
export function readSkirmishMap(text: string, { name, players }: SettleOptions): SkirmishMap {
  checkText(text, 'readSkirmishMap');
  checkPlayerCount(players);
  return isJson(text) ? checkPlayable(parseSkirmishMap(text), players) : settleMap(parseMap(text), { name, players });
}

/** Returns the map, or throws a `MapError` that says why so many cannot play on it. */
export function checkPlayable(map: SkirmishMap, players: number): SkirmishMap {
  const [flaw] = findFlaws(map);
  if (flaw) throw new MapError(flaw.message);
  if (map.starts.length < players)
    throw new MapError(`this map has starts for ${map.starts.length} players, not for ${players}`);
  return map;
}
