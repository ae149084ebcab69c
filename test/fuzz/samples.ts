// Small files under today's rules, with as much going on in them as fits.
import { strToU8 } from 'fflate';
import { Contest } from '../../src/host/contest.ts';
import { recordMatch } from '../../src/replay/recorder.ts';
import { writeSave } from '../../src/replay/save-file.ts';
import { smallMap } from '../host/small-map.ts';
import { company } from '../support/matches.ts';
import { computers, playTo, sandboxRun } from '../support/recordings.ts';

const filesOf = (recorder, save) => ({ replay: strToU8(recorder.text()), save, state: recorder.game.save() });

export function matchFiles() {
  const units = [0, 1].flatMap((player) =>
    ['archer', 'spearman', 'knight'].flatMap((kind, i) => company(kind, player, 3, 30 + 12 * player, 12 + 5 * i)),
  );
  const setup = { map: smallMap(), players: [{}, {}], units, stock: { gold: 900, wood: 900 } };
  const contest = Contest.resume({ recorder: recordMatch(setup, computers('hard', 'normal')), computers: [] });
  const { match } = playTo(contest, 30);
  for (const [player, ids] of [
    [0, [17, 18, 20, 23]],
    [1, [26, 27, 29, 32]],
  ]) {
    match.issue({ type: 'attack-move', player, units: ids, x: 42 - 12 * player, y: 17 });
    match.issue({ type: 'patrol', player, units: ids, x: 36, y: 30, queue: true });
  }
  playTo(contest, 86);
  match.issue({ type: 'move', player: 0, units: [3, 4, 5], x: 66, y: 17 });
  playTo(contest, 88);
  match.issue({ type: 'move', player: 0, units: [1, 2], x: 20, y: 30 });
  return filesOf(contest.recorder, contest.save());
}

export function sandboxFiles() {
  const recorder = sandboxRun(50, { units: 12 });
  recorder.game.issue({ type: 'patrol', player: 0, units: [2, 3], x: 20, y: 40, queue: true });
  recorder.game.step();
  recorder.game.issue({ type: 'spawn', x: 5, y: 5, count: 2 });
  recorder.game.issue({ type: 'block', x: 25, y: 5, width: 2, height: 2 });
  recorder.game.issue({ type: 'add-obstacle', x: 15, y: 5, radius: 1 });
  return filesOf(recorder, writeSave(recorder));
}
