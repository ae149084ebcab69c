import { lengthOf } from '../nav/geometry.ts';
import { FixedStep } from './fixed-step.ts';
import { MAX_SPEED } from './limits.ts';
import { pairIds } from './pairing.ts';
import { TICKS_PER_SECOND, type UnitColumns } from './types.ts';

/** Shorter, and a slow machine loses time; longer, and a hidden tab is followed by a visible rush. */
const LONGEST_FRAME_MS = 250;
/** In cells. No unit walks further in a tick, so one that went further was teleported. */
const LONGEST_WALK = MAX_SPEED / TICKS_PER_SECOND;
const BLENDED = ['x', 'y', 'facingX', 'facingY'] as const;

/** A simulation, or anything else that steps and lists its units. */
export interface LoopSource<Units extends UnitColumns> {
  step(): void;
  unitColumns(): Units;
}

export interface Frame<Units extends UnitColumns = UnitColumns> {
  /** Positions and facings lie between the last two ticks. The next frame may overwrite them. */
  units: Units;
  /** The ids that the frame before did not have: on the first frame, all. */
  added: number[];
  /** The ids that the frame before had, and this one has not. */
  removed: number[];
}

export interface Loop<Units extends UnitColumns = UnitColumns> {
  /** Takes the ticks that are due after `elapsedMs` of real time. `speed` multiplies the tick rate, and 0 pauses. */
  advance(elapsedMs: number, speed?: number): Frame<Units>;
}

/** Returns the units at any share of the way from one tick to the next. */
function glideBetween<Units extends UnitColumns>(before: Units, after: Units): (share: number) => Units {
  const origins = pairIds(after.id, before.id).map((old, i) =>
    old >= 0 && lengthOf(after.x[i] - before.x[old], after.y[i] - before.y[old]) <= LONGEST_WALK ? old : -1,
  );
  const shown = { ...after };
  for (const field of BLENDED) shown[field] = after[field].slice();
  return (share) => {
    for (const field of BLENDED) blend(before[field], after[field], origins, share, shown[field]);
    return shown;
  };
}

function blend(from: Float32Array, to: Float32Array, origins: Int32Array, share: number, into: Float32Array): void {
  for (let i = 0; i < origins.length; i++) {
    const old = origins[i];
    if (old >= 0) into[i] = from[old] + (to[i] - from[old]) * share;
  }
}

function idsMissing(ids: Uint32Array, others: Uint32Array): number[] {
  if (ids === others) return [];
  const places = pairIds(ids, others);
  return Array.from(ids.filter((_, i) => places[i] < 0));
}

function checkAmount(value: number, name: string): void {
  if (!Number.isFinite(value) || value < 0)
    throw new RangeError(`${name} must be a number of at least 0, not ${value}`);
}

/** Steps a simulation at its fixed rate from a renderer's frames, whatever their rate. */
export function createLoop<Units extends UnitColumns>(source: LoopSource<Units>): Loop<Units> {
  if (typeof source?.unitColumns !== 'function')
    throw new TypeError('createLoop takes a simulation, or for a match { step, unitColumns }');
  const ticks = new FixedStep();
  ticks.startAt(ticks.intervalMs);
  let now = 0;
  let latest = source.unitColumns();
  let glide = glideBetween(latest, latest);
  let shownIds: Uint32Array = new Uint32Array();
  return {
    advance(elapsedMs, speed = 1): Frame<Units> {
      checkAmount(elapsedMs, 'the elapsed time');
      checkAmount(speed, 'the speed');
      now += Math.min(elapsedMs, LONGEST_FRAME_MS) * speed;
      while (ticks.take(now)) {
        source.step();
        const before = latest;
        latest = source.unitColumns();
        glide = glideBetween(before, latest);
      }
      const [added, removed] = [idsMissing(latest.id, shownIds), idsMissing(shownIds, latest.id)];
      shownIds = latest.id;
      return { units: glide(1 - ticks.msUntilDue(now) / ticks.intervalMs), added, removed };
    },
  };
}
