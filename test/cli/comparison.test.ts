import { expect, test } from 'vitest';
import { compareAlgorithms } from '../../src/host/comparison.ts';
import { randomQueries } from '../../src/host/random-queries.ts';
import { ALGORITHMS, parseMap } from '../../src/nav/index.ts';
import { drawn, isOpen } from '../support/maps.ts';

const ROOMS = drawn(`
  ...#..
  ...#..
  ...#..
`);
const FROM = { x: 0, y: 0 };

test('random queries follow the seed and join connected ground', () => {
  const queries = randomQueries(ROOMS, 50, 'a');
  expect(randomQueries(ROOMS, 50, 'a')).toEqual(queries);
  expect(randomQueries(ROOMS, 50, 'b')).not.toEqual(queries);
  for (const { from, to } of queries) {
    expect(isOpen(ROOMS, from.x, from.y) && isOpen(ROOMS, to.x, to.y)).toBe(true);
    expect(from.x < 3).toBe(to.x < 3);
  }
});

test('progress counts every search once', () => {
  const calls = [];
  compareAlgorithms(ROOMS, randomQueries(ROOMS, 2, 'a'), {
    algorithms: ['astar', 'jps'],
    onProgress: (...call) => calls.push(call.join(' ')),
  });
  expect(calls).toEqual(['1 4 astar', '2 4 astar', '3 4 jps', '4 4 jps']);
});

test.each([
  [{ x: 2, y: 2 }, 2.83, 0],
  [{ x: 2, y: 2 }, 2.8, 1],
  [{ x: 2, y: 2 }, 2.9, 1],
  [{ x: 5, y: 0 }, 0, 0],
  [{ x: 5, y: 0 }, 2, 1],
])('a query to %j published as %d gives %d mismatches', (to, length, count) => {
  const [{ mismatches }] = compareAlgorithms(ROOMS, [{ from: FROM, to, length }], { algorithms: ['jps+'] });
  expect(mismatches).toHaveLength(count);
});

test('on slow ground with teleporters, only breadth-first may be longer', () => {
  const map = parseMap('E,S,S,E,T1\nE,E,E,E,W\nT1,S,W,I1,E\nO1,E,S,E,E');
  const [bfs, ...rest] = compareAlgorithms(map, randomQueries(map, 60, 'a'), { algorithms: ALGORITHMS });
  expect(bfs).toMatchObject({ algorithm: 'bfs', optimal: false, mismatches: [] });
  for (const result of rest) {
    expect(result).toMatchObject({ optimal: true, mismatches: [], meanLength: expect.closeTo(rest[0].meanLength) });
    expect(result.meanLength).toBeLessThan(bfs.meanLength);
  }
});

test('tracing goes straight across open ground, and is no mismatch for beating the grid or giving up', () => {
  const queries = [
    { from: FROM, to: { x: 2, y: 1 }, length: 1 + Math.SQRT2 },
    { from: FROM, to: { x: 5, y: 0 }, length: 5 },
  ];
  const [open] = compareAlgorithms(ROOMS, [queries[0]], { algorithms: ['tracing'] });
  expect(open).toMatchObject({ meanLength: expect.closeTo(Math.sqrt(5)), meanExpanded: 0, mismatches: [] });
  const [both] = compareAlgorithms(ROOMS, queries, { algorithms: ['tracing'] });
  expect(both).toMatchObject({ unreached: 1, mismatches: [] });
});

test('the directions apply to every search', () => {
  const results = compareAlgorithms(ROOMS, [{ from: FROM, to: { x: 2, y: 2 } }], {
    algorithms: ALGORITHMS,
    directions: 4,
  });
  expect(results.map(({ meanLength }) => meanLength)).toEqual([4, 4, 4, 4, 4]);
});
