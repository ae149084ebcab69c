import { expect, test } from 'vitest';
import { parseScenario } from '../../../src/nav/index.ts';
import { expectRefusal } from './refusal.ts';

test.each([
  'version 1\n3\tmy yard.map\t8\t6\t1\t2\t7\t5\t7.24\n',
  '\uFEFFversion 1.0\r\n3 my yard.map  8 6 1 2 7 5 7.24 \r\n\r\n',
])('reads %j', (text) => {
  expect(parseScenario(text, { width: 8, height: 6 })).toEqual([
    {
      from: { x: 1, y: 2 },
      to: { x: 7, y: 5 },
      length: 7.24,
      bucket: 3,
      mapName: 'my yard.map',
      mapWidth: 8,
      mapHeight: 6,
      line: 2,
    },
  ]);
});

test.each([
  ['0 a.map 8 6 1 2 7 5 7', 1, /starts with "version 1"/],
  ['version 2\nheight 6', 1, /only version 1/],
  ['version 1\n', 1, /no query/],
  ['version 1\n\n0 a.map 8 6 1 2 7 5', 3, /9 fields.*not 8/],
  ['version 1\n0 a.map 8 6 6 1 2 3 4 5', 2, /9 fields, not 10/],
  ['version 1\n0 a.map 8 6 1.5 2 7 5 7', 2, /start x must be a whole number/],
  ['version 1\n0 a.map 8 6 1 2 7 6 7', 2, /\(7, 6\) is off/],
  ['version 1\n0 a.map 8 6 1 2 7 5 7,24', 2, /length must be a number/],
  ['version 1\n0 a.map 6 8 1 2 3 5 7', 2, /for a map of 6 × 8, but the map is 8 × 6/],
])('refuses %j', (text, line, cause) => {
  expectRefusal(() => parseScenario(text, { width: 8, height: 6 }), line, cause);
});
