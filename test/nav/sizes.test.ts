import { describe, expect, test } from 'vitest';
import { createNavigator } from '../../src/nav/index.ts';
import { dice, emptyMap, fill, randomOpenCell, randomRect, walled } from '../support/maps.ts';
import { depthAt, dijkstra, walk } from '../support/oracles.ts';
import { at, cellsOf } from './search-checks.ts';

describe('unit sizes', () => {
  test.each([
    [0.5, 1],
    [0.51, 2],
    [0.9, 2],
    [1, 2],
    [1.4, 3],
    [1.9, 4],
    [3.2, 7],
  ])('a disc of radius %f passes a gap %i wide, and none narrower', (radius, width) => {
    const passes = (gap, map) =>
      createNavigator(map(gap)).findPath({ x: 5, y: 5 }, { x: 24, y: 24 }, { radius }).status === 'found';
    for (const map of [
      (gap) => walled(30, 30, [[14, 0, 2, 30]], [[14, 11, 2, gap]]),
      (gap) => walled(30, 30, [[0, 14, 30, 2]], [[12, 14, gap, 2]]),
    ]) {
      expect(passes(width, map)).toBe(true);
      expect(passes(width - 1, map)).toBe(false);
    }
  });

  test('a path for a radius is the best among the places where the disc fits, also after edits', () => {
    for (let seed = 0; seed < 60; seed++) {
      const roll = dice(`radius ${seed}`);
      const map = emptyMap(roll.whole(12, 70), roll.whole(12, 50));
      const navigator = createNavigator(map);
      const radius = roll.pick([0.6, 0.75, 0.9, 1.2, 1.4, 2, 2.3]);
      const { offset } = navigator.findPath({ x: 0, y: 0 }, { x: 1, y: 1 }, { radius });
      for (let round = 0; round < 4; round++) {
        for (let edits = 0; edits < 4; edits++) {
          const [rect, blocked] = [randomRect(roll, map, 6), roll.chance(0.8)];
          navigator.setBlocked(rect, blocked);
          fill(map, rect, +blocked);
        }
        const tight = {
          ...map,
          blocked: Uint8Array.from(
            cellsOf(map),
            ({ x, y }) => +(depthAt(map, [], x + offset, y + offset, radius) > 1e-9),
          ),
        };
        expect(Uint8Array.from(cellsOf(map), (cell) => +navigator.isBlocked(cell, { radius }))).toEqual(tight.blocked);
        const [from, to] = [randomOpenCell(roll, tight), randomOpenCell(roll, tight)];
        if (from === undefined || to === undefined || at(map, dijkstra(tight, from), to) === Infinity) continue;
        expect(walk(tight, navigator.findPath(from, to, { radius }).cells).cost).toBeCloseTo(
          at(map, dijkstra(tight, from), to),
          6,
        );
      }
    }
  });

  test('a unit that stands on corners can start and end beside a wall on any side', () => {
    const navigator = createNavigator(emptyMap(9, 9));
    const corners = [
      { x: 0, y: 0 },
      { x: 8, y: 0 },
      { x: 8, y: 8 },
      { x: 0, y: 8 },
    ];
    corners.forEach((from, i) => {
      const path = navigator.findPath(from, corners[(i + 1) % 4], { radius: 0.9 });
      expect([path.status, path.cells[0], path.cells.at(-1)]).toEqual(['found', from, corners[(i + 1) % 4]]);
    });
  });

  test('a unit that fits nowhere stays where it is', () => {
    expect(createNavigator(emptyMap(5, 5)).findPath({ x: 1, y: 1 }, { x: 3, y: 3 }, { radius: 1e9 })).toMatchObject({
      status: 'nearest',
      cells: [{ x: 1, y: 1 }],
    });
  });
});
