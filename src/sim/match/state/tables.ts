import { bytes, float64s, int32s } from '../../state/components.ts';

export class Players {
  gold: Int32Array = int32s();
  wood: Int32Array = int32s();
  /** What repairs have used and not yet paid for: less than 1 of each. */
  goldOwed: Float64Array = float64s();
  woodOwed: Float64Array = float64s();
  population: Int32Array = int32s();
  /** A bit for each of `UPGRADES`. */
  upgrades: Int32Array = int32s();
  isDefeated: Uint8Array = bytes();
  gathered: Int32Array = int32s();
  killed: Int32Array = int32s();
  lost: Int32Array = int32s();
}

export class Teams {
  /** The tick at which one of its units last struck. */
  lastBlow: Int32Array = int32s();
  alertedAt: Int32Array = int32s();
  alertX: Float64Array = float64s();
  alertY: Float64Array = float64s();
  treesVersion: Int32Array = int32s();
  fogVersion: Int32Array = int32s();
}

/** Trees, then mines, then buildings. A row is never reused, and a tree's is also the id of its obstacle. */
export class Structures {
  /** An index into `KINDS`. */
  kind: Uint8Array = bytes();
  player: Uint8Array = bytes();
  x: Int32Array = int32s();
  y: Int32Array = int32s();
  /** What a tree or a mine still holds. 0 or less once it is gone. */
  health: Float64Array = float64s();
  /** From 0, before its ground is broken, to 1. */
  built: Float64Array = float64s();
  finishedAt: Int32Array = int32s();
  /** The tick from which it can shoot again. */
  readyAt: Int32Array = int32s();
  /** How many are in its queue, the ticks spent on the first, and an index into `HOLDUPS`. */
  queued: Uint8Array = bytes();
  progress: Int32Array = int32s();
  holdup: Uint8Array = bytes();
  hasRally: Uint8Array = bytes();
  rallyX: Float64Array = float64s();
  rallyY: Float64Array = float64s();
  rallyTarget: Int32Array = int32s();
}

export const HOLDUPS = [undefined, 'population', 'exit'] as const;

/** `QUEUE_LENGTH` rows for each structure. */
export class Queues {
  /** An index into `PRODUCTS`. */
  product: Uint8Array = bytes();
}

/** What each team last saw of each structure: `MOST_PLAYERS` rows for each. */
export class Sightings {
  /** 0 if it has never seen it, or has seen that it is gone. */
  health: Int32Array = int32s();
  /** In hundredths, rounded down, and at least 1 once its ground is broken. */
  built: Uint8Array = bytes();
}

/** A bit for each square of fog, team by team and row by row. */
export class Fog {
  visible: Int32Array = int32s();
  explored: Int32Array = int32s();
}

export class Projectiles {
  /** Of whoever shot it. */
  kind: Uint8Array = bytes();
  player: Uint8Array = bytes();
  shooter: Int32Array = int32s();
  target: Int32Array = int32s();
  fromX: Float64Array = float64s();
  fromY: Float64Array = float64s();
  toX: Float64Array = float64s();
  toY: Float64Array = float64s();
  shotAt: Int32Array = int32s();
  landsAt: Int32Array = int32s();
}

/** A row for each player, every few seconds. */
export class History {
  tick: Int32Array = int32s();
  army: Int32Array = int32s();
  workers: Int32Array = int32s();
  gathered: Int32Array = int32s();
  killed: Int32Array = int32s();
  lost: Int32Array = int32s();
}
