import { describe, expect, test } from 'vitest';
import { ALGORITHMS, createNavigator } from '../../src/nav/index.ts';
import {
  dice,
  drawn,
  emptyMap,
  fill,
  isOpen,
  randomCell,
  randomMap,
  randomOpenCell,
  randomRect,
  walled,
} from '../support/maps.ts';
import { dijkstra, walk } from '../support/oracles.ts';
import { apart, at, cellsOf, expectBest, withTeleporters, withTerrain } from './search-checks.ts';

describe.each([
  ['plain ground', (_, map) => map],
  ['costs and teleporters', withTerrain],
  ['teleporters alone', withTeleporters],
])('on %s', (name, dress) => {
  test.each([8, 4])('every search in %i directions agrees with Dijkstra', (directions) => {
    for (let seed = 0; seed < 90; seed++) {
      const roll = dice(`${name} ${seed}`);
      const map = dress(roll, randomMap(roll));
      const navigator = createNavigator(map);
      const from = randomOpenCell(roll, map);
      if (from === undefined) continue;
      const best = dijkstra(map, from, { directions });
      for (const algorithm of ['dijkstra', 'astar', 'jps', 'jps+'])
        expectBest(map, navigator, from, randomCell(roll, map), { algorithm, directions }, best);
      for (const heuristic of ['octile', 'euclidean', 'chebyshev'])
        expectBest(map, navigator, from, randomCell(roll, map), { heuristic, directions }, best);
      navigator.prepare({ directions });
      for (let i = 0; i < 8; i++) expectBest(map, navigator, from, randomCell(roll, map), { directions }, best);
    }
  });

  test('paths stay the best through edits, with and without landmarks', () => {
    for (let seed = 0; seed < 50; seed++) {
      const roll = dice(`edits ${name} ${seed}`);
      const map = dress(roll, randomMap(roll));
      const navigator = createNavigator(map, { reproducible: seed % 2 === 0 });
      const directions = roll.pick([8, 8, 4]);
      for (let round = 0; round < 14; round++) {
        if (roll.chance(0.3)) navigator.prepare({ directions });
        for (let edits = roll.whole(1, 3); edits > 0; edits--) {
          const rect = randomRect(roll, map, 8);
          if (map.costs && roll.chance(0.3)) {
            const cost = roll.pick([0.2, 1, 3]);
            navigator.setCost(rect, cost);
            fill(map, rect, cost, 'costs');
          } else {
            const blocked = roll.chance(0.6);
            navigator.setBlocked(rect, blocked);
            fill(map, rect, +blocked);
          }
        }
        const from = randomOpenCell(roll, map);
        if (from === undefined) continue;
        const best = dijkstra(map, from, { directions });
        for (let i = 0; i < 3; i++) expectBest(map, navigator, from, randomCell(roll, map), { directions }, best);
      }
    }
  });

  test('a range, a rectangle or many goals end at the nearest cell that will do, on foot', () => {
    for (let seed = 0; seed < 120; seed++) {
      const roll = dice(`goals ${name} ${seed}`);
      const map = dress(roll, randomMap(roll, 45));
      const navigator = createNavigator(map);
      const from = randomOpenCell(roll, map);
      if (from === undefined) continue;
      if (roll.chance(0.5)) navigator.prepare();
      const best = dijkstra(map, from);
      const near = { near: randomCell(roll, map), range: roll.pick([0, 1, 1.5, 4, 7.3]) };
      const rect = randomRect(roll, map, 6);
      const gap = ({ x, y }) =>
        Math.max(rect.x - x, x - rect.x - rect.width + 1, rect.y - y, y - rect.y - rect.height + 1);
      const satisfies = (goal, cell) =>
        goal.near ? apart(cell, goal.near) <= goal.range : goal.beside ? gap(cell) === 1 : apart(cell, goal) === 0;
      const several = Array.from({ length: 5 }, () => randomCell(roll, map));
      for (const goals of [[near], [{ beside: rect }], several, [near, { beside: rect }, ...several]]) {
        const least = Math.min(
          ...cellsOf(map)
            .filter((cell) => goals.some((goal) => satisfies(goal, cell)))
            .map((cell) => at(map, best, cell)),
        );
        const path = navigator.findPath(from, goals.length === 1 ? goals[0] : goals, {
          algorithm: roll.pick(ALGORITHMS.slice(1)),
        });
        expect(path.status).toBe(least < Infinity ? 'found' : 'nearest');
        if (least === Infinity) continue;
        expect(path.cells[0]).toEqual(from);
        expect(walk(map, path.cells).cost).toBeCloseTo(least, 6);
        expect(satisfies(goals[path.goalIndex], path.cells.at(-1))).toBe(true);
      }
    }
  });

  test('breadth-first search takes the fewest steps', () => {
    for (let seed = 0; seed < 40; seed++) {
      const roll = dice(`steps ${name} ${seed}`);
      const map = dress(roll, randomMap(roll, 40));
      const from = randomOpenCell(roll, map);
      if (from === undefined) continue;
      const directions = roll.pick([4, 8]);
      const { cells } = createNavigator(map).findPath(from, randomCell(roll, map), { algorithm: 'bfs', directions });
      expect(walk(map, cells, directions).steps).toBe(
        at(map, dijkstra(map, from, { directions, countSteps: true }), cells.at(-1)),
      );
    }
  });
});

test('a navigator that has been edited and queried gives the very paths of a fresh one', () => {
  for (let seed = 0; seed < 30; seed++) {
    const roll = dice(`history ${seed}`);
    const map = randomMap(roll);
    const used = createNavigator(map, { reproducible: true });
    const edits = [];
    for (let round = 0; round < 10; round++) {
      edits.push([randomRect(roll, map, 7), roll.chance(0.7)]);
      used.setBlocked(...edits.at(-1));
      const fresh = createNavigator(map, { reproducible: true });
      for (const edit of edits) fresh.setBlocked(...edit);
      for (let i = 0; i < 12; i++) {
        const query = [randomCell(roll, map), randomCell(roll, map), { radius: roll.pick([0.4, 0.4, 0.9]) }];
        expect(used.findPath(...query)).toEqual(fresh.findPath(...query));
      }
    }
  }
});

test('the result says when it cannot promise the shortest path', () => {
  const navigator = createNavigator(walled(20, 20, [[8, 3, 1, 14]]));
  const optimal = (options) => navigator.findPath({ x: 1, y: 9 }, { x: 18, y: 12 }, options).optimal;
  expect(optimal({ heuristic: 'manhattan' })).toBe(false);
  expect(optimal({ heuristic: 'manhattan', directions: 4 })).toBe(true);
  expect(optimal({ algorithm: 'bfs' })).toBe(false);
  expect(optimal({ algorithm: 'bfs', directions: 4 })).toBe(true);
});

describe('faults reported elsewhere', () => {
  test('a start inside a wall leaves by the near side', () => {
    const map = walled(30, 12, [[8, 2, 10, 10]]);
    const { status, cells } = createNavigator(map).findPath({ x: 9, y: 8 }, { x: 25, y: 8 });
    expect(status).toBe('found');
    expect(cells.slice(0, 2)).toEqual([
      { x: 9, y: 8 },
      { x: 7, y: 8 },
    ]);
  });

  test('the cost is the same both ways', () => {
    for (let seed = 0; seed < 40; seed++) {
      const roll = dice(`both ways ${seed}`);
      const map = randomMap(roll);
      const navigator = createNavigator(map);
      const [a, b] = [randomOpenCell(roll, map), randomOpenCell(roll, map)];
      if (a && b && navigator.isReachable(a, b))
        expect(navigator.findPath(a, b).cost).toBeCloseTo(navigator.findPath(b, a).cost, 9);
    }
  });

  test('the nearest depot is the nearest on foot', () => {
    const navigator = createNavigator(walled(30, 30, [[12, 0, 1, 25]]));
    expect(
      navigator.findPath({ x: 10, y: 3 }, [
        { x: 14, y: 3 },
        { x: 0, y: 3 },
      ]),
    ).toMatchObject({ goalIndex: 1, cost: 10 });
  });

  test('a walled-in target is reached by range, and an unreachable one costs no flood', () => {
    const navigator = createNavigator(walled(200, 200, [[100, 100, 5, 5]], [[101, 101, 3, 3]]));
    expect(navigator.findPath({ x: 0, y: 102 }, { near: { x: 102, y: 102 }, range: 4 })).toMatchObject({
      status: 'found',
      cost: 98,
    });
    expect(navigator.findPath({ x: 0, y: 102 }, { x: 101, y: 102 }, { algorithm: 'astar' })).toMatchObject({
      status: 'nearest',
      expanded: 100,
    });
  });

  test('blocks that touch at a corner are a wall', () => {
    const map = drawn('..## .#.. #... ....');
    expect(isOpen(map, 2, 1)).toBe(true);
    expect(createNavigator(map).isReachable({ x: 0, y: 0 }, { x: 3, y: 3 })).toBe(false);
  });
});

test('a jump can be longer than 32,767 cells', () => {
  const navigator = createNavigator(walled(65_536, 3, [[65_000, 0, 1, 2]]));
  navigator.prepare();
  expect(navigator.findPath({ x: 0, y: 0 }, { x: 65_535, y: 0 }).cost).toBeCloseTo(65_531 + 4 * Math.SQRT2, 6);
});

test('a recorder sees each node opened before it is closed, and changes nothing', () => {
  const navigator = createNavigator(
    walled(30, 30, [
      [10, 0, 2, 22],
      [18, 8, 2, 22],
    ]),
    { reproducible: true },
  );
  for (const algorithm of ALGORITHMS) {
    const opened = new Map();
    const closed = [];
    const recorder = {
      open: (node) => opened.set(`${node.x},${node.y}`, node),
      close: ({ x, y }) => closed.push(opened.get(`${x},${y}`)),
    };
    const path = navigator.findPath({ x: 2, y: 2 }, { x: 27, y: 27 }, { algorithm, recorder });
    expect(path).toEqual(navigator.findPath({ x: 2, y: 2 }, { x: 27, y: 27 }, { algorithm }));
    expect(closed).toHaveLength(path.expanded);
    expect(closed[0]).toMatchObject({ x: 2, y: 2, g: 0, parent: undefined });
    for (const { g, h } of closed) expect(g + h).toBeLessThan(path.cost + 1e-3);
  }
});

test('a navigator keeps its own copy of the map, and callers keep their paths', () => {
  const map = emptyMap(8, 8);
  const navigator = createNavigator(map);
  const first = navigator.findPath({ x: 0, y: 0 }, { x: 7, y: 0 });
  navigator.setBlocked({ x: 3, y: 0, width: 1, height: 5 }, true);
  expect(navigator.findPath({ x: 0, y: 0 }, { x: 7, y: 0 }).cost).toBeGreaterThan(7);
  expect(first.cells).toEqual([
    { x: 0, y: 0 },
    { x: 7, y: 0 },
  ]);
  expect(map).toEqual(emptyMap(8, 8));
});

test.each([
  [(n) => n.findPath({ x: 8, y: 0 }, { x: 1, y: 1 }), /the start \(8, 0\) is off the map, which is 8 wide and 6 high/],
  [(n) => n.findPath({ x: 0, y: 0 }, { x: 1.5, y: 1 }), /the goal \(1.5, 1\) is not a cell/],
  [(n) => n.findPath({ x: Number.NaN, y: 0 }, { x: 1, y: 1 }), /finite/],
  [(n) => n.findPath({ x: '1', y: 0 }, { x: 1, y: 1 }), /\("1", 0\) must have finite numbers/],
  [(n) => n.findPath({ x: 0, y: 0 }, null), /the goal must be \{ x, y \}/],
  [(n) => n.findPath({ x: 0, y: 0 }, []), /empty/],
  [(n) => n.findPath({ x: 0, y: 0 }, { near: { x: 1, y: 1 }, range: -1 }), /the range/],
  [(n) => n.findPath({ x: 0, y: 0 }, { x: 1, y: 1 }, { algorithm: 'best' }), /one of bfs, dijkstra, astar, jps, jps\+/],
  [(n) => n.findPath({ x: 0, y: 0 }, { x: 1, y: 1 }, { algorithm: 'jps', heuristic: 'octile' }), /only astar/],
  [(n) => n.findPath({ x: 0, y: 0 }, { x: 1, y: 1 }, { radius: Infinity }), /the radius/],
  [(n) => n.setBlocked({ x: 6, y: 0, width: 3, height: 1 }, true), /far corner.*off the map/],
  [(n) => n.setBlocked({ x: 0, y: 0, width: 1, height: 1 }), /true or false/],
  [(n) => n.setCost({ x: 0, y: 0, width: 1, height: 1 }, 0), /above 0/],
  [(n) => n.findRoute({ x: 1, y: 1 }, { x: 1, y: 6.1 }), /off the map/],
  [() => createNavigator([[0]]), /not a map/],
])('bad input gets a clear error %#', (call, message) => {
  expect(() => call(createNavigator(emptyMap(8, 6)))).toThrow(message);
});
