import { type DBSchema, type IDBPTransaction, openDB } from 'idb';
import type { FileSummary } from '../../replay/describe.ts';
import { reasonOf } from '../connection.ts';

/** Every tab and worker announces its changes on this `BroadcastChannel`. */
export const LIBRARY_CHANNEL: string = 'marchland.library';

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

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  files: { key: string; value: Uint8Array };
}
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ['entries', 'files'], Mode>;

/** All of a job's writes happen, or none. Rejects with a reason that a player can read. */
async function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  job: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const database = await open().catch((cause: unknown) => {
    throw new Error('this browser does not let the page use its storage', { cause });
  });
  try {
    const transaction = database.transaction(['entries', 'files'], mode, { durability: 'strict' });
    const work = job(transaction).catch((error: unknown) => {
      // A request that fails aborts the transaction itself, but a call that throws does not.
      if (!(error instanceof DOMException && error.name === 'AbortError')) transaction.abort();
      throw error;
    });
    const [done, result] = await Promise.allSettled([transaction.done, work]);
    if (result.status === 'rejected') throw transaction.error ?? result.reason;
    if (done.status === 'rejected') throw done.reason;
    if (mode === 'readwrite') announceChange();
    return result.value;
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    throw new Error(isFull ? 'the browser’s storage is full' : reasonOf(cause), { cause });
  } finally {
    database.close();
  }
}

async function open(): ReturnType<typeof openDB<Schema>> {
  return openDB<Schema>('marchland', 1, {
    upgrade(database): void {
      database.createObjectStore('entries', { keyPath: 'id' });
      database.createObjectStore('files');
    },
  });
}

function announceChange(): void {
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.postMessage('changed');
  channel.close();
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** The newest first. */
export async function listEntries(): Promise<Entry[]> {
  const entries = await transact('readonly', (transaction) => transaction.objectStore('entries').getAll());
  return entries.sort((a, b) => b.writtenAt - a.writtenAt);
}

export async function readFile(source: FileSource): Promise<Uint8Array> {
  if (typeof source !== 'string') return source;
  const bytes = await transact('readonly', (transaction) => transaction.objectStore('files').get(source));
  if (bytes === undefined) throw new Error('it is no longer in the library');
  return bytes;
}

/** An entry that is there already keeps its name. With `replaces`, nothing is written unless that is still there, unchanged. */
export function writeFile(entry: Omit<Entry, 'size'>, bytes: Uint8Array, replaces?: Entry): Promise<void> {
  return transact('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    const old = await entries.get(entry.id);
    if (replaces && old?.writtenAt !== replaces.writtenAt) return;
    await entries.put({ ...entry, name: old?.name ?? entry.name, size: bytes.length });
    await transaction.objectStore('files').put(bytes, entry.id);
  });
}

export function renameEntry(id: string, name: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = await entries.get(id);
    if (entry) await entries.put({ ...entry, name });
  });
}

export function deleteEntry(id: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    await transaction.objectStore('entries').delete(id);
    await transaction.objectStore('files').delete(id);
  });
}
