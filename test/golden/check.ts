import { openingOf } from '../../src/replay/game.ts';
import { linesOf, readReplay } from '../../src/replay/read.ts';
import { verify } from '../../src/replay/script.ts';
import { rulesVersion } from '../../src/sim/index.ts';

/** Plays a replay through. `fault` says where it first went wrong, if it did. */
export function check(text) {
  const replay = readReplay(text);
  const recordedUnder = replay.header.rulesVersion;
  if (recordedUnder !== rulesVersion())
    return { isStale: true, fault: `it was recorded under rules ${recordedUnder}, and these are ${rulesVersion()}` };
  const game = openingOf(replay);
  const mismatch = verify(replay, game);
  return {
    isStale: false,
    fault: mismatch && `the first bad tick is ${mismatch.tick}: ${mismatch.reason}`,
    checkpoints: linesOf(replay, 'hash').filter(({ tick }) => tick <= game.tick).length,
  };
}
