import type { Match, MatchCommand } from '../../sim/match/types.ts';
import { type CommandResult, TICKS_PER_SECOND } from '../../sim/types.ts';
import { Runner, type Timing } from '../runner.ts';
import type { MatchFrame, MatchProtocol } from './frame.ts';
import { MatchReporter } from './match-reporter.ts';

/** The match runs on for this long after it is decided, so that the last building is seen to fall. */
const ENCORE_TICKS: number = 2 * TICKS_PER_SECOND;

export const AT_REST: MatchProtocol['settings'] = { speed: 1, paused: true, traced: new Uint32Array() };

export interface Playable {
  readonly match: Match;
  step(): void;
}

/** Runs a match for one player, and lets nothing out that the player may not know. It starts paused. */
export class MatchRunner extends Runner<MatchProtocol> {
  private readonly contest: Playable;
  private readonly player: number;
  private readonly reporter: MatchReporter;
  private encoreLeft: number = ENCORE_TICKS;

  constructor(contest: Playable, player: number, clock: () => number) {
    super(clock, AT_REST);
    this.contest = contest;
    this.player = player;
    this.reporter = new MatchReporter(contest.match, player);
  }

  protected override get isRunning(): boolean {
    return !this.settings.paused && this.encoreLeft > 0;
  }

  /** While paused, orders wait; a surrender takes the one tick that it needs. */
  issue(commands: readonly MatchCommand[]): CommandResult[] {
    const results = commands.map((command) => this.contest.match.issue({ ...command, player: this.player }));
    if (this.settings.paused && commands.some(({ type }) => type === 'surrender')) this.step();
    return results;
  }

  protected advance(): void {
    const { match } = this.contest;
    const tickBefore = match.tick;
    if (match.winner !== undefined) this.encoreLeft--;
    this.contest.step();
    if (match.tick !== tickBefore) this.reporter.noteTick();
  }

  protected capture(timing: Timing): MatchFrame {
    return this.reporter.capture(timing, this.settings);
  }
}
