import { TICKS_PER_SECOND } from '../sim/types.ts';

/** Minutes and seconds. */
export function formatClock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
