import { type Fight, fightsIn } from '../../replay/fights.ts';
import type { Playback } from '../../replay/playback.ts';
import type { Replay } from '../../replay/read.ts';

/** What is known of a replay before it is played. */
export interface Programme {
  firstTick: number;
  fights: Fight[];
  isCutOff: boolean;
}

/** Where a playback stands. Every frame of a replay has one. */
export type PlaybackStatus = Pick<Playback, 'source' | 'cuts' | 'lastTick' | 'indexedTick' | 'soughtTick'>;

export function programmeOf(replay: Replay): Programme {
  return { firstTick: replay.firstTick, fights: fightsIn(replay), isCutOff: replay.end === undefined };
}
