import type { WatchedMatch } from '../../replay/track/tracked-match.ts';
import type { MatchEvent } from '../../sim/match/types.ts';
import { busiestRoutes } from '../routes.ts';
import type { Reporter, Timing } from '../runner.ts';
import type { MatchFrame, MatchProtocol } from './frame.ts';

/** A page that is this far behind could not show more shots and deaths at once anyway. */
const MOST_EVENTS: number = 4000;
const SPECTACLE: ReadonlySet<MatchEvent['type']> = new Set(['shot', 'landed', 'died']);
/** Orders are traced for each frame up to this many units, and less often for more. */
const TRACED_A_TICK: number = 500;

/** Lets nothing out that its player may not know. Without a player, it tells everything. */
export class MatchReporter implements Reporter<MatchProtocol> {
  protected readonly match: WatchedMatch;
  private readonly player: number | undefined;
  private events: MatchEvent[] = [];
  private readonly sent = { trees: -1, fog: -1, endings: 0, legsTick: 0, traced: new Uint32Array() as Uint32Array };

  constructor(match: WatchedMatch, player: number | undefined) {
    this.match = match;
    this.player = player;
  }

  noteTick(): void {
    for (const event of this.match.events(this.player))
      if (this.events.length < MOST_EVENTS || !SPECTACLE.has(event.type)) this.events.push(event);
  }

  capture(timing: Timing, { traced }: MatchProtocol['settings']): MatchFrame {
    const { match, player, sent } = this;
    const view = match.view(player);
    const frame: MatchFrame = { ...timing, tick: view.tick, view, events: this.events };
    this.events = [];
    if (sent.trees !== view.treesVersion) frame.trees = match.trees(player);
    if (sent.fog !== view.fogVersion) frame.fog = match.fog(player);
    const endings = Number(view.defeated[view.player]) + Number(view.winner !== undefined);
    if (sent.endings !== endings) frame.history = match.history();
    if (sent.traced !== traced || view.tick - sent.legsTick >= traced.length / TRACED_A_TICK) {
      frame.legs = traced.length > 0 ? match.orders(view.player, Array.from(traced)) : [];
      sent.legsTick = view.tick;
    }
    Object.assign(sent, { trees: view.treesVersion, fog: view.fogVersion, endings, traced });
    return frame;
  }
}

/** For a replay, in which nothing is secret any more. */
export class OpenReporter extends MatchReporter {
  override capture(timing: Timing, settings: MatchProtocol['settings']): MatchFrame {
    const { match } = this;
    return {
      ...super.capture(timing, settings),
      stocks: match.teams.map((_, player) => match.stock(player)),
      routes: settings.showRoutes ? busiestRoutes(match.routes()) : undefined,
    };
  }
}
