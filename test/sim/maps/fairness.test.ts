import { describe, expect, test } from 'vitest';
import { BUNDLED_MAPS } from '../../../src/host/bundled-maps.ts';
import { centreOf, distanceBetween } from '../../../src/nav/geometry.ts';
import { grownWithin } from '../../../src/nav/grid/rects.ts';
import { checkSkirmishMap } from '../../../src/sim/maps/check.ts';
import { formatSkirmishMap, parseSkirmishMap } from '../../../src/sim/maps/file.ts';
import { findFlaws, surveyOf } from '../../../src/sim/maps/flaws.ts';
import { gapBetween, keepAt, mineAt, squareAt, standingGround } from '../../../src/sim/maps/footprints.ts';
import { generateMap } from '../../../src/sim/maps/generate.ts';
import { cellAt, cellsOf, walkFrom } from '../../../src/sim/maps/ground.ts';
import { imagesOf } from '../../../src/sim/maps/symmetry.ts';
import { footprintOf } from '../../../src/sim/match/survey.ts';
import { CATAPULT, middleOf, navigatorOf, placesOf, stepsBetween } from './support.ts';

const SEEDS = Number(process.env.MAP_SEEDS ?? 8);
const SYMMETRIES = { 2: ['half-turn', 'mirror', 'diagonal'], 4: ['quarter-turn', 'two-mirrors'] };

const maps = [
  ...(await Promise.all(BUNDLED_MAPS.map(async ({ id, load }) => [id, await load()]))),
  ...[2, 4].flatMap((players) =>
    Array.from({ length: SEEDS }, (_, seed) => [`seed ${seed} for ${players}`, generateMap({ seed, players })]),
  ),
];

function hasSymmetry({ grid, starts, mines, trees, boulders }, symmetry) {
  const cliffs = [...grid.blocked.keys()]
    .filter((cell) => grid.blocked[cell])
    .map((cell) => squareAt(cellAt(grid, cell)));
  const squares = [cliffs, starts.map(keepAt), mines.map(mineAt), trees.map((tree) => squareAt(tree))];
  return [...squares.map((things) => things.map(centreOf)), boulders].every((points) => {
    const present = new Set(points.map(({ x, y }) => x * 1000 + y));
    return points.every((point) =>
      imagesOf(point, symmetry, grid.width).every(({ x, y }) => present.has(x * 1000 + y)),
    );
  });
}

describe.each(maps)('%s', (_, map) => {
  const { grid, starts, mines, trees } = map;
  const [home, rival] = starts;
  const ground = standingGround(map);

  test('is sound, plain ground that survives its file', () => {
    checkSkirmishMap(map);
    expect(findFlaws(map)).toEqual([]);
    expect(Object.keys(grid)).toEqual(['width', 'height', 'blocked']);
    const text = formatSkirmishMap(map);
    expect(formatSkirmishMap(parseSkirmishMap(text))).toBe(text);
  });

  test('is symmetric, and every start has the same walks', () => {
    expect(SYMMETRIES[starts.length].some((symmetry) => hasSymmetry(map, symmetry))).toBe(true);
    const navigator = navigatorOf(map);
    const [first, ...rest] = starts.map((start) =>
      placesOf(map)
        .map((place) => stepsBetween(navigator, start, place).toFixed(6))
        .sort(),
    );
    for (const walks of rest) expect(walks).toEqual(first);
    for (const other of starts.slice(2))
      expect(distanceBetween(home, other)).toBeLessThan(distanceBetween(home, rival));
  });

  test('lets a catapult reach every keep and mine, and the rival with any one gate shut', () => {
    const navigator = navigatorOf(map);
    for (const place of placesOf(map))
      expect(navigator.isReachable(middleOf(home), { beside: place }, CATAPULT)).toBe(true);
    for (let y = 0; y < grid.height - 12; y += 4) {
      for (let x = 0; x < grid.width - 12; x += 4) {
        const plug = squareAt({ x, y }, 12);
        const gap = gapBetween(plug, keepAt(home));
        if (gap < 5 || gap > 35) continue;
        navigator.setBlocked(plug, true);
        expect(navigator.isReachable(middleOf(home), middleOf(rival), CATAPULT), `${x}, ${y}`).toBe(true);
        for (const cell of cellsOf(grid, plug))
          if (!ground.blocked[cell]) navigator.setBlocked(squareAt(cellAt(grid, cell)), false);
      }
    }
  });

  test('has no gap of one cell', () => {
    const isFree = (x, y) =>
      x >= 0 && y >= 0 && x < grid.width && y < grid.height && !ground.blocked[y * grid.width + x];
    const gaps = Array.from(walkFrom(ground, keepAt(home)).cells, (cell) => cellAt(grid, cell)).filter(({ x, y }) =>
      [
        [1, 0],
        [0, 1],
      ].some(
        ([dx, dy]) =>
          isFree(x + dx, y + dy) && isFree(x - dx, y - dy) && !isFree(x + dy, y + dx) && !isFree(x - dy, y - dx),
      ),
    );
    expect(gaps).toEqual([]);
  });

  test('gives a start two mines, a wood and room for a town', () => {
    const keep = keepAt(home);
    const mineGaps = mines.map((mine) => gapBetween(keep, mineAt(mine))).filter((gap) => gap < 20);
    expect(mineGaps.map((gap) => gap >= 5 && gap <= 7)).toEqual([true, true]);
    const treeGaps = trees.map((tree) => gapBetween(keep, squareAt(tree))).filter((gap) => gap < 24);
    expect(treeGaps.length).toBeGreaterThanOrEqual(150);
    expect(Math.min(...treeGaps)).toBeGreaterThanOrEqual(7);
    expect(Math.min(...treeGaps)).toBeLessThanOrEqual(10);
    const survey = surveyOf(map);
    const free = walkFrom(ground, keep, 30).cells.filter((cell) => !survey.refusal(squareAt(cellAt(grid, cell))));
    expect(free.length).toBeGreaterThan(1000);
  });

  test('has room for a keep beside each expansion, and trees near it', () => {
    const survey = surveyOf(map);
    const expansions = mines.map(mineAt).filter((mine) => starts.every((start) => gapBetween(keepAt(start), mine) > 7));
    expect(expansions.length).toBeGreaterThan(starts.length);
    for (const mine of expansions) {
      const corners = cellsOf(grid, grownWithin(mine, 11, grid)).map((cell) => cellAt(grid, cell));
      expect(corners.some((corner) => !survey.refusal(footprintOf('keep', corner)))).toBe(true);
      expect(trees.some((tree) => gapBetween(mine, squareAt(tree)) < 26)).toBe(true);
    }
  });
});

test.each(BUNDLED_MAPS)('the list describes $id as its file does', async ({ name, about, players, load }) => {
  const map = await load();
  expect([map.name, map.about, map.starts.length]).toEqual([name, about, players]);
});

test('a seed always gives the same map, and another gives another', () => {
  const texts = [7, '7', 8].map((seed) => formatSkirmishMap({ ...generateMap({ seed, players: 2 }), name: '' }));
  expect(texts[1]).toBe(texts[0]);
  expect(texts[2]).not.toBe(texts[0]);
});

test('three players get four starts, and other counts are refused', () => {
  expect(generateMap({ seed: 1, players: 3 }).starts).toHaveLength(4);
  for (const players of [1, 5, 2.5, Number.NaN]) expect(() => generateMap({ seed: 1, players })).toThrow(/2 to 4/);
});
