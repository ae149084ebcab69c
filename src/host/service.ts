import { transfer } from 'comlink';
import type { CommandResult, UnitColumns } from '../sim/index.ts';
import type { Protocol, Runner } from './runner.ts';

/** Keeps a runner going inside a worker, and answers the page. Each kind of game adds its own ways to open one. */
export abstract class Service<P extends Protocol> {
  protected runner!: Runner<P>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wakeReader: (() => void) | undefined;

  /** The columns that are handed over instead of copied. */
  protected abstract unitsOf(frame: P['frame']): UnitColumns;

  configure(settings: P['settings']): void {
    this.runner.configure(settings);
    this.schedule(0);
  }

  issue(commands: readonly P['command'][]): CommandResult[] {
    this.schedule(0);
    return this.runner.issue(commands);
  }

  step(): void {
    this.runner.step();
    this.schedule(0);
  }

  /** Frames are only ever sent as answers, so a slow page skips ticks and no queue can grow. */
  async nextFrame(): Promise<P['frame']> {
    if (!this.runner.hasNews) {
      await new Promise<void>((resolve) => {
        this.wakeReader = resolve;
      });
    }
    const frame = this.runner.takeFrame();
    const columns = Object.values(this.unitsOf(frame)).filter((column) => ArrayBuffer.isView(column));
    return transfer(frame, [...new Set(columns.map(({ buffer }) => buffer))]);
  }

  /** An exception in here reaches the page as the worker's `error` event, and no further tick is scheduled. */
  private pump(): void {
    const wait = this.runner.runDue();
    if (wait !== undefined) this.schedule(wait);
    if (this.runner.hasNews) this.wakeReader?.();
  }

  private schedule(wait: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.pump(), Math.ceil(wait));
  }
}
