import { type Signal, signal } from '@preact/signals';
import { reasonOf } from '../host/connection.ts';
import type { BaseFrame, Opening, Protocol } from '../host/runner.ts';
import type { CommandResult, UnitColumns } from '../sim/index.ts';
import { Army } from './army.ts';
import { keepAutosaving } from './library/autosaves.ts';
import type { Notice } from './notice.ts';

/** A glide outlasts its tick a little, so that a frame that is slightly late causes no stutter. */
const GLIDE_STRETCH: number = 1.25;
const MAX_GLIDE_MS: number = 300;
/** In cells. A unit that is this much further on than the fastest could walk has been teleported. */
const LEAP: number = 3;
const FASTEST_A_TICK: number = 0.3;

const RECORDING_FULL: Notice = {
  text: 'The replay has reached its limit and ends here. The game goes on, and can still be saved.',
  sticky: true,
};

/** A `Connection` to a `Service`. */
export interface Line<P extends Protocol> {
  api: {
    configure(settings: P['settings']): Promise<void>;
    issue(commands: readonly P['command'][]): Promise<CommandResult[]>;
    step(): Promise<void>;
    nextFrame(): Promise<P['frame']>;
    seek(tick: number): Promise<void>;
    takeOver(player: number): Promise<Uint8Array>;
    autosave(): Promise<void>;
    save(name: string): Promise<void>;
    fileOf(type: 'save' | 'replay'): Promise<Uint8Array>;
  };
  closed: AbortSignal;
  setLastWish(wish: () => Promise<unknown>): void;
  crashed: Promise<Error>;
  close(): void;
}

/** The page's copy of a game that runs in a worker. It starts paused. */
export abstract class Game<P extends Protocol, Units extends UnitColumns> {
  readonly army: Army<Units>;
  /** What the simulation threw, after which it is stopped. */
  readonly failure: Signal<string | undefined> = signal();
  /** What the player should know of how it was loaded or is recorded. */
  readonly notice: Signal<Notice | undefined> = signal();
  /** Only for a replay. */
  readonly programme: Opening['programme'];
  /** For whatever follows each frame as it comes. */
  readonly latest: Signal<BaseFrame>;
  frame: P['frame'];
  /** The moment that the army is shown at, in ticks and parts of one. */
  shownTick: number;
  /** A change of this is worth an autosave at once. */
  protected readonly milestone: Signal<unknown> = signal();
  private readonly line: Line<P>;
  private awaitingFrame: boolean = false;
  private glideLeftMs: number = 0;

  protected constructor(line: Line<P>, { programme, remark }: Opening, frame: P['frame'], units: Units) {
    this.programme = programme;
    this.latest = signal(frame);
    this.line = line;
    this.frame = frame;
    this.shownTick = frame.tick;
    this.army = new Army(units);
    line.crashed.then(this.fail);
    if (remark) this.notice.value = { text: remark, sticky: true };
    if (!programme && !line.closed.aborted) keepAutosaving(line, this.milestone);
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

  seek(tick: number): Promise<void> {
    return this.line.api.seek(tick).catch(this.fail);
  }

  /** A save that goes on from the moment that a replay shows. */
  takeOver(player: number): Promise<Uint8Array> {
    return this.line.api.takeOver(player);
  }

  /** Into the library. */
  save(name: string): Promise<void> {
    return this.line.api.save(name);
  }

  fileOf(type: 'save' | 'replay'): Promise<Uint8Array> {
    return this.line.api.fileOf(type);
  }

  close(): void {
    this.line.close();
  }

  private accept(frame: P['frame']): void {
    const ticks = Math.max(1, frame.tick - this.frame.tick);
    const isCut = frame.playback?.cuts !== this.frame.playback?.cuts;
    if (isCut) this.shownTick = frame.tick;
    this.glideLeftMs = isCut ? 0 : Math.min(ticks * frame.intervalMs * GLIDE_STRETCH, MAX_GLIDE_MS);
    this.army.accept(this.absorb(frame), this.glideLeftMs, isCut ? 0 : LEAP + ticks * FASTEST_A_TICK);
    if (frame.isRecordingFull && !this.frame.isRecordingFull) this.notice.value = RECORDING_FULL;
    this.frame = frame;
    this.latest.value = frame;
    this.awaitingFrame = false;
  }

  /** The worker is left alive, so that the replay can still be fetched. */
  private readonly fail = (error: unknown): undefined => {
    this.failure.value ??= reasonOf(error);
    this.milestone.value = 'failed';
  };
}

export type AnyGame = Game<Protocol, UnitColumns>;

export function firstRefusal(results: readonly CommandResult[]): string | undefined {
  return results.find((result) => !result.accepted)?.reason;
}
