import { expose } from 'comlink';
import { examineFile, LARGEST_FILE } from '../../replay/describe.ts';
import { freshId, writeFile } from './store.ts';

/** Opening a file to check it can take seconds, which would freeze the library. */
const api = {
  async importFile(file: File, name: string): Promise<void> {
    if (file.size > LARGEST_FILE) throw new Error(`it is past the limit of ${LARGEST_FILE >> 20} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    await writeFile({ ...examineFile(bytes), id: freshId(), name, writtenAt: Date.now(), isAutosave: false }, bytes);
  },
};

export type ImportService = typeof api;

expose(api);
