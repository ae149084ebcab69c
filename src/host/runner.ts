import { type Command, type CommandResult, type RouteView, type Simulation, TICKS_PER_SECOND } from '../sim/index.ts';
import type { Frame, RunSettings } from './frame.ts';

/** Shorter, and timer jitter loses ticks; longer, and a stall is followed by a visible rush. */
const MAX_LAG_MS: number = 100;
/** How long one call may go on catching up before commands get their turn. */
const SLICE_MS: number = 12;
/** More routes than this cannot be told apart on a screen, and cost more to copy than a tick. */
const MAX_SHOWN_ROUTES: number = 400;
const TICK_TIME_SMOOTHING: number = 0.1;

const ORDERS: ReadonlySet<Command['type']> = new Set(['move', 'patrol', 'follow', 'formation', 'stop', 'hold']);

/** A command that is issued when the simulation reaches a tick. */
export interface Cue {
  tick: number;
  command: Command;
}

/** Steps a simulation in real time. Its owner calls `runDue`, and takes frames as fast as it can use them. */
export class Runner {
  private readonly simulation: Simulation;
  private readonly clock: () => number;
  private readonly cues: readonly Cue[];
  private settings: RunSettings = { speed: 1, paused: true, showRoutes: false };
  private dueAt: number = 0;
  private tickMs: number = 0;
  private changed: boolean = true;
  private sentLayoutVersion: number = -1;
  private sentTerrainVersion: number = -1;

  /** `clock` gives milliseconds. A runner starts paused. */
  constructor(simulation: Simulation, clock: () => number, cues: readonly Cue[] = []) {
    this.cues = cues;
    this.simulation = simulation;
    this.clock = clock;
  }

  /** Whether `takeFrame` has something new to tell. */
  get hasNews(): boolean {
    return this.changed;
  }

  private get intervalMs(): number {
    return 1000 / (TICKS_PER_SECOND * this.settings.speed);
  }

  configure(settings: RunSettings): void {
    if (settings.paused !== this.settings.paused || settings.speed !== this.settings.speed) this.dueAt = this.clock();
    if (settings.showRoutes !== this.settings.showRoutes) this.changed = true;
    this.settings = settings;
  }

  /** While paused, orders wait; an edit takes the one tick that it needs to appear. */
  issue(commands: readonly Command[]): CommandResult[] {
    const results = commands.map((command) => this.simulation.issue(command));
    const edited = commands.some((command, i) => results[i].accepted && !ORDERS.has(command.type));
    if (edited && this.settings.paused) this.step();
    return results;
  }

  step(): void {
    const start = this.clock();
    for (const { tick, command } of this.cues) if (tick === this.simulation.tick) this.simulation.issue(command);
    this.simulation.step();
    this.tickMs += (this.clock() - start - this.tickMs) * TICK_TIME_SMOOTHING;
    this.changed = true;
  }

  /** Takes the ticks that are due, and returns the milliseconds until the next, or undefined while paused. */
  runDue(): number | undefined {
    if (this.settings.paused) return undefined;
    const start = this.clock();
    if (start - this.dueAt > MAX_LAG_MS) this.dueAt = start;
    while (this.dueAt <= this.clock() && this.clock() - start < SLICE_MS) {
      this.step();
      this.dueAt += this.intervalMs;
    }
    return Math.max(0, this.dueAt - this.clock());
  }

  takeFrame(): Frame {
    const { simulation } = this;
    const frame: Frame = {
      tick: simulation.tick,
      tickMs: this.tickMs,
      intervalMs: Math.max(this.intervalMs, this.tickMs),
      units: simulation.unitColumns(),
      routes: this.settings.showRoutes ? busiestRoutes(simulation.routes()) : [],
    };
    if (this.sentLayoutVersion !== simulation.layoutVersion) {
      frame.layout = { buildings: simulation.buildings(), obstacles: simulation.obstacles() };
    }
    if (this.sentTerrainVersion !== simulation.terrainVersion) frame.terrain = simulation.terrain();
    this.sentLayoutVersion = simulation.layoutVersion;
    this.sentTerrainVersion = simulation.terrainVersion;
    this.changed = false;
    return frame;
  }
}

function busiestRoutes(routes: RouteView[]): RouteView[] {
  return routes.sort((a, b) => b.followers - a.followers || b.id - a.id).slice(0, MAX_SHOWN_ROUTES);
}
