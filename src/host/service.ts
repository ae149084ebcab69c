import { transfer } from 'comlink';
import { replayIn } from '../replay/describe.ts';
import { Playback } from '../replay/playback.ts';
import type { CommandResult, UnitColumns } from '../sim/index.ts';
import type { Keeper } from './library/keeper.ts';
import { type FileSource, readFile } from './library/store.ts';
import { ReplayRunner } from './replay/replay-runner.ts';
import type { Protocol, Runner } from './runner.ts';

export const clock = (): number => performance.now();

export async function openPlayback(source: FileSource): Promise<Playback> {
  return new Playback(replayIn(await readFile(source)));
}

/** Keeps a runner going inside a worker, and answers the page. Each kind of game adds its own ways to open one. */
export abstract class Service<P extends Protocol> {
  protected runner!: Runner<P>;
  /** A replay has none. */
  protected keeper: Keeper | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wakeReader: (() => void) | undefined;
  /** What the runner threw. It is stopped for good, but the worker lives on to hand over the replay. */
  private failure: { error: unknown } | undefined;

  /** The columns that are handed over instead of copied. */
  protected abstract unitsOf(frame: P['frame']): UnitColumns;

  /** A save that goes on from the moment that a replay shows. */
  abstract takeOver(player: number): Uint8Array;

  protected get replayRunner(): ReplayRunner<P> {
    if (this.runner instanceof ReplayRunner) return this.runner;
    throw new Error('no replay is open');
  }

  private get kept(): Keeper {
    if (this.keeper) return this.keeper;
    throw new Error('no game is being played');
  }

  configure(settings: P['settings']): void {
    this.act(() => this.runner.configure(settings));
  }

  issue(commands: readonly P['command'][]): CommandResult[] {
    const results = this.act(() => this.runner.issue(commands)) ?? [];
    if (results.some(({ accepted }) => accepted)) this.keeper?.noteCommand();
    return results;
  }

  step(): void {
    this.act(() => this.runner.step());
  }

  seek(tick: number): void {
    this.act(() => this.replayRunner.seek(tick));
  }

  autosave(): Promise<void> {
    return this.kept.autosave();
  }

  save(name: string): Promise<void> {
    return this.kept.save(name);
  }

  fileOf(type: 'save' | 'replay'): Uint8Array {
    return type === 'save' ? this.kept.saveFile() : this.kept.replay();
  }

  /** Frames are only ever sent as answers, so a slow page skips ticks and no queue can grow. Rejects after a failure. */
  async nextFrame(): Promise<P['frame']> {
    if (!this.runner.hasNews && !this.failure) {
      await new Promise<void>((resolve) => {
        this.wakeReader = resolve;
      });
    }
    const frame = this.guard(() => this.runner.takeFrame());
    if (!frame) throw this.failure?.error;
    frame.isRecordingFull = this.keeper?.isFull;
    const columns = Object.values(this.unitsOf(frame)).filter((column) => ArrayBuffer.isView(column));
    return transfer(frame, [...new Set(columns.map(({ buffer }) => buffer))]);
  }

  /** Does something to the runner, and then lets it run. */
  protected act<Result>(job: () => Result): Result | undefined {
    this.schedule(0);
    return this.guard(job);
  }

  private guard<Result>(job: () => Result): Result | undefined {
    if (this.failure) return undefined;
    try {
      return job();
    } catch (error) {
      this.failure = { error };
      this.keeper?.noteFailure();
      // The page is told through `nextFrame`. This is for the console, which shows the stack.
      reportError(error);
      return undefined;
    }
  }

  private pump(): void {
    const wait = this.guard(() => this.runner.runDue());
    if (wait !== undefined) this.schedule(wait);
    if (this.runner.hasNews || this.failure) this.wakeReader?.();
  }

  private schedule(wait: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.pump(), Math.ceil(wait));
  }
}
