import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type {
  FogView,
  MatchCommand,
  MatchEvent,
  MatchView,
  OrderLeg,
  Stock,
  Tally,
  TreeView,
} from '../../sim/match/types.ts';
import type { RouteView } from '../../sim/types.ts';
import type { MatchPlan } from '../match-plan.ts';
import type { BaseFrame, Opening, Pacing } from '../runner.ts';

/** What never changes in a match. */
export interface MatchOpening extends Opening {
  /** What would begin another like it. */
  plan: MatchPlan;
  map: SkirmishMap;
  /** By player. */
  teams: readonly number[];
}

/** What one player may know after a tick. */
export interface MatchFrame extends BaseFrame {
  view: MatchView;
  /** Those since the frame before. */
  events: MatchEvent[];
  /** Each of these is present only when it may have changed. */
  trees?: TreeView[];
  fog?: FogView;
  legs?: OrderLeg[];
  /** It tells of the others' strength, so it comes only once the player is out or the match is over. */
  history?: Tally[][];
  /** Only in a replay: each player's stock, and the routes if they were asked for. */
  stocks?: Stock[];
  routes?: RouteView[];
}

export interface MatchProtocol {
  command: MatchCommand;
  frame: MatchFrame;
  settings: Pacing & {
    /** The units whose orders are wanted as `legs`. */
    traced: Uint32Array;
    /** Heeded only in a replay. */
    showRoutes?: boolean;
  };
}
