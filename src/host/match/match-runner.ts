import type { Match, MatchCommand, MatchEvent } from '../../sim/match/types.ts';
import { type CommandResult, TICKS_PER_SECOND } from '../../sim/types.ts';
import { Runner, type Timing } from '../runner.ts';
import type { MatchFrame, MatchProtocol } from './frame.ts';

/** The match runs on for this long after it is decided, so that the last building is seen to fall. */
const ENCORE_TICKS: number = 2 * TICKS_PER_SECOND;
/** A page that is this far behind could not show more shots and deaths at once anyway. */
const MOST_EVENTS: number = 4000;
const SPECTACLE: ReadonlySet<MatchEvent['type']> = new Set(['shot', 'landed', 'died']);
/** Orders are traced for each frame up to this many units, and less often for more. */
const TRACED_A_TICK: number = 500;

export interface Playable {
  readonly match: Match;
  step(): void;
}

/** Runs a match for one player, and lets nothing out that the player may not know. It starts paused. */
export class MatchRunner extends Runner<MatchProtocol> {
  private readonly contest: Playable;
  private readonly player: number;
  private events: MatchEvent[] = [];
  private encoreLeft: number = ENCORE_TICKS;
  private readonly sent = { trees: -1, fog: -1, endings: 0, legsTick: 0, traced: new Uint32Array() as Uint32Array };

  constructor(contest: Playable, player: number, clock: () => number) {
    super(clock, { speed: 1, paused: true, traced: new Uint32Array() });
    this.contest = contest;
    this.player = player;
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
    if (match.tick === tickBefore) return;
    for (const event of match.events(this.player))
      if (this.events.length < MOST_EVENTS || !SPECTACLE.has(event.type)) this.events.push(event);
  }

  protected capture(timing: Timing): MatchFrame {
    const { player, sent } = this;
    const { match } = this.contest;
    const { traced } = this.settings;
    const view = match.view(player);
    const frame: MatchFrame = { ...timing, tick: view.tick, view, events: this.events };
    this.events = [];
    if (sent.trees !== view.treesVersion) frame.trees = match.trees(player);
    if (sent.fog !== view.fogVersion) frame.fog = match.fog(player);
    const endings = Number(view.defeated[player]) + Number(view.winner !== undefined);
    if (sent.endings !== endings) frame.history = match.history();
    if (sent.traced !== traced || view.tick - sent.legsTick >= traced.length / TRACED_A_TICK) {
      frame.legs = traced.length > 0 ? match.orders(player, Array.from(traced)) : [];
      sent.legsTick = view.tick;
    }
    Object.assign(sent, { trees: view.treesVersion, fog: view.fogVersion, endings, traced });
    return frame;
  }
}
