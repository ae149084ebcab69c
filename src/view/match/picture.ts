import type { Cell } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { FogView, MatchEvent, MatchView, TreeView } from '../../sim/match/types.ts';
import type { BuildingName } from '../../sim/rules/index.ts';
import type { Army } from '../army.ts';

/** A building that is about to be placed, by its top left cell. */
export interface Ghost extends Cell {
  kind: BuildingName;
  isRefused: boolean;
}

/** All that is drawn and heard of a match at one moment. */
export interface MatchPicture {
  map: SkirmishMap;
  /** By player. */
  teams: readonly number[];
  /** The newest. `army` glides towards its units, and their columns run parallel. */
  view: MatchView;
  army: Army;
  /** The moment that is shown, in ticks and parts of one. It trails `view.tick`, and stands still in a pause. */
  tick: number;
  /** Each is a new object only when it has changed. */
  trees: readonly TreeView[];
  fog: FogView;
  /** Those that have come since the last picture. */
  events: readonly MatchEvent[];
  selectedStructures: ReadonlySet<number>;
  /** The id of the unit, building, mine or tree under the pointer. */
  hovered: number | undefined;
  ghosts: readonly Ghost[];
  /** `hurt` shows them on what is damaged, selected or hovered. */
  healthBars: 'hurt' | 'always';
}
