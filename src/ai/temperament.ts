import { UNITS, type UnitName } from '../sim/rules/index.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How a computer player plays. None gets anything for free: the harder ones only do more, and sooner. */
export interface Temperament {
  /** Seconds from one turn to the next. */
  turnSeconds: number;
  /** Under the smallest population cap. */
  workers: number;
  /** How many barracks, stables and workshops it builds in all. */
  factories: number;
  towers: number;
  /** It builds a house when it has less room than this left, for each building that trains. */
  spareRoom: number;
  /** The seconds after which it builds a barracks, moves on to the other buildings, and first attacks. */
  armsAt: number;
  advancesAt: number;
  attacksAt: number;
  /** The least that its first attack costs, and what each later one adds. */
  firstWave: number;
  waveGrowth: number;
  /** It trains no soldiers while its army costs more than this for each minute played. */
  armyAMinute: number;
  /** What it spends on each kind before it has seen the enemy, and how far it then leans to the counters. */
  mix: Partial<Record<UnitName, number>>;
  countering: number;
  /** It backs off from a force this many times its own. */
  retreatsFrom: number;
  /** It takes new mines before the old ones run dry. */
  expandsEarly: boolean;
  researches: boolean;
  /** It sends a second group by another way. Otherwise it only varies the way from one attack to the next. */
  flanks: boolean;
}

const MIX: Temperament['mix'] = Object.fromEntries(UNITS.map(({ name, share }) => [name, share]));

export const TEMPERAMENTS: Readonly<Record<Difficulty, Temperament>> = {
  easy: {
    turnSeconds: 2,
    workers: 15,
    factories: 2,
    towers: 0,
    spareRoom: 1,
    armsAt: 150,
    advancesAt: 600,
    attacksAt: 480,
    firstWave: 300,
    waveGrowth: 150,
    armyAMinute: 70,
    mix: MIX,
    countering: 0.2,
    retreatsFrom: 3,
    expandsEarly: false,
    researches: false,
    flanks: false,
  },
  normal: {
    turnSeconds: 1,
    workers: 30,
    factories: 5,
    towers: 1,
    spareRoom: 2,
    armsAt: 90,
    advancesAt: 270,
    attacksAt: 390,
    firstWave: 800,
    waveGrowth: 400,
    armyAMinute: 220,
    mix: MIX,
    countering: 0.5,
    retreatsFrom: 1.8,
    expandsEarly: true,
    researches: true,
    flanks: true,
  },
  hard: {
    turnSeconds: 0.5,
    workers: 58,
    factories: 12,
    towers: 1,
    spareRoom: 3,
    armsAt: 70,
    advancesAt: 200,
    attacksAt: 240,
    firstWave: 900,
    waveGrowth: 500,
    armyAMinute: Infinity,
    mix: MIX,
    countering: 1,
    retreatsFrom: 1.25,
    expandsEarly: true,
    researches: true,
    flanks: true,
  },
};
