import type { ReplayHeader } from '../../replay/format.ts';
import { POPULATION_CAPS, type SkirmishMap } from '../../sim/index.ts';
import type { MatchPlan } from '../match-plan.ts';
import type { MatchOpening } from './frame.ts';

type Origin = Pick<ReplayHeader, 'mode' | 'seats' | 'setup'> & { map: SkirmishMap };

/** From how a match was recorded, so that it is the same for a new one, a save and a replay. */
export function openingOf({ mode, seats, setup, map }: Origin): MatchOpening {
  const common = { seats, seed: String(setup.seed) };
  const populationCap = POPULATION_CAPS.find((cap) => cap === setup.populationCap) ?? POPULATION_CAPS[0];
  const armySize = Array.isArray(setup.units) ? Math.round(setup.units.length / seats.length) : 0;
  const plan: MatchPlan =
    mode === 'battle' ? { ...common, mode, armySize } : { ...common, mode: 'skirmish', map, populationCap };
  return { map, teams: seats.map(({ team }) => team), plan };
}
