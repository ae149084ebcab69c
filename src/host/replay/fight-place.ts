import type { Point } from '../../nav/index.ts';
import type { Fight } from '../../replay/fights.ts';
import type { Replay } from '../../replay/read.ts';
import { Track } from '../../replay/track/track.ts';
import { TrackedMatch } from '../../replay/track/tracked-match.ts';
import { heartOf } from '../heart.ts';

const FIRST_LOSSES: number = 3;

/** Where a fight's first losses fall. The track tells without any simulating, if it reaches that far. */
export function placeOf({ from, to }: Fight, replay: Replay): Point | undefined {
  const track = new Track(replay);
  const match = new TrackedMatch(replay, track);
  const last = Math.min(to, track.lastTick ?? -1);
  let losses: Point[] = [];
  for (match.tick = from + 1; match.tick <= last && losses.length < FIRST_LOSSES; match.tick++)
    losses = losses.concat(match.events());
  return heartOf(
    losses.map(({ x }) => x),
    losses.map(({ y }) => y),
  );
}
