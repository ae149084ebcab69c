import * as v from 'valibot';
import type { Point } from '../nav/index.ts';

const number = v.pipe(v.number(), v.finite());
const point = v.object({ x: number, y: number });
const ids = v.array(number);

/** Soldiers that are away from home together. */
const squadSchema = v.object({
  units: ids,
  /** Where it halts to close up on its way, the next first. */
  stops: v.array(point),
  /** Where it was last sent, and at which tick. */
  goal: point,
  sentAt: number,
  /** It is only looking for what is left of the enemy. */
  isSearching: v.boolean(),
});

/** All that a computer player keeps from turn to turn. */
const memorySchema = v.object({
  /** Where it began. */
  home: point,
  /** How many of each kind it believes the enemy to have. */
  enemies: v.record(v.string(), number),
  /** The tick at which it last saw each of the land's `places`, or 0. */
  seenAt: v.array(number),
  squads: v.array(squadSchema),
  /** Soldiers that are running home. */
  fleeing: ids,
  attacks: number,
  /** The tick before which it does not attack again. */
  restsUntil: number,
  /** Where the soldiers at home were last sent, and at which tick. */
  post: point,
  postedAt: number,
  /** The id of its scout, or 0, and the tick at which it last sent one out. */
  scout: number,
  scoutedAt: number,
  /** The tick until which it does not look again for room that it did not find. */
  crampedUntil: number,
  /** Workers that have taken up arms. */
  militia: ids,
  /** Places where work has come to nothing, and the tick until which it leaves each alone. */
  shunned: v.array(v.object({ ...point.entries, until: number })),
});

export const commanderStateSchema = v.object({
  memory: memorySchema,
  random: v.object({ x: number, y: number, z: number, w: number }),
});

export type Squad = v.InferOutput<typeof squadSchema>;
export type Memory = v.InferOutput<typeof memorySchema>;
export type CommanderState = v.InferOutput<typeof commanderStateSchema>;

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
    crampedUntil: 0,
    militia: [],
    shunned: [],
  };
}
