import { formatSkirmishMap, parseSkirmishMap } from '../../sim/maps/file.ts';
import { MOST_PLAYERS, type SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { Shelf, type Shelved } from './shelf.ts';
import { freshId } from './store.ts';

/** A stored map as one write left it. Each write has another stamp, by which a tab notices the work of another. */
export interface Edition {
  id: string;
  stamp: string;
}

export interface DraftNote {
  /** The kept map that it was begun from. */
  of?: Edition;
  /** Whether it holds work, or is only a map as it was opened. */
  isChanged: boolean;
}

export interface MapEntry extends Edition, Shelved {
  name: string;
  width: number;
  height: number;
  starts: number;
  /** Absent for a kept map. */
  draft?: DraftNote;
}

export interface StoredMap {
  entry: MapEntry;
  map: SkirmishMap;
}

/** Kept maps and the editor's drafts, each as the text of a skirmish map's file. */
export const MAPS: Shelf<MapEntry, string> = new Shelf('marchland.maps', 'marchland.maps');

/** Bare terrain is given as many starts as a match needs. */
export function mostPlayersOn({ starts }: MapEntry): number {
  return starts === 0 ? MOST_PLAYERS : Math.max(2, starts);
}

export async function readMap(id: string): Promise<StoredMap> {
  const [entry, text] = await MAPS.transact('readonly', (transaction) =>
    Promise.all([transaction.objectStore('entries').get(id), transaction.objectStore('files').get(id)]),
  );
  if (entry === undefined || text === undefined) throw new Error('it is no longer in this browser');
  return { entry, map: parseSkirmishMap(text) };
}

function entryFor({ name, grid: { width, height }, starts }: SkirmishMap, id: string): MapEntry {
  return { id, stamp: freshId(), writtenAt: Date.now(), name, width, height, starts: starts.length };
}

/** Takes the place of `over`, unless that has been written since. Then it gets another id, and both are there. */
export async function writeMap(map: SkirmishMap, over?: Edition, draft?: DraftNote): Promise<MapEntry> {
  const text = formatSkirmishMap(map);
  return MAPS.transact('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    const old = over && (await entries.get(over.id));
    const id = over && (!old || old.stamp === over.stamp) ? over.id : freshId();
    const entry = { ...entryFor(map, id), ...(draft && { draft }) };
    await entries.put(entry);
    await transaction.objectStore('files').put(text, id);
    return entry;
  });
}

/** Keeps a map unless the very same is kept already, and returns its id. */
export async function keepOnce(map: SkirmishMap): Promise<string> {
  const text = formatSkirmishMap(map);
  const twin = await MAPS.transact('readonly', async (transaction) => {
    for (const { id, name, draft } of await transaction.objectStore('entries').getAll())
      if (!draft && name === map.name && (await transaction.objectStore('files').get(id)) === text) return id;
    return undefined;
  });
  return twin ?? (await writeMap(map)).id;
}

/** Leaves it alone if it has been written since. */
export function deleteMap({ id, stamp }: Edition): Promise<void> {
  return MAPS.transact('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    if ((await entries.get(id))?.stamp !== stamp) return;
    await entries.delete(id);
    await transaction.objectStore('files').delete(id);
  });
}
