import { Connection } from '../../host/connection.ts';
import type { MatchFrame, MatchOpening, MatchProtocol } from '../../host/match/frame.ts';
import type { MatchService } from '../../host/match/worker.ts';
import type { MatchPlan } from '../../host/match-plan.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { FogView, MatchEvent, MatchUnits, MatchView, OrderLeg, Tally, TreeView } from '../../sim/match/types.ts';
import { Game, type Line } from '../game.ts';
import type { Field } from './things.ts';

export class MatchGame extends Game<MatchProtocol, MatchUnits> implements Field {
  readonly map: SkirmishMap;
  readonly teams: readonly number[];
  trees: readonly TreeView[];
  fog: FogView;
  legs: readonly OrderLeg[] = [];
  /** Undefined while the player is still in the match. */
  history: Tally[][] | undefined;
  private events: MatchEvent[] = [];

  static open(plan: MatchPlan, player: number, lifetime: AbortSignal): Promise<MatchGame> {
    const worker = new Worker(new URL('../../host/match/worker.ts', import.meta.url), { type: 'module' });
    const connection = new Connection<MatchService>(worker, lifetime);
    return connection.attempt(
      async (api) => new MatchGame(connection, await api.open(plan, player), await api.nextFrame()),
    );
  }

  constructor(line: Line<MatchProtocol>, { map, teams }: MatchOpening, frame: MatchFrame) {
    if (!frame.trees || !frame.fog) throw new Error('the first frame lacks the trees or the fog');
    super(line, frame, frame.view.units);
    this.map = map;
    this.teams = teams;
    this.trees = frame.trees;
    this.fog = frame.fog;
  }

  get view(): MatchView {
    return this.frame.view;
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
    this.events = this.events.concat(frame.events);
    return frame.view.units;
  }
}
