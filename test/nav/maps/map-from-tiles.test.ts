import { expect, test } from 'vitest';
import { mapFromArray, mapFromTiles } from '../../../src/nav/index.ts';

const TILES = [
  [null, { collides: true, cost: 9 }, { cost: 2 }],
  [{ collides: true }, {}, null],
];
const LAYER = { width: 3, height: 2, isWall: (x, y) => TILES[y][x]?.collides };

test('reads walls and the costs of ground, and takes a missing tile for plain ground', () => {
  const map = { width: 3, height: 2, blocked: Uint8Array.of(0, 1, 0, 1, 0, 0) };
  expect(mapFromTiles(LAYER)).toStrictEqual(map);
  expect(mapFromTiles({ ...LAYER, costAt: (x, y) => TILES[y][x]?.cost })).toStrictEqual({
    ...map,
    costs: Float64Array.of(1, 1, 2, 1, 1, 1),
  });
});

test.each([
  [() => mapFromTiles(TILES), 'takes { width, height, isWall(x, y) }'],
  [() => mapFromTiles({ ...LAYER, width: 2.5 }), 'a whole width and height'],
  [() => mapFromTiles({ ...LAYER, width: 1e6 }), 'past the limit'],
  [() => mapFromTiles({ ...LAYER, costAt: (x) => 2 - x }), 'the cost of cell (2, 0)'],
  [() => mapFromArray([[{ collides: true }]]), 'mapFromTiles makes a map from any kind of tile'],
])('refusal %#', (make, message) => expect(make).toThrow(message));
