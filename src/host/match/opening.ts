import type { Origin } from '../../replay/recorder.ts';
import { planOf } from '../match-plan.ts';
import type { MatchOpening } from './frame.ts';

/** From how a match was recorded, so that it is the same for a new one, a save and a replay. */
export function openingOf(origin: Pick<Origin, 'mode' | 'seats' | 'setup' | 'map'>): MatchOpening {
  return { map: origin.map, teams: origin.seats.map(({ team }) => team), plan: planOf(origin) };
}
