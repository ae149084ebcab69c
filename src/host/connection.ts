import { type Remote, wrap } from 'comlink';

/** The page's end of a worker. Each game gets its own, so a map that fails to open cannot disturb the one being played. */
export class Connection<Api> {
  readonly api: Remote<Api>;
  /** Resolves if the worker fails to load or throws outside a call. */
  readonly crashed: Promise<Error>;
  private readonly worker: Worker;

  /** The worker ends with `lifetime`, if not before. */
  constructor(worker: Worker, lifetime: AbortSignal) {
    this.worker = worker;
    this.api = wrap<Api>(worker);
    this.crashed = new Promise((resolve) => {
      worker.addEventListener('error', (event) => resolve(new Error(event.message || 'its script did not load')));
    });
    if (lifetime.aborted) this.close();
    else lifetime.addEventListener('abort', () => this.close());
  }

  /** For the first calls: if they fail or the worker crashes, it is closed and the promise rejects with the reason. */
  async attempt<Result>(calls: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    try {
      const outcome = await Promise.race([calls(this.api), this.crashed]);
      if (outcome instanceof Error) throw new Error(`the simulation failed: ${outcome.message}`);
      return outcome;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.worker.terminate();
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
