import { type Signal, signal } from '@preact/signals';
import { reasonOf } from '../host/connection.ts';
import type { Protocol } from '../host/runner.ts';
import type { CommandResult, UnitColumns } from '../sim/index.ts';
import { Army } from './army.ts';

/** A glide outlasts its tick a little, so that a frame that is slightly late causes no stutter. */
const GLIDE_STRETCH: number = 1.25;
const MAX_GLIDE_MS: number = 300;
/** In cells. A unit that is this much further on than the fastest could walk has been teleported. */
const LEAP: number = 3;
const FASTEST_A_TICK: number = 0.3;

/** A `Connection` to a `Service`. */
export interface Line<P extends Protocol> {
  api: {
    configure(settings: P['settings']): Promise<void>;
    issue(commands: readonly P['command'][]): Promise<CommandResult[]>;
    step(): Promise<void>;
    nextFrame(): Promise<P['frame']>;
  };
  crashed: Promise<Error>;
  close(): void;
}

/** The page's copy of a game that runs in a worker. It starts paused. */
export abstract class Game<P extends Protocol, Units extends UnitColumns> {
  readonly army: Army<Units>;
  /** What the simulation threw, after which it is stopped. */
  readonly failure: Signal<string | undefined> = signal();
  frame: P['frame'];
  /** The moment that the army is shown at, in ticks and parts of one. */
  shownTick: number;
  private readonly line: Line<P>;
  private awaitingFrame: boolean = false;
  private glideLeftMs: number = 0;

  protected constructor(line: Line<P>, frame: P['frame'], units: Units) {
    this.line = line;
    this.frame = frame;
    this.shownTick = frame.tick;
    this.army = new Army(units);
    line.crashed.then(this.fail);
  }

  /** Keeps what a new frame brings, and returns its units. */
  protected abstract absorb(frame: P['frame']): Units;

  /** Call once for each picture drawn: that is what paces the frames. */
  update(elapsedMs: number): void {
    this.army.glide(elapsedMs);
    this.shownTick += (this.frame.tick - this.shownTick) * (elapsedMs / Math.max(elapsedMs, this.glideLeftMs, 1));
    this.glideLeftMs -= elapsedMs;
    if (this.awaitingFrame) return;
    this.awaitingFrame = true;
    this.line.api.nextFrame().then((frame) => this.accept(frame), this.fail);
  }

  configure(settings: P['settings']): void {
    this.line.api.configure(settings).catch(this.fail);
  }

  step(): void {
    this.line.api.step().catch(this.fail);
  }

  /** Resolves to no results if the simulation has failed. */
  async issue(commands: readonly P['command'][]): Promise<CommandResult[]> {
    return (await this.line.api.issue(commands).catch(this.fail)) ?? [];
  }

  close(): void {
    this.line.close();
  }

  private accept(frame: P['frame']): void {
    const ticks = Math.max(1, frame.tick - this.frame.tick);
    this.glideLeftMs = Math.min(ticks * frame.intervalMs * GLIDE_STRETCH, MAX_GLIDE_MS);
    this.army.accept(this.absorb(frame), this.glideLeftMs, LEAP + ticks * FASTEST_A_TICK);
    this.frame = frame;
    this.awaitingFrame = false;
  }

  private readonly fail = (error: unknown): undefined => {
    this.failure.value ??= reasonOf(error);
    this.close();
  };
}

export function firstRefusal(results: readonly CommandResult[]): string | undefined {
  return results.find((result) => !result.accepted)?.reason;
}
