import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { MapError, parseMap } from '../../../src/nav/index.ts';
import { checkSkirmishMap } from '../../../src/sim/maps/check.ts';
import { formatSkirmishMap, LONGEST_MAP_FILE, parseSkirmishMap } from '../../../src/sim/maps/file.ts';
import { findFlaws } from '../../../src/sim/maps/flaws.ts';
import { readSkirmishMap } from '../../../src/sim/maps/read.ts';
import { expectRefusal } from '../../nav/maps/refusal.ts';
import { openCsv } from './support.ts';

function sample(changes = {}) {
  const grid = parseMap(openCsv(80, 24));
  grid.blocked[40] = 1;
  const costs = new Float64Array(80 * 24)
    .fill(1)
    .fill(2, 75, 90)
    .fill(0.1 + 0.2, 90, 92);
  return {
    name: 'A "quoted" <b>näme</b>',
    about: 'Two\nlines',
    grid: { ...grid, costs, teleporters: [{ from: { x: 30, y: 2 }, to: { x: 50, y: 20 } }] },
    starts: [
      { x: 2, y: 8 },
      { x: 72, y: 8 },
    ],
    mines: [
      { x: 2, y: 20 },
      { x: 74, y: 20 },
    ],
    trees: [
      { x: 10, y: 1 },
      { x: 76, y: 1 },
    ],
    boulders: [{ x: 35.25, y: 12.1, radius: 1 / 3 }],
    ...changes,
  };
}
const text = formatSkirmishMap(sample());
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

test('a map comes back from its file as it was', () => {
  expect(parseSkirmishMap(text)).toStrictEqual(sample());
  expect(readSkirmishMap(text, { name: 'unused', players: 2 })).toStrictEqual(sample());
});

test('a byte-order mark and Windows line ends make no difference', () => {
  expect(readSkirmishMap(`\uFEFF${text.replaceAll('\n', '\r\n')}`, { name: '', players: 2 })).toEqual(sample());
});

test.each([
  ['cut short', text.slice(0, 500), /damaged or cut short/],
  ['unrelated', '{ "name": "package" }', /not a map/],
  ['newer', edited({ version: 2, rows: 0 }), /version 2.*newer/],
  ['oversized', text.padEnd(LONGEST_MAP_FILE + 1), /limit is 32000000/],
  ['too wide', edited({ rows: ['.'.repeat(70_000)] }), /past the limit/],
  ['without rows', edited({ rows: undefined }), /"rows" is missing/],
  ['with a stray field', edited({ gold: 1 }), /"gold" does not belong/],
  ['with half a cell', edited({ mines: [[1.5, 2]] }), /"mines.0.0" is 1.5; expected a whole number/],
  ['ragged', edited({ rows: ['...', '..'] }), /rows\[1\] has 2 cells/],
  ['with an unknown tile', edited({ rows: ['..', '.x'] }), /"x" at \(1, 1\)/],
  ['with costs off the map', edited({ costs: [[79, 0, 2, 2]] }), /leaves the map/],
  ['with a cost of 0', edited({ costs: [[1, 0, 2, 0]] }), /above 0/],
  ['with one start', edited({ starts: [[2, 8]] }), /at least two starts/],
])('a file that is %s is refused', (_, file, cause) => {
  expectRefusal(() => readSkirmishMap(file, { name: '', players: 2 }), undefined, cause);
});

test('a map with too few starts says so', () => {
  expectRefusal(() => readSkirmishMap(text, { name: '', players: 3 }), undefined, /starts for 2 players, not for 3/);
});

test('a mutated file is refused, or gives a sound map', () => {
  const random = seedrandom('mutations');
  const below = (count) => Math.floor(random() * count);
  const scraps = ['', '0', '9', '-', '.5', 'e999', '"', ',', '[', ']', '{}', 'null', '#', 'T', '\0', '99999999999'];
  let refused = 0;
  for (let i = 0; i < 1500; i++) {
    const at = below(i % 2 ? text.length : text.indexOf('"rows"'));
    const file = text.slice(0, at) + scraps[below(scraps.length)] + text.slice(at + below(3));
    let map = sample();
    try {
      map = readSkirmishMap(file, { name: '', players: 2 });
    } catch (error) {
      expect(error).toBeInstanceOf(MapError);
      refused++;
    }
    expect(() => checkSkirmishMap(map)).not.toThrow();
  }
  expect(refused).toBeGreaterThan(750);
  expect(refused).toBeLessThan(1500);
});

test.each([
  [{ starts: [{ x: 76, y: 8 }] }, /keep \(81, 13\) is off the map/],
  [{ starts: [{ x: 38, y: 0 }] }, /keep at \(38, 0\) overlaps a cliff/],
  [{ starts: Array(5).fill({ x: 0, y: 0 }) }, /5 starts/],
  [{ mines: [{ x: 7, y: 13 }] }, /mine at \(7, 13\) overlaps a keep/],
  [{ trees: [{ x: 30, y: 2 }] }, /overlaps a teleporter/],
  [{ trees: [{ x: 0.5, y: 2 }] }, /not a cell/],
  [{ trees: undefined }, /"trees" must be an array/],
  [{ boulders: [{ x: 9, y: 9, radius: 2 }] }, /boulder at \(9, 9\) overlaps a keep/],
  [{ boulders: [{ x: 9, y: 9, radius: Number.NaN }] }, /radius/],
  [{ grid: null }, /not a map/],
])('a malformed map is refused: %j', (changes, cause) => {
  expectRefusal(() => checkSkirmishMap(sample(changes)), undefined, cause);
});

test('flaws name the start that suffers', () => {
  const kindsOf = (map) => findFlaws(map).map(({ kind, at }) => `${kind} ${at.x}`);
  const { grid, mines, trees } = sample();
  const walledAt = (column) => grid.blocked.map((_, cell) => (cell % 80 === column ? 1 : 0));
  expect(kindsOf(sample())).toEqual([]);
  expect(kindsOf(sample({ mines: mines.slice(1), trees: trees.slice(0, 1) }))).toEqual(['gold 2', 'wood 72']);
  // The teleporter leads across the wall one way.
  expect(kindsOf(sample({ grid: { ...grid, blocked: walledAt(40) } }))).toEqual(['cut-off 72']);
  expect(kindsOf(sample({ grid: { ...grid, blocked: walledAt(8) } }))).toEqual([
    'cut-off 2',
    'wood 2',
    'room 2',
    'cut-off 72',
  ]);
});
