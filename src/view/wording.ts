import { TICKS_PER_SECOND } from '../sim/types.ts';

export function capitalised(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

const COUNTS: Intl.NumberFormat = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return COUNTS.format(count);
}

/** Minutes and seconds. */
export function formatClock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function plural(name: string): string {
  return name.endsWith('man') ? `${name.slice(0, -2)}en` : `${name}s`;
}
