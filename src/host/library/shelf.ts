import { type DBSchema, type IDBPTransaction, openDB } from 'idb';
import { reasonOf } from '../connection.ts';

export interface Shelved {
  id: string;
  /** In milliseconds since 1970. */
  writtenAt: number;
}

interface Schema<Entry, Contents> extends DBSchema {
  entries: { key: string; value: Entry };
  files: { key: string; value: Contents };
}

/** A database of files, each with an entry that is quick to list. */
export class Shelf<Entry extends Shelved, Contents> {
  /** Every tab and worker announces its changes on this `BroadcastChannel`. */
  readonly channel: string;
  private readonly name: string;

  constructor(name: string, channel: string) {
    this.name = name;
    this.channel = channel;
  }

  /** The newest first. */
  async list(): Promise<Entry[]> {
    const entries = await this.transact('readonly', (transaction) => transaction.objectStore('entries').getAll());
    return entries.sort((a, b) => b.writtenAt - a.writtenAt);
  }

  /** All of a job's writes happen, or none. Rejects with a reason that a player can read. */
  async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    job: (transaction: IDBPTransaction<Schema<Entry, Contents>, ['entries', 'files'], Mode>) => Promise<Result>,
  ): Promise<Result> {
    const database = await this.open().catch((cause: unknown) => {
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
      if (mode === 'readwrite') this.announceChange();
      return result.value;
    } catch (cause) {
      const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
      throw new Error(isFull ? 'the browser’s storage is full' : reasonOf(cause), { cause });
    } finally {
      database.close();
    }
  }

  private async open(): ReturnType<typeof openDB<Schema<Entry, Contents>>> {
    return openDB<Schema<Entry, Contents>>(this.name, 1, {
      upgrade(database): void {
        database.createObjectStore('entries', { keyPath: 'id' });
        database.createObjectStore('files');
      },
    });
  }

  private announceChange(): void {
    const channel = new BroadcastChannel(this.channel);
    channel.postMessage('changed');
    channel.close();
  }
}
