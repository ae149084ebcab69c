import { Connection } from '../../host/connection.ts';
import type { ImportService } from '../../host/library/import-worker.ts';
import { stemOf } from './download.ts';
import { LONGEST_NAME } from './entries.ts';

/** Files take turns, as each may need much memory. */
let last: Promise<unknown> = Promise.resolve();

async function importAlone(file: File): Promise<void> {
  const worker = new Worker(new URL('../../host/library/import-worker.ts', import.meta.url), { type: 'module' });
  // An import goes on if the player leaves the library.
  const connection = new Connection<ImportService>(worker, new AbortController().signal);
  await connection.attempt((api) => api.importFile(file, stemOf(file.name).slice(0, LONGEST_NAME)));
  connection.close();
}

/** Rejects with the reason if the file is refused, and then nothing has changed. */
export function importFile(file: File): Promise<void> {
  const imported = last.then(() => importAlone(file));
  last = imported.catch(() => undefined);
  return imported;
}
