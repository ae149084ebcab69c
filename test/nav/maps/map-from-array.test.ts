import { expect, test } from 'vitest';
import { mapFromArray } from '../../../src/nav/index.ts';
import { expectRefusal } from './refusal.ts';

const LEFT = { x: 0, y: 0 };
const RIGHT = { x: 1, y: 0 };

test('reads numbers, booleans and typed arrays as rows[y][x]', () => {
  expect(mapFromArray([[0, 1], [true, false], Uint8Array.of(1, 1)])).toStrictEqual({
    width: 2,
    height: 3,
    blocked: Uint8Array.of(0, 1, 1, 0, 1, 1),
  });
});

test('takes the values of ground and their costs', () => {
  const expected = { width: 4, height: 1, blocked: Uint8Array.of(1, 0, 0, 1), costs: Float64Array.of(1, 1, 0.5, 1) };
  expect(mapFromArray([[0, 1, 2, 3]], { ground: [1, 2], costs: { 2: 0.5 } })).toEqual(expected);
  expect(mapFromArray(['#.=X'], { ground: ['.', '='], costs: { '=': 0.5 } })).toEqual(expected);
});

test('copies teleporters, both ways where asked', () => {
  const there = { from: LEFT, to: RIGHT };
  const { teleporters } = mapFromArray([[0, 0]], { teleporters: [there] });
  expect(teleporters).toEqual([there]);
  expect(teleporters[0].from).not.toBe(LEFT);
  expect(mapFromArray([[0, 0]], { teleporters: [{ ...there, twoWay: true }] }).teleporters).toEqual([
    there,
    { from: RIGHT, to: LEFT },
  ]);
});

test.each([
  [[0, 1], {}, /array of rows/],
  [[], {}, /array of rows/],
  [[[]], {}, /at least 1/],
  [[[0, 0], [0]], {}, /rows\[1\] has 1 cell, but rows\[0\] has 2/],
  [[[0, 2]], {}, /rows\[0\]\[1\] is 2.*"ground"/],
  [[['0']], { ground: [0] }, /is "0", not of the same type/],
  [[[0, undefined]], { ground: [0] }, /is undefined/],
  [[[0]], { ground: 0 }, /must list/],
  [[[0]], { costs: { 2: 3 } }, /2 has a cost, but is not listed/],
  [[[0]], { costs: { 0: 0 } }, /above 0/],
  [[[0]], { teleporters: [{ from: LEFT, to: RIGHT }] }, /teleporters\[0\]\.to \(1, 0\) is off the map/],
  [[[0]], { teleporters: [null] }, /teleporters\[0\]\.from must be/],
])('refuses %j with %j', (rows, options, cause) => {
  expectRefusal(() => mapFromArray(rows, options), undefined, cause);
});
