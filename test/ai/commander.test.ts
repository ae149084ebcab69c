import { describe, expect, test } from 'vitest';
import { Commander } from '../../src/ai/commander.ts';
import { Land } from '../../src/ai/land.ts';
import { TEMPERAMENTS } from '../../src/ai/temperament.ts';
import { BUNDLED_MAPS } from '../../src/host/bundled-maps.ts';
import { Contest } from '../../src/host/contest.ts';
import { createMatch, settleMap, wallCells } from '../../src/sim/index.ts';
import { playOut } from '../support/contests.ts';
import { walled } from '../support/maps.ts';
import { company, structuresOf, unitsOf } from '../support/matches.ts';

const greenhollow = await BUNDLED_MAPS[0].load();
const SLOW = 120_000;

/** Player 0 is the computer, and player 1 does nothing. Returns all that the computer commanded. */
function against(setup, minutes, { temperament = TEMPERAMENTS.hard, watch = (_match) => false } = {}) {
  const match = createMatch({ map: greenhollow, players: [{}, {}], ...setup });
  const land = new Land(setup.map ?? greenhollow);
  const commander = new Commander({
    land,
    player: 0,
    start: 0,
    teams: [0, 1],
    populationCap: 200,
    mode: 'skirmish',
    seed: 1,
    temperament,
  });
  const eyes = { view: () => match.view(0), trees: () => match.trees(0), fog: () => match.fog(0) };
  const commands = [];
  while (match.winner === undefined && match.tick < minutes * 1200 && !(match.tick % 20 === 0 && watch(match))) {
    commander.hear(match.events(0), match.tick);
    const given = commander.hasTurnAt(match.tick) ? commander.takeTurn(eyes) : [];
    for (const command of given) match.issue(command);
    commands.push(...given);
    match.step();
  }
  return { match, commands };
}

const [home, away] = greenhollow.starts.map(({ x, y }) => ({ x: x + 3, y: y + 3 }));
const trained = (commands, kind) => commands.filter(({ product }) => product === kind).length;

test('hard beats easy, expands on the way, and nobody is stuck', { timeout: SLOW }, () => {
  const { match, winner, stuck } = playOut({ map: greenhollow, levels: ['easy', 'hard'] });
  expect({ winner, stuck }).toEqual({ winner: 1, stuck: [] });
  expect(structuresOf(match, 'keep').filter(({ player }) => player === 1).length).toBeGreaterThan(1);
});

test('hard punishes an idle player within eight minutes, and easy leaves one alone for that long', {
  timeout: SLOW,
}, () => {
  expect(against({}, 8).match.winner).toBe(0);
  const { match } = against({}, 8, { temperament: TEMPERAMENTS.easy });
  expect(match.history()[1].at(-1)).toMatchObject({ workers: 8, lost: 0 });
});

test.each(['spearman', 'archer', 'knight'])(
  'hard beats its own economy spent on the %s alone',
  { timeout: SLOW },
  (kind) => {
    const temperaments = [undefined, { ...TEMPERAMENTS.hard, mix: { [kind]: 1 } }];
    expect(playOut({ map: greenhollow, levels: ['hard', 'hard'], temperaments }).winner).toBe(0);
  },
);

test('what it has not seen changes nothing that it does', () => {
  const hidden = company('knight', 1, 20, away.x - 8, away.y - 8);
  const withoutIds = ({ commands }) => commands.map(({ units, ...command }) => ({ ...command, count: units?.length }));
  expect(withoutIds(against({ units: hidden }, 0.9))).toEqual(withoutIds(against({}, 0.9)));
});

test.each([
  ['knight', 'spearman', 'archer'],
  ['spearman', 'archer', 'spearman'],
])('once its scout has seen the %s, it trains the %s before the %s', { timeout: SLOW }, (seen, counter, other) => {
  const { commands } = against({ units: company(seen, 1, 20, away.x - 9, away.y - 9) }, 4);
  expect(trained(commands, counter)).toBeGreaterThan(2 * trained(commands, other));
});

test('it backs off from a far stronger army, and keeps most of its own', () => {
  const units = [
    ...company('knight', 0, 10, home.x + 10, home.y + 10),
    ...company('spearman', 1, 70, away.x - 12, away.y - 12),
  ];
  let farthest = 0;
  const watch = (match) => {
    for (const { kind, x } of unitsOf(match, 0)) if (kind === 'knight') farthest = Math.max(farthest, x);
  };
  const { match } = against({ units }, 0.8, { temperament: { ...TEMPERAMENTS.hard, attacksAt: 0 }, watch });
  expect(farthest).toBeGreaterThan(65);
  expect(unitsOf(match, 0).filter(({ kind, x }) => kind === 'knight' && x < 60).length).toBeGreaterThanOrEqual(7);
});

test('a large army attacks by two ways at once', () => {
  let widest = 0;
  const watch = (match) => {
    const sides = unitsOf(match, 0)
      .flatMap(({ kind, x, y }) => (kind === 'worker' ? [] : x - y))
      .sort((a, b) => a - b);
    widest = Math.max(widest, sides.at(-8) - sides[7]);
  };
  const units = [
    ...company('knight', 0, 12, home.x + 14, home.y + 8),
    ...company('archer', 0, 36, home.x + 8, home.y + 14),
  ];
  against({ units }, 0.7, { temperament: { ...TEMPERAMENTS.hard, attacksAt: 0 }, watch });
  expect(widest).toBeGreaterThan(30);
});

test('it breaks through a wall at a far-off gate, and hunts down a hidden house', { timeout: SLOW }, () => {
  const grid = walled(110, 70, [
    [54, 0, 4, 60],
    [54, 66, 4, 4],
  ]);
  const map = {
    name: 'Gate',
    about: '',
    grid,
    starts: [
      { x: 20, y: 6 },
      { x: 64, y: 6 },
    ],
    mines: [],
    trees: [],
    boulders: [],
  };
  const walls = wallCells({ x: 57, y: 60 }, { x: 57, y: 65 }).map((cell) => ({ kind: 'wall', player: 1, ...cell }));
  const buildings = [...walls, { kind: 'house', player: 1, x: 106, y: 66 }];
  const { match } = against({ map, buildings, units: company('spearman', 0, 40, 35, 12) }, 12);
  expect(match.winner).toBe(0);
});

describe('other kinds of match', () => {
  test('two against two, on a map that was only terrain', { timeout: SLOW }, () => {
    const map = settleMap(walled(130, 130, [[60, 40, 10, 50]]), { name: 'Imported', players: 4 });
    const { winner } = playOut({ map, levels: ['hard', 'easy', 'normal', 'easy'], teams: [0, 1, 0, 1] });
    expect(winner).toBe(0);
  });

  test('on cramped ground it still finds wood, and room for an army', { timeout: SLOW }, () => {
    const lines = [16, 32, 48, 64, 80];
    const doors = lines.flatMap((at) =>
      [0, ...lines].flatMap((from) => [
        [at, from + 7, 1, 2],
        [from + 7, at, 2, 1],
      ]),
    );
    const rooms = walled(
      96,
      96,
      lines.flatMap((at) => [
        [at, 0, 1, 96],
        [0, at, 96, 1],
      ]),
      doors,
    );
    const { match } = against({ map: settleMap(rooms, { name: 'Rooms', players: 2 }) }, 4);
    expect(match.history()[0].at(-1).army).toBeGreaterThan(500);
  });

  test('a grand battle is fought to the last unit', { timeout: SLOW }, () => {
    const contest = Contest.begin({
      mode: 'battle',
      armySize: 300,
      seed: 1,
      seats: [{ team: 0 }, { team: 1, ai: 'hard' }],
    });
    expect(contest.match.view().units.count).toBe(600);
    while (contest.match.winner === undefined && contest.match.tick < 6000) contest.step();
    expect(contest.match.winner).not.toBeUndefined();
  });
});
