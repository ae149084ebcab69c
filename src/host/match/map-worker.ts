import { expose } from 'comlink';
import { generateMap } from '../../sim/maps/generate.ts';
import { checkPlayable, parseAnyMap, readSkirmishMap } from '../../sim/maps/read.ts';
import { settleMap } from '../../sim/maps/settle.ts';
import { isBare, type SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { keepOnce, readMap } from '../library/map-store.ts';

async function prepareKeptMap(id: string, players: number): Promise<SkirmishMap> {
  const { map } = await readMap(id);
  return isBare(map) ? settleMap(map.grid, { name: map.name, players }) : checkPlayable(map, players);
}

/** Terrain is kept bare, so that it can be settled again for another number of players. */
function keepFile(text: string, fileName: string): Promise<string> {
  return keepOnce(parseAnyMap(text, fileName));
}

/** A large map takes seconds to prepare, which would freeze the menu. */
const api = { generateMap, readSkirmishMap, prepareKeptMap, keepFile };

export type MapService = typeof api;

expose(api);
