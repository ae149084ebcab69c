import { FixedStep } from '../sim/fixed-step.ts';
import type { CommandResult } from '../sim/index.ts';
import type { PlaybackStatus, Programme } from './replay/programme.ts';

/** Shorter, and timer jitter loses ticks; longer, and a stall is followed by a visible rush. */
const MAX_LAG_MS: number = 100;
/** How long one call may go on catching up before commands get their turn. */
export const SLICE_MS: number = 12;
const TICK_TIME_SMOOTHING: number = 0.1;

export interface Pacing {
  /** A multiple of the normal tick rate. */
  speed: number;
  paused: boolean;
}

export interface Timing {
  /** The smoothed cost of one tick. */
  tickMs: number;
  /** Real time from one tick to the next: longer than the speed asks for when the simulation cannot keep up. */
  intervalMs: number;
}

export interface BaseFrame extends Timing {
  tick: number;
  /** Only in a replay. */
  playback?: PlaybackStatus;
  /** The replay has reached its limit, and the game goes on without it. */
  isRecordingFull?: boolean;
}

/** What a worker answers when it has opened a game. */
export interface Opening {
  /** Only for a replay. */
  programme?: Programme;
  /** What the player should know of a save that has been loaded. */
  remark?: string;
}

/** What passes between the page and one kind of game. */
export interface Protocol {
  command: unknown;
  frame: BaseFrame;
  settings: Pacing;
}

/** Makes frames of a game, and remembers what the page has been told. */
export interface Reporter<P extends Protocol> {
  /** Called after each tick. */
  noteTick?(): void;
  capture(timing: Timing, settings: P['settings']): P['frame'];
}

/** Steps a game in real time. Its owner calls `runDue`, and takes frames as fast as it can use them. */
export abstract class Runner<P extends Protocol> {
  protected settings: P['settings'];
  protected readonly clock: () => number;
  private readonly ticks: FixedStep = new FixedStep();
  private tickMs: number = 0;
  protected changed: boolean = true;

  /** `clock` gives milliseconds. */
  constructor(clock: () => number, settings: P['settings']) {
    this.clock = clock;
    this.settings = settings;
    this.ticks.speed = settings.speed;
  }

  abstract issue(commands: readonly P['command'][]): CommandResult[];
  protected abstract advance(): void;
  protected abstract capture(timing: Timing): P['frame'];

  /** Whether `takeFrame` has something new to tell. */
  get hasNews(): boolean {
    return this.changed;
  }

  protected get isRunning(): boolean {
    return !this.settings.paused;
  }

  configure(settings: P['settings']): void {
    if (settings.paused !== this.settings.paused || settings.speed !== this.settings.speed)
      this.ticks.startAt(this.clock());
    this.settings = settings;
    this.ticks.speed = settings.speed;
    this.changed = true;
  }

  step(): void {
    const start = this.clock();
    this.advance();
    this.tickMs += (this.clock() - start - this.tickMs) * TICK_TIME_SMOOTHING;
    this.changed = true;
  }

  /** Takes the ticks that are due, and returns the milliseconds until the next, or undefined if none is to come. */
  runDue(): number | undefined {
    if (!this.isRunning) return undefined;
    const start = this.clock();
    if (this.ticks.msUntilDue(start) < -MAX_LAG_MS) this.ticks.startAt(start);
    while (this.isRunning && this.clock() - start < SLICE_MS && this.ticks.take(this.clock())) this.step();
    return Math.max(0, this.ticks.msUntilDue(this.clock()));
  }

  takeFrame(): P['frame'] {
    this.changed = false;
    return this.capture({ tickMs: this.tickMs, intervalMs: Math.max(this.ticks.intervalMs, this.tickMs) });
  }
}
