import type { Command, CommandResult, Simulation } from '../../sim/index.ts';
import { Runner, type Timing } from '../runner.ts';
import type { Frame, SandboxProtocol } from './frame.ts';
import { SandboxReporter } from './sandbox-reporter.ts';

export const AT_REST: SandboxProtocol['settings'] = { speed: 1, paused: true, showRoutes: false };

const ORDERS: ReadonlySet<Command['type']> = new Set(['move', 'patrol', 'follow', 'formation', 'stop', 'hold']);

/** A command that is issued when the simulation reaches a tick. */
export interface Cue {
  tick: number;
  command: Command;
}

export class SandboxRunner extends Runner<SandboxProtocol> {
  private readonly simulation: Simulation;
  private readonly cues: readonly Cue[];
  private readonly reporter: SandboxReporter;

  /** It starts paused. */
  constructor(simulation: Simulation, clock: () => number, cues: readonly Cue[] = []) {
    super(clock, AT_REST);
    this.simulation = simulation;
    this.cues = cues;
    this.reporter = new SandboxReporter(simulation);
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
    return this.reporter.capture(timing, this.settings);
  }
}
