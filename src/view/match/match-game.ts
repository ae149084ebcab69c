import { Connection } from '../../host/connection.ts';
import type { MatchFrame, MatchOpening, MatchProtocol } from '../../host/match/frame.ts';
import type { MatchService } from '../../host/match/worker.ts';
import type { MatchPlan } from '../../host/match-plan.ts';
import type { Point } from '../../nav/index.ts';
import type { Fight } from '../../replay/fights.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { FogView, MatchEvent, MatchUnits, MatchView, OrderLeg, Tally, TreeView } from '../../sim/match/types.ts';
import { Game } from '../game.ts';
import type { MatchLaunch } from '../library/launch.ts';
import type { Field } from './things.ts';

export class MatchGame extends Game<MatchProtocol, MatchUnits> implements Field {
  readonly plan: MatchPlan;
  /** It did not begin on this screen. */
  readonly isResumed: boolean;
  readonly map: SkirmishMap;
  readonly teams: readonly number[];
  trees: readonly TreeView[];
  fog: FogView;
  legs: readonly OrderLeg[] = [];
  /** Undefined while the player is still in the match. */
  history: Tally[][] | undefined;
  private readonly connection: Connection<MatchService>;
  private events: MatchEvent[] = [];

  static open(launch: MatchLaunch, lifetime: AbortSignal): Promise<MatchGame> {
    const worker = new Worker(new URL('../../host/match/worker.ts', import.meta.url), { type: 'module' });
    const connection = new Connection<MatchService>(worker, lifetime);
    return connection.attempt(async (api) => {
      const opening = await (launch.action === 'begin' ? api.open(launch.plan) : api[launch.action](launch.file));
      return new MatchGame(connection, opening, await api.nextFrame());
    });
  }

  private constructor(connection: Connection<MatchService>, opening: MatchOpening, frame: MatchFrame) {
    if (!frame.trees || !frame.fog) throw new Error('the first frame lacks the trees or the fog');
    super(connection, opening, frame, frame.view.units);
    this.connection = connection;
    this.plan = opening.plan;
    this.isResumed = frame.tick > 0;
    this.map = opening.map;
    this.teams = opening.teams;
    this.history = frame.history;
    this.trees = frame.trees;
    this.fog = frame.fog;
  }

  get view(): MatchView {
    return this.frame.view;
  }

  /** In a replay: through a player's eyes, or everybody's. */
  lookAs(player: number | undefined): void {
    this.connection.api.lookAs(player);
  }

  placeOf(fight: Fight): Promise<Point | undefined> {
    return this.connection.api.placeOf(fight);
  }

  /** Those that have come since the last call. */
  takeEvents(): MatchEvent[] {
    return this.events.splice(0);
  }

  protected absorb(frame: MatchFrame): MatchUnits {
    this.trees = frame.trees ?? this.trees;
    this.fog = frame.fog ?? this.fog;
    this.legs = frame.legs ?? this.legs;
    this.history = frame.history ?? this.history;
    if (frame.history) this.milestone.value = frame.history;
    this.events = this.events.concat(frame.events);
    return frame.view.units;
  }
}
