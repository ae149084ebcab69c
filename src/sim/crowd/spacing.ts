// Overlaps and gaps are shares of the two radii together.

/** No step takes two units deeper into each other. Less makes crowds arch in doorways; more looks like a pile. */
export const DEEPEST_OVERLAP: number = 0.24;
/** As a last resort, a unit that has the right of way and has got nowhere for this many checks squeezes through. */
export const DESPERATE_OVERLAP: number = 0.46;
export const DESPERATE_STALLS: number = 40;
/** A unit under way gives way from this overlap on. */
export const WALKING_OVERLAP: number = 0.1;
/** Mates that are in step overlook a little more, so that one correction lasts for many ticks. */
export const IGNORED_OVERLAP: number = 0.14;
/** Units at rest put up with the first at once, and with the second after jostling for `WEARY_TICKS`, so that they settle. */
export const RESTING_OVERLAP: number = 0.02;
export const WEARY_OVERLAP: number = 0.085;
export const WEARY_TICKS: number = 50;
/** Where there is no room to settle, they stop trying. */
export const GIVE_UP_TICKS: number = 140;
export const TOUCHING_GAP: number = 0.12;
/** A unit starts to dodge another at this gap. More widens every neighbour search. */
const NOTICED_GAP = 0.45;

/** How far from its edge a unit heeds others. */
export function noticeOf(radius: number, stride: number): number {
  return Math.max(stride, 2 * NOTICED_GAP * radius);
}

/** Two units go the same way if the cosine between their headings is above this. */
export const SAME_WAY: number = 0.6;
