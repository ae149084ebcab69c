import { bytes, float64s, int32s } from '../../state/components.ts';

/** What a unit is in a match, beside a body. */
export class Soldier {
  /** An index into `UNITS`. */
  kind: Uint8Array = bytes();
  health: Int32Array = int32s();
  /** The tick from which it can start another attack, and the one at which the blow in hand falls. */
  readyAt: Int32Array = int32s();
  strikesAt: Int32Array = int32s();
  /** Where its leash is tied. */
  postX: Float64Array = float64s();
  postY: Float64Array = float64s();
  /** Until this tick it looks for no target, having run to the end of its leash. */
  calmUntil: Int32Array = int32s();
  /** Those that it has hurt can see it for a while: their teams as bits, and until when. */
  revealedTo: Uint8Array = bytes();
  revealedUntil: Int32Array = int32s();
}

/** How a unit gets through the last few cells to its target, past those that got there first. */
export class Approach {
  /** How far it is veering off the straight line, as an index into a list of angles, and to which side: 1 for right, -1 for left. */
  veer: Uint8Array = bytes();
  side: Int32Array = int32s();
  /** Rises on each tick that it gets nowhere, and falls on the others. */
  vexed: Uint8Array = bytes();
  waitsUntil: Int32Array = int32s();
  /** How often it has had to wait, or has ended a walk short, since it last reached anything. */
  setbacks: Int32Array = int32s();
}

export class Labour {
  /** One of `Carrying`. */
  carrying: Uint8Array = bytes();
  /** Ticks spent on the load in hand. */
  toil: Int32Array = int32s();
  load: Int32Array = int32s();
  /** The mine or tree that it last gathered from, to go back to. */
  source: Int32Array = int32s();
}
