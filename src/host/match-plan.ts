import type { Difficulty } from '../ai/temperament.ts';
import type { Origin } from '../replay/recorder.ts';
import type { SkirmishMap } from '../sim/maps/skirmish-map.ts';
import { POPULATION_CAPS, type PopulationCap } from '../sim/rules/index.ts';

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

/** The plan that a recorded match was begun with. */
export function planOf({
  mode,
  seats,
  setup,
  map,
}: Pick<Origin, 'mode' | 'seats' | 'setup' | 'map'>): MatchPlan & { seed: string; populationCap: PopulationCap } {
  const populationCap = POPULATION_CAPS.find((cap) => cap === setup.populationCap) ?? POPULATION_CAPS[0];
  const common = { seats, seed: String(setup.seed), populationCap };
  const armySize = Array.isArray(setup.units) ? Math.round(setup.units.length / seats.length) : 0;
  return mode === 'battle' ? { ...common, mode, armySize } : { ...common, mode: 'skirmish', map };
}
