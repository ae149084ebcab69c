import { TICKS_PER_SECOND } from '../sim/index.ts';
import { linesOf, type Replay } from './read.ts';

/** A fight is over after this long without a loss, and is marked from a little before its first. */
const LULL_TICKS: number = 12 * TICKS_PER_SECOND;
const LEAD_TICKS: number = 4 * TICKS_PER_SECOND;
/** A lost scout is no fight. */
const LEAST_FALLEN = 3;

export interface Fight {
  from: number;
  to: number;
  /** Units and buildings. */
  fallen: number;
}

export function fightsIn(replay: Replay): Fight[] {
  const fights: Fight[] = [];
  for (const { tick, fallen } of linesOf(replay, 'hash')) {
    if (fallen === undefined) continue;
    const last = fights.at(-1);
    if (last !== undefined && tick - last.to <= LULL_TICKS)
      Object.assign(last, { to: tick, fallen: last.fallen + fallen });
    else fights.push({ from: Math.max(tick - LEAD_TICKS, replay.firstTick), to: tick, fallen });
  }
  return fights.filter(({ fallen }) => fallen >= LEAST_FALLEN);
}
