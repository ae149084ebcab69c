import { type Remote, wrap } from 'comlink';
import type { WorkerApi } from './worker.ts';

export interface Connection {
  api: Remote<WorkerApi>;
  /** Resolves if the worker fails to load or throws outside a call. */
  crashed: Promise<Error>;
  close(): void;
}

/** Each game gets a worker of its own, so a map that fails to open cannot disturb the one being played. */
export function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return {
    api: wrap<WorkerApi>(worker),
    crashed: new Promise((resolve) => {
      worker.addEventListener('error', (event) => resolve(new Error(event.message || 'its script did not load')));
    }),
    close: () => worker.terminate(),
  };
}
