import type { FileSummary } from '../../replay/describe.ts';
import { Shelf } from './shelf.ts';

export interface Entry extends FileSummary {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  writtenAt: number;
  /** In bytes. */
  size: number;
  /** The one save that a game keeps of itself. It gives way to the game's replay when the game is over. */
  isAutosave: boolean;
}

/** The id of an entry, or a file's contents. */
export type FileSource = string | Uint8Array;

export const LIBRARY: Shelf<Entry, Uint8Array> = new Shelf('marchland', 'marchland.library');

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function listEntries(): Promise<Entry[]> {
  return LIBRARY.list();
}

export async function readFile(source: FileSource): Promise<Uint8Array> {
  if (typeof source !== 'string') return source;
  const bytes = await LIBRARY.transact('readonly', (transaction) => transaction.objectStore('files').get(source));
  if (bytes === undefined) throw new Error('it is no longer in the library');
  return bytes;
}

/** An entry that is there already keeps its name. With `replaces`, nothing is written unless that is still there, unchanged. */
export function writeFile(entry: Omit<Entry, 'size'>, bytes: Uint8Array, replaces?: Entry): Promise<void> {
  return LIBRARY.transact('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    const old = await entries.get(entry.id);
    if (replaces && old?.writtenAt !== replaces.writtenAt) return;
    await entries.put({ ...entry, name: old?.name ?? entry.name, size: bytes.length });
    await transaction.objectStore('files').put(bytes, entry.id);
  });
}

export function renameEntry(id: string, name: string): Promise<void> {
  return LIBRARY.transact('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = await entries.get(id);
    if (entry) await entries.put({ ...entry, name });
  });
}

export function deleteEntry(id: string): Promise<void> {
  return LIBRARY.transact('readwrite', async (transaction) => {
    await transaction.objectStore('entries').delete(id);
    await transaction.objectStore('files').delete(id);
  });
}
