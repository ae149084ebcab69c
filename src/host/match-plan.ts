import type { Difficulty } from '../ai/temperament.ts';
import type { SkirmishMap } from '../sim/maps/skirmish-map.ts';
import type { PopulationCap } from '../sim/rules/index.ts';

export type { Difficulty };

export interface Seat {
  /** Absent for a person. */
  ai?: Difficulty;
  team: number;
}

/** What the menu and the command ask for. */
export type MatchPlan = { seed: number | string; seats: readonly Seat[] } & (
  | { mode: 'skirmish'; map: SkirmishMap; populationCap: PopulationCap }
  /** Two seats, with ready-made armies of 50 to 5,000 units each on a field that is made to fit. */
  | { mode: 'battle'; armySize: number }
);
