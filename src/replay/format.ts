import * as v from 'valibot';
import { DIFFICULTIES } from '../ai/temperament.ts';
import { MOST_PLAYERS, TICKS_PER_SECOND } from '../sim/index.ts';

// A replay is JSON Lines: a header, and then lines in order of their ticks. docs/replays.md describes each.

export const REPLAY_FORMAT = 'marchland-replay';
export const REPLAY_VERSION: number = 1;

/** In characters, and in ticks. A recording stops at either. */
export const LONGEST_REPLAY_FILE: number = 1 << 28;
export const LONGEST_REPLAY: number = 24 * 60 * 60 * TICKS_PER_SECOND;
/** The ticks from one hash to the next. */
export const HASH_TICKS: number = TICKS_PER_SECOND;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const tick = v.pipe(count, v.maxValue(0x7fff_ffff));
const team = v.pipe(count, v.maxValue(MOST_PLAYERS - 1));

export const headerSchema = v.object({
  format: v.literal(REPLAY_FORMAT),
  formatVersion: v.literal(REPLAY_VERSION),
  rulesVersion: v.pipe(v.string(), v.regex(/^.{1,100}$/)),
  mode: v.picklist(['skirmish', 'battle', 'sandbox']),
  /** Empty for the sandbox. */
  seats: v.pipe(v.array(v.object({ team, ai: v.optional(v.picklist(DIFFICULTIES)) })), v.maxLength(MOST_PLAYERS)),
  /** The JSON of a skirmish map's file. */
  map: v.unknown(),
  /** All else that `createMatch` or `createSimulation` was given: the seed, the players and so on. */
  setup: v.record(v.string(), v.unknown()),
  /** The tick at which it begins, and unless that is 0, the state there zipped and in base64. */
  tick,
  state: v.optional(v.string()),
  /** What the numbers of kinds in the track stand for. */
  kinds: v.array(v.string()),
});

const tallySchema = v.object({ tick, army: count, workers: count, gathered: count, killed: count, lost: count });

export const lineSchema = v.variant('type', [
  /** Issued while the game stood at this tick. They are checked only when they are played, as old rules had others. */
  v.object({ type: v.literal('commands'), tick, commands: v.array(v.unknown()) }),
  /** `fallen` counts units and buildings lost since the last, and `felled` lists the cells of trees. */
  v.object({
    type: v.literal('hash'),
    tick,
    hash: v.pipe(v.string(), v.nonEmpty()),
    fallen: v.optional(count),
    felled: v.optional(v.array(count)),
  }),
  /** The samples from `from` to `tick`. `size` is that of `data` unpacked, and `check` its checksum. */
  v.object({ type: v.literal('track'), tick, from: tick, size: count, check: v.string(), data: v.string() }),
  v.object({
    type: v.literal('end'),
    tick,
    winner: v.optional(v.nullable(team)),
    history: v.optional(v.array(v.array(tallySchema))),
  }),
]);

export type ReplayHeader = v.InferOutput<typeof headerSchema>;
export type ReplayLine = v.InferOutput<typeof lineSchema>;
export type LineOf<Type extends ReplayLine['type']> = Extract<ReplayLine, { type: Type }>;

/** A replay that cannot be read. The message names the cause, and the line where there is one. */
export class ReplayError extends Error {
  override readonly name: string = 'ReplayError';
}
