import type { World } from '../state/world.ts';

// Of two units that touch, the lower rank gives way. A rank is a tier times TIER, less a place within the tier:
//   urgent units, the most recent first;
//   then orders, the oldest first, and within one the unit with the least way to go;
//   at the foot of each tier, units that one of that tier is pushing, so that they can push others in turn;
//   last, units at rest.
const TIER: number = 1 << 15;
const FOOT: number = TIER / 2;
/** With more tiers, a double could no longer tell apart two places a thousandth of a cell apart. Counts wrap round. */
const FIRST_ORDER_TIER: number = 1 << 26;
/** A push is handed on at most this many times, or it would circle in a jam long after its source and keep others from their turn. */
const LONGEST_CHAIN = 48;

export const RESTING_RANK: number = 0;

export const LEAST_URGENT_RANK: number = (FIRST_ORDER_TIER - 1) * TIER;

export function updateRank({ steering, orders, task, scratch, tick }: World, unit: number): void {
  const count = steering.urgentUntil[unit] > tick ? steering.urgentFrom[unit] : -orders.serial[task.order[unit]];
  const tier = FIRST_ORDER_TIER + (count % FIRST_ORDER_TIER);
  steering.rank[unit] = Math.max(
    tier * TIER - Math.min(scratch.remaining[unit], FOOT - 1),
    steering.borrowedRank[unit],
  );
}

/** Sets the rank that a unit gets from being pushed, if that is higher than its own. */
export function borrowRank({ steering, tick }: World, unit: number, { pusherRank }: { pusherRank: number }): void {
  const foot = Math.ceil(pusherRank / TIER) * TIER - FOOT;
  const pushed = Math.min(pusherRank - 1, foot);
  const isHigher = pushed > steering.rank[unit] || steering.borrowedRank[unit] === steering.rank[unit];
  if (pusherRank !== RESTING_RANK && foot - pushed < LONGEST_CHAIN && isHigher) {
    steering.borrowedRank[unit] = pushed;
    steering.pushedAt[unit] = tick;
  } else {
    steering.borrowedRank[unit] = RESTING_RANK;
  }
}
