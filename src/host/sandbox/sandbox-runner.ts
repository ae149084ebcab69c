import type { Command, CommandResult, RouteView, Simulation } from '../../sim/index.ts';
import { Runner, type Timing } from '../runner.ts';
import type { Frame, SandboxProtocol } from './frame.ts';

/** More routes than this cannot be told apart on a screen, and cost more to copy than a tick. */
const MAX_SHOWN_ROUTES: number = 400;

const ORDERS: ReadonlySet<Command['type']> = new Set(['move', 'patrol', 'follow', 'formation', 'stop', 'hold']);

/** A command that is issued when the simulation reaches a tick. */
export interface Cue {
  tick: number;
  command: Command;
}

export class SandboxRunner extends Runner<SandboxProtocol> {
  private readonly simulation: Simulation;
  private readonly cues: readonly Cue[];
  private sentLayoutVersion: number = -1;
  private sentTerrainVersion: number = -1;

  /** It starts paused. */
  constructor(simulation: Simulation, clock: () => number, cues: readonly Cue[] = []) {
    super(clock, { speed: 1, paused: true, showRoutes: false });
    this.simulation = simulation;
    this.cues = cues;
  }

  /** While paused, orders wait; an edit takes the one tick that it needs to appear. */
  issue(commands: readonly Command[]): CommandResult[] {
    const results = commands.map((command) => this.simulation.issue(command));
    const edited = commands.some((command, i) => results[i].accepted && !ORDERS.has(command.type));
    if (edited && this.settings.paused) this.step();
    return results;
  }

  protected advance(): void {
    for (const { tick, command } of this.cues) if (tick === this.simulation.tick) this.simulation.issue(command);
    this.simulation.step();
  }

  protected capture(timing: Timing): Frame {
    const { simulation } = this;
    const frame: Frame = {
      ...timing,
      tick: simulation.tick,
      units: simulation.unitColumns(),
      routes: this.settings.showRoutes ? busiestRoutes(simulation.routes()) : [],
    };
    if (this.sentLayoutVersion !== simulation.layoutVersion) {
      frame.layout = { buildings: simulation.buildings(), obstacles: simulation.obstacles() };
    }
    if (this.sentTerrainVersion !== simulation.terrainVersion) frame.terrain = simulation.terrain();
    this.sentLayoutVersion = simulation.layoutVersion;
    this.sentTerrainVersion = simulation.terrainVersion;
    return frame;
  }
}

function busiestRoutes(routes: RouteView[]): RouteView[] {
  return routes.sort((a, b) => b.followers - a.followers || b.id - a.id).slice(0, MAX_SHOWN_ROUTES);
}
