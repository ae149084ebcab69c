import { formatClock } from '../../host/clock.ts';
import type { Entry } from '../../host/library/store.ts';
import type { Seat } from '../../host/match-plan.ts';
import { TEAMS } from '../../view/palette.ts';
import { listed } from '../../view/wording.ts';

const DATES: Intl.DateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

export const MODE_NAMES: Readonly<Record<Entry['mode'], string>> = {
  skirmish: 'Skirmish',
  battle: 'Grand battle',
  sandbox: 'Sandbox',
};

export function formatDate(time: number): string {
  return DATES.format(time);
}

export function formatSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function outcomeText(seats: readonly Seat[], winner: number | null | undefined): string {
  if (winner === undefined) return 'Undecided';
  const winners = seats.flatMap(({ team }, player) => (team === winner ? TEAMS[player].name : []));
  return winners.length === 0 ? 'Drawn' : `${listed(winners)} won`;
}

/** One line that tells a save from its fellows. */
export function gistOf({ mode, tick, writtenAt }: Entry): string {
  return `${MODE_NAMES[mode]} at ${formatClock(tick)} · ${formatDate(writtenAt)}`;
}
