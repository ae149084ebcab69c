import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { distanceBetween } from '../../../src/nav/geometry.ts';
import { createNavigator, MapError, parseMap } from '../../../src/nav/index.ts';
import { checkSkirmishMap } from '../../../src/sim/maps/check.ts';
import { findFlaws } from '../../../src/sim/maps/flaws.ts';
import { gapBetween, keepAt, mineAt, squareAt } from '../../../src/sim/maps/footprints.ts';
import { cellAt } from '../../../src/sim/maps/ground.ts';
import { readSkirmishMap } from '../../../src/sim/maps/read.ts';
import { expectRefusal } from '../../nav/maps/refusal.ts';
import { CATAPULT, middleOf, navigatorOf, openCsv } from './support.ts';

const read = (text, players = 2) => readSkirmishMap(text, { name: 'Mine', players });

function csvOf(width, height, tileAt) {
  const rowAt = (y) => Array.from({ length: width }, (_, x) => tileAt(x, y)).join();
  return Array.from({ length: height }, (_, y) => rowAt(y)).join('\n');
}

/** Whatever a catapult could reach, bar the notches in a wood's edge, it can reach with every keep, mine and tree standing. */
function expectUncut(map) {
  const before = createNavigator(map.grid);
  const after = navigatorOf(map);
  for (const start of map.starts) after.setBlocked(keepAt(start), true);
  const places = [...map.grid.blocked.keys()]
    .map((cell) => cellAt(map.grid, cell))
    .filter(
      (cell) => !after.isBlocked(cell, { radius: 2 }) && before.isReachable(middleOf(map.starts[0]), cell, CATAPULT),
    );
  expect(places.length).toBeGreaterThan(0);
  expect(places.filter((cell) => !after.isReachable(places[0], cell, CATAPULT))).toEqual([]);
}

test.each([
  ['twin-vales', 2],
  ['twin-vales', 3],
  ['old-citadel', 4],
])('%s is settled for %i, and nothing cuts it', (name, players) => {
  const text = readFileSync(`maps/${name}.map`, 'utf8');
  const map = read(text, players);
  checkSkirmishMap(map);
  expect(map.grid.blocked.join('')).toBe(parseMap(text).blocked.join(''));
  expect(map.starts).toHaveLength(players);
  expect(map.mines.length).toBeGreaterThanOrEqual(4 * players);
  for (const keep of map.starts.map(keepAt)) {
    expect(map.mines.filter((mine) => Math.abs(gapBetween(keep, mineAt(mine)) - 6) <= 1)).toHaveLength(2);
    expect(map.trees.filter((tree) => gapBetween(keep, squareAt(tree)) <= 30).length).toBeGreaterThanOrEqual(150);
  }
  expectUncut(map);
});

test('a small open field takes two', () => {
  const map = read(openCsv(40, 40));
  expect(map.name).toBe('Mine');
  expect(distanceBetween(map.starts[0], map.starts[1])).toBeGreaterThan(35);
  expect(map.mines).toHaveLength(4);
  expectUncut(map);
});

test('four on a square take its corners, the second opposite the first', () => {
  const corners = read(openCsv(100, 100), 4).starts.map(({ x, y }) => Number(x > 50) + 2 * Number(y > 50));
  expect(new Set(corners).size).toBe(4);
  expect(corners[0] + corners[1]).toBe(3);
});

test('everything goes on the largest island, and slow ground and teleporters are kept', () => {
  const special = { '30,8': 'T1', '60,40': 'T1', '50,20': 'S' };
  const text = csvOf(90, 60, (x, y) => special[`${x},${y}`] ?? (x === 20 ? 'W' : 'E'));
  const map = read(text);
  checkSkirmishMap(map);
  expect(map.grid).toEqual(parseMap(text));
  expect([...map.starts, ...map.mines, ...map.trees].filter(({ x }) => x <= 20)).toEqual([]);
});

test.each([
  ['tiny', openCsv(4, 4), /no open ground for a keep/],
  ['all wall', csvOf(50, 50, () => 'W'), /no open ground for a keep/],
  ['all lanes', csvOf(50, 50, (x, y) => (x % 4 === 0 && y % 4 === 0 ? 'W' : 'E')), /no open ground for a keep/],
  ['small', openCsv(20, 20), /no room for 2 keeps 20 cells apart/],
  ['a strip', openCsv(60, 7), /too tight/],
])('a map that is %s says why it cannot be played', (_, text, cause) => {
  expectRefusal(() => read(text), undefined, cause);
});

test('random terrain is settled soundly, or refused', () => {
  const random = seedrandom('terrain');
  let settled = 0;
  for (let i = 0; i < 60; i++) {
    const [width, height, walls] = [10 + Math.floor(random() * 70), 10 + Math.floor(random() * 70), random() * 0.1];
    const text = csvOf(width, height, () => (random() < walls ? 'W' : 'E'));
    try {
      const map = read(text, 2 + (i % 3));
      expect(() => checkSkirmishMap(map)).not.toThrow();
      expect(findFlaws(map)).toEqual([]);
      settled++;
    } catch (error) {
      expect(error).toBeInstanceOf(MapError);
    }
  }
  expect(settled).toBeGreaterThan(20);
});
