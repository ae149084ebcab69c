import { expect, test } from 'vitest';
import { checkMap } from '../../../src/nav/grid-map.ts';
import { MapError, parseMap, parseScenario } from '../../../src/nav/index.ts';
import { dice } from '../../support/maps.ts';

const PIECES = [...'WESTIO019,;\t "\r\n.@-\0\uFEFF\u2028é', '', '99999', 'map\n', 'sep=', 'width '];

function mutated(roll, sample) {
  let text = sample;
  for (let edits = roll.whole(1, 4); edits > 0; edits--) {
    const at = roll.whole(0, text.length);
    const piece = roll.chance(0.8) ? roll.pick(PIECES) : text.substr(roll.whole(0, text.length), 12);
    text = text.slice(0, at) + piece + text.slice(at + roll.pick([0, 1, 1, 5]));
  }
  return text;
}

function readMap(text) {
  const map = parseMap(text);
  expect(() => checkMap(map), text).not.toThrow();
  expect(Math.max(...map.blocked), text).toBeLessThanOrEqual(1);
}

function readQueries(text) {
  const queries = parseScenario(text);
  const isSound = ({ from, to, length, mapWidth, mapHeight }) =>
    length >= 0 && [from, to].every(({ x, y }) => x >= 0 && y >= 0 && x < mapWidth && y < mapHeight);
  expect(queries.every(isSound), text).toBe(true);
}

test.each([
  ['W,T1,S,I2\nE,W,W,E\nO2,E,T1,W\n', readMap],
  ['sep=;\r\n"Keep";;\r\n"T";"e";"W"\r\n"S";"T";"E"\r\n', readMap],
  ['type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n', readMap],
  ['version 1\n0\ta.map\t8\t6\t1\t2\t7\t5\t7.24\n1 a.map 8 6 0 0 1 1 1.41\n', readQueries],
])('every mutation of %j loads whole or is refused on a line of the file', (sample, read) => {
  const roll = dice(sample);
  let loaded = 0;
  for (let i = 0; i < 3000; i++) {
    const text = mutated(roll, sample);
    try {
      read(text);
      loaded++;
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      expect(error.line, text).toBeGreaterThanOrEqual(1);
      expect(error.line, text).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length + 1);
    }
  }
  expect(loaded).toBeGreaterThan(20);
});

test('a typo in one cell never loses a row', () => {
  const roll = dice('typos');
  for (let i = 0; i < 2000; i++) {
    const width = roll.whole(1, 4);
    const rows = Array.from({ length: roll.whole(1, 3) }, () => Array.from({ length: width }, () => roll.pick('WES')));
    const y = roll.whole(0, rows.length - 1);
    rows[y][roll.whole(0, width - 1)] = roll.pick(['X', 'WW', 'EEE', '0', 'E.', '?', 'T1']);
    const text = rows.join('\n');
    expect(() => parseMap(text), text).toThrow(`Line ${y + 1}:`);
  }
});
