import type { Point } from '../nav/index.ts';
import type { UnitName } from '../sim/index.ts';

/** Soldiers that are away from home together. */
export interface Squad {
  units: number[];
  /** Where it halts to close up on its way, the next first. */
  stops: Point[];
  /** Where it was last sent, and at which tick. */
  goal: Point;
  sentAt: number;
  /** It is only looking for what is left of the enemy. */
  isSearching: boolean;
}

/** All that a computer player keeps from turn to turn, as JSON. */
export interface Memory {
  /** Where it began. */
  home: Point;
  /** How many of each kind it believes the enemy to have. */
  enemies: Partial<Record<UnitName, number>>;
  /** The tick at which it last saw each of the land's `places`, or 0. */
  seenAt: number[];
  squads: Squad[];
  /** Soldiers that are running home. */
  fleeing: number[];
  attacks: number;
  /** The tick before which it does not attack again. */
  restsUntil: number;
  /** Where the soldiers at home were last sent, and at which tick. */
  post: Point;
  postedAt: number;
  /** The id of its scout, or 0, and the tick at which it last sent one out. */
  scout: number;
  scoutedAt: number;
  /** Workers that have taken up arms. */
  militia: number[];
  /** Places where work has come to nothing, and the tick until which it leaves each alone. */
  shunned: (Point & { until: number })[];
}

export function freshMemory(home: Point, places: number): Memory {
  return {
    home,
    enemies: {},
    seenAt: Array<number>(places).fill(0),
    squads: [],
    fleeing: [],
    attacks: 0,
    restsUntil: 0,
    post: home,
    postedAt: 0,
    scout: 0,
    scoutedAt: 0,
    militia: [],
    shunned: [],
  };
}
