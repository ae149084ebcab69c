// Every field in this file and in tables.ts is allocated, hashed, saved and restored just by being declared.
// A unit's rows start as zeros, so 0 always means "none".

export const float64s = (): Float64Array => new Float64Array(0);
export const int32s = (): Int32Array => new Int32Array(0);
export const bytes = (): Uint8Array => new Uint8Array(0);

export const NONE: number = 0;

/** What a unit is. */
export class Body {
  /** The id that callers know. Entity ids are reused; this never is. */
  id: Int32Array = int32s();
  player: Uint8Array = bytes();
  /** Other teams are enemies. Outside a match, each player is a team. */
  team: Uint8Array = bytes();
  radius: Float64Array = float64s();
  /** In cells a second. */
  speed: Float64Array = float64s();
  /** Of the most that it turns in a tick. */
  turnCosine: Float64Array = float64s();
  /** 1 if it finds its way by wall tracing alone. */
  tracesOnly: Uint8Array = bytes();
}

export class Position {
  x: Float64Array = float64s();
  y: Float64Array = float64s();
}

/** A `busy` unit stands to fight or work, and a `waiting` one for room to. Neither has finished its order. */
export const Mode = { idle: 0, moving: 1, holding: 2, busy: 3, waiting: 4 } as const;

/** The `standOff` of a worker, who yields to everyone but other workers who have come for the same. */
export const AT_WORK: number = 255;

/** What a unit has been told to do. */
export class Task {
  mode: Uint8Array = bytes();
  /** It keeps its order after arriving, so that the rest of its group can gather round it. */
  order: Int32Array = int32s();
  /** The first of its rows of `Waypoints`. */
  waypoint: Int32Array = int32s();
  /** Where the unit that it follows was when it last chose its way. */
  seenX: Float64Array = float64s();
  seenY: Float64Array = float64s();
  /** Where it means to stop, or where it stopped to fight or work. */
  goalX: Float64Array = float64s();
  goalY: Float64Array = float64s();
  /** 1 if that is a place of its own in the group, and not the point that all gather round. */
  hasSlot: Uint8Array = bytes();
  /** The id of what it is closing on or busy with. */
  target: Int32Array = int32s();
  /**
   * Above 0 while it is out to fight or work, and the higher the farther off it can do so. It then pushes past a busy
   * friend only if it must get nearer than that one, and its routes ignore standing units.
   */
  standOff: Uint8Array = bytes();
}

/** A greater need replaces a lesser one. `shortcut` keeps the route unless a search finds a shorter. */
export const Need = { nothing: 0, shortcut: 1, repair: 2, newSearch: 3, firstRoute: 4 } as const;
export type Need = (typeof Need)[keyof typeof Need];

export class PathRequest {
  need: Uint8Array = bytes();
  /** The tick at which it was raised. The oldest is served first. */
  since: Int32Array = int32s();
}

export class Path {
  /** The tick at which it took up its order. */
  setOutAt: Int32Array = int32s();
  route: Int32Array = int32s();
  /** The gate that it is heading for, counted from the start of the route. */
  cursor: Int32Array = int32s();
  /** Its sideways offset: where it crosses each gate, from 0 on the left to 1 on the right. */
  lane: Float64Array = float64s();
  /** A short route of its own that ends at the gate. */
  detour: Int32Array = int32s();
  detourCursor: Int32Array = int32s();
  /** The point that it is walking straight at, and the distance left from there. */
  aimX: Float64Array = float64s();
  aimY: Float64Array = float64s();
  beyondAim: Float64Array = float64s();
  /** The least distance left at any check, and how many checks in a row have not bettered it. */
  bestRemaining: Float64Array = float64s();
  stalls: Int32Array = int32s();
  /** Where it stood at the last check, and at how many in a row it has hardly moved. */
  stillChecks: Int32Array = int32s();
  /** The same, but a new order does not start it afresh. */
  rootedChecks: Int32Array = int32s();
  checkedX: Float64Array = float64s();
  checkedY: Float64Array = float64s();
}

/** What a unit that is under way touched in its last step. */
export const Touch = {
  arrivedMate: 1,
  queue: 2,
  oncoming: 4,
  urgent: 8,
  immovable: 16,
  leadingMate: 32,
  busy: 64,
} as const;

export class Steering {
  /** A vector of length 1. */
  facingX: Float64Array = float64s();
  facingY: Float64Array = float64s();
  /** Its last step, in cells. */
  stepX: Float64Array = float64s();
  stepY: Float64Array = float64s();
  /** The step that it would have taken had lower ranks made way. They read this to do so. */
  intentX: Float64Array = float64s();
  intentY: Float64Array = float64s();
  touches: Uint8Array = bytes();
  /** Who gives way to whom; see right-of-way.ts. */
  rank: Float64Array = float64s();
  /** The rank that it carries while another pushes it, so that it can push those behind it. */
  borrowedRank: Float64Array = float64s();
  pushedAt: Int32Array = int32s();
  /** The ticks between which it outranks everyone, to break a deadlock. */
  urgentFrom: Int32Array = int32s();
  urgentUntil: Int32Array = int32s();
  /** Until this tick it passes through friends that are in its way. */
  slipsUntil: Int32Array = int32s();
  /** When it last touched a fighter, or when the waiting unit that it touched last did, and so on. */
  heardOfFight: Int32Array = int32s();
  /** A unit at rest costs nothing once this tick has passed. */
  awakeUntil: Int32Array = int32s();
  /** When a unit under way last stirred it, directly or through others. */
  stirredAt: Int32Array = int32s();
}
