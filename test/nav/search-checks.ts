import { expect } from 'vitest';
import { fill, randomCell, randomRect } from '../support/maps.ts';
import { dijkstra, walk } from '../support/oracles.ts';

export const at = (map, field, { x, y }) => field[y * map.width + x];
export const cellsOf = (map) => Array.from(map.blocked, (_, i) => ({ x: i % map.width, y: Math.floor(i / map.width) }));
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function withTerrain(roll, map) {
  if (roll.chance(0.7)) {
    map.costs = new Float64Array(map.blocked.length).fill(1);
    for (let i = roll.whole(1, 12); i > 0; i--)
      fill(map, randomRect(roll, map, 12), roll.pick([2, 2, 0.3, 1.1, 7.25]), 'costs');
  }
  map.teleporters = Array.from({ length: roll.whole(map.costs ? 0 : 1, 5) }, () => ({
    from: randomCell(roll, map),
    to: randomCell(roll, map),
  }));
  return map;
}

export function withTeleporters(roll, map) {
  map.teleporters = Array.from({ length: roll.pick([1, 3, 8, 32, 40]) }, () => ({
    from: randomCell(roll, map),
    to: randomCell(roll, map),
  }));
  return map;
}

/** Checks one query against Dijkstra: the cheapest way to the goal, or else to the closest cell that can be reached. */
export function expectBest(map, navigator, from, to, options, best = dijkstra(map, from, options)) {
  const path = navigator.findPath(from, to, options);
  const end = path.cells.at(-1);
  expect(path.cells[0]).toEqual(from);
  expect(path.status).toBe(at(map, best, to) < Infinity ? 'found' : 'nearest');
  expect(navigator.isReachable(from, to)).toBe(path.status === 'found');
  const closest = cellsOf(map).reduce(
    (least, cell) => (at(map, best, cell) < Infinity ? Math.min(least, apart(cell, to)) : least),
    Infinity,
  );
  expect(apart(end, to)).toBeCloseTo(closest, 9);
  expect(walk(map, path.cells, options.directions).cost).toBeCloseTo(at(map, best, end), 6);
  expect(path.cost).toBeCloseTo(at(map, best, end), 6);
  expect(path.optimal).toBe(true);
}
