import * as v from 'valibot';
import type { Difficulty } from '../../host/match-plan.ts';
import { MOST_PLAYERS } from '../../sim/maps/skirmish-map.ts';
import { POPULATION_CAPS, type PopulationCap } from '../../sim/rules/economy.ts';
import { Stored } from '../../view/stored.ts';

export const DIFFICULTIES: readonly [Difficulty, string][] = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['hard', 'Hard'],
];
export const ARMY_SIZES = { least: 50, most: 5000 } as const;
export const LONGEST_SEED: number = 24;

export interface Opponent {
  ai: Difficulty;
  team: number;
}

/** What was last chosen on the set-up screens. */
export interface Choices {
  /** The id of a bundled or a kept map, or `generated`. */
  map: string;
  mapSeed: string;
  team: number;
  opponents: Opponent[];
  populationCap: PopulationCap;
  armySize: number;
  battleAi: Difficulty;
}

const difficulty = v.picklist(DIFFICULTIES.map(([name]) => name));
const team = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_PLAYERS - 1));
const opponents = v.pipe(v.array(v.object({ ai: difficulty, team })), v.minLength(1), v.maxLength(MOST_PLAYERS - 1));
const armySize = v.pipe(v.number(), v.integer(), v.minValue(ARMY_SIZES.least), v.maxValue(ARMY_SIZES.most));

export const choices: Stored<Choices> = new Stored<Choices>(
  'choices',
  1,
  v.object({
    map: v.fallback(v.string(), ''),
    mapSeed: v.fallback(v.pipe(v.string(), v.maxLength(LONGEST_SEED)), '1'),
    team: v.fallback(team, 0),
    opponents: v.fallback(opponents, [{ ai: 'easy', team: 1 }]),
    populationCap: v.fallback(v.picklist(POPULATION_CAPS), POPULATION_CAPS[0]),
    armySize: v.fallback(armySize, 1000),
    battleAi: v.fallback(difficulty, 'normal'),
  }),
);

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
