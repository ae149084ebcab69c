import { float64s, int32s } from './components.ts';

/** Per-unit values that are worked out afresh before they are read, or that cannot change a result. They are not state. */
export class Scratch {
  /** The step that the unit wants, and the longest that it may take. */
  wantX: Float64Array = float64s();
  wantY: Float64Array = float64s();
  stride: Float64Array = float64s();
  /** The length of what is left of its route. */
  remaining: Float64Array = float64s();
  /** The friend at rest that is most in its way. */
  blocker: Int32Array = int32s();
  /** It can walk at least this far before it meets a wall or an obstacle. 0 is always safe. */
  headroom: Float64Array = float64s();
  /** Links the units that wait for a route under one order. */
  nextWaiting: Int32Array = int32s();
}
