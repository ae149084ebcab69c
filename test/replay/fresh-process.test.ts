import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Contest } from '../../src/host/contest.ts';
import { recordMatch } from '../../src/replay/recorder.ts';
import { generateMap } from '../../src/sim/index.ts';
import { Need } from '../../src/sim/state/components.ts';
import { readStoredState } from '../../src/sim/state/stored-state.ts';
import { smallMap } from '../host/small-map.ts';
import { dice } from '../support/maps.ts';
import { company, idsOf, order, structuresOf } from '../support/matches.ts';
import { battle, computers, playTo } from '../support/recordings.ts';

const TICKS = 2000;
const APART = 50;
/** Set SAVE_CASES for more. */
const CASES = Number(process.env.SAVE_CASES ?? 4);

function expectEqualInFreshProcess(contest) {
  const first = contest.match.tick;
  const script = fileURLToPath(new URL('play-on.ts', import.meta.url));
  const printed = execFileSync(process.execPath, ['--import', 'tsx', script, TICKS, APART], { input: contest.save() });
  const ticks = Array.from({ length: TICKS / APART + 1 }, (_, i) => first + i * APART);
  expect(String(printed).trim().split('\n')).toEqual(
    ticks.map((tick) => `${tick} ${playTo(contest, tick).match.hash()}`),
  );
}

test.each([...Array(CASES).keys()])('generated match %i, saved at a random tick, goes on alike elsewhere', (seed) => {
  const roll = dice(`save ${seed}`);
  const players = 1 + (seed % 4);
  if (players === 1) return expectEqualInFreshProcess(playTo(battle(roll.whole(50, 150), seed), roll.whole(200, 600)));
  const seats = computers(...Array.from({ length: players }, () => roll.pick(['easy', 'normal', 'hard'])));
  const map = generateMap({ seed, players });
  const contest = Contest.begin({ mode: 'skirmish', map, populationCap: 200, seed, seats });
  expectEqualInFreshProcess(playTo(contest, roll.whole(1, 10_000 / players)));
});

test('a match saved a tick after a building lands, with replans waiting, goes on alike elsewhere', () => {
  const roll = dice('replans');
  const units = [...company('spearman', 0, 1000, 22, 18), { kind: 'worker', player: 0, x: 40, y: 24 }];
  const seats = [{ team: 0 }, { team: 1, ai: 'normal' }];
  const recorder = recordMatch({ map: smallMap(), players: [{}, {}], units, stock: { gold: 900, wood: 900 } }, seats);
  const contest = Contest.resume({ recorder, computers: [] });
  const { match } = contest;
  const [builder, ...soldiers] = idsOf(match, 0).toReversed();
  for (const id of soldiers)
    order(match, { type: 'move', units: [id], x: roll.between(46, 52), y: roll.between(16, 24) });
  playTo(contest, 20);
  order(match, { type: 'build', units: [builder], kind: 'keep', x: 39, y: 17 });
  const hasLanded = () => structuresOf(match, 'keep').some(({ x, built }) => x === 39 && built > 0);
  while (!hasLanded() && match.tick < 200) contest.step();
  expect(hasLanded()).toBe(true);
  contest.step();
  // It takes a host to make replans wait. Most of it then leaves, which keeps the 2,000 ticks quick.
  order(match, { type: 'dismiss', units: soldiers.slice(200) });
  const needs = readStoredState(match.save()).fields.get('pathRequest.need').values;
  expect(needs.filter((need) => need === Need.repair || need === Need.newSearch).length).toBeGreaterThan(0);
  expectEqualInFreshProcess(contest);
});
