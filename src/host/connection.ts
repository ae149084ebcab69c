import { type Endpoint, type Remote, wrap } from 'comlink';

/** A worker that hangs is ended after this long, whatever was left to do. */
export const GRACE_MS: number = 20_000;

/**
 * Lets go of its worker when it is closed. Comlink keeps its endpoint until the proxy is collected, and a worker's
 * listeners lead back to the proxy through the game, so with a bare worker no game would ever be collected.
 */
class Wire implements Endpoint {
  readonly closing: AbortController = new AbortController();
  lastWish: (() => Promise<unknown>) | undefined;
  private worker: Worker | undefined;

  constructor(worker: Worker) {
    this.worker = worker;
  }

  postMessage(message: unknown, transfer: Transferable[] = []): void {
    this.worker?.postMessage(message, transfer);
  }

  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.worker?.addEventListener(type, listener);
  }

  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.worker?.removeEventListener(type, listener);
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    // The usual reason is an error, whose stack would hold on to the game.
    this.closing.abort('closed');
    if (this.lastWish) {
      const end = this.end.bind(this);
      setTimeout(end, GRACE_MS);
      this.lastWish().then(end, end);
    } else {
      this.end();
    }
  }

  private end(): void {
    this.lastWish = undefined;
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** The page's end of a worker. Each game gets its own, so a map that fails to open cannot disturb the one being played. */
export class Connection<Api> {
  readonly api: Remote<Api>;
  /** Resolves if the worker fails to load or throws outside a call. */
  readonly crashed: Promise<Error>;
  private readonly wire: Wire;

  /** The worker ends with `lifetime`, if not before. */
  constructor(worker: Worker, lifetime: AbortSignal) {
    this.wire = new Wire(worker);
    this.api = wrap<Api>(this.wire);
    this.crashed = new Promise((resolve) => {
      worker.addEventListener('error', (event) =>
        resolve(new Error(event.message?.replace(/^Uncaught (Error: )?/, '') || 'its script did not load')),
      );
    });
    if (lifetime.aborted) this.close();
    else lifetime.addEventListener('abort', this.wire.close.bind(this.wire));
  }

  get closed(): AbortSignal {
    return this.wire.closing.signal;
  }

  /** On closing, the worker lives on until this is done. */
  setLastWish(wish: () => Promise<unknown>): void {
    this.wire.lastWish = wish;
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
    this.wire.close();
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
