import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { FogView, MatchCommand, MatchEvent, MatchView, OrderLeg, Tally, TreeView } from '../../sim/match/types.ts';
import type { Pacing, Timing } from '../runner.ts';

/** What never changes in a match. */
export interface MatchOpening {
  map: SkirmishMap;
  /** By player. */
  teams: readonly number[];
}

/** What one player may know after a tick. */
export interface MatchFrame extends Timing {
  tick: number;
  view: MatchView;
  /** Those since the frame before. */
  events: MatchEvent[];
  /** Each of these is present only when it may have changed. */
  trees?: TreeView[];
  fog?: FogView;
  legs?: OrderLeg[];
  /** It tells of the others' strength, so it comes only once the player is out or the match is over. */
  history?: Tally[][];
}

export interface MatchProtocol {
  command: MatchCommand;
  frame: MatchFrame;
  settings: Pacing & {
    /** The units whose orders are wanted as `legs`. */
    traced: Uint32Array;
  };
}
