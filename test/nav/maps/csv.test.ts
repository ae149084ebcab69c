import { describe, expect, test } from 'vitest';
import { createNavigator, parseMap } from '../../../src/nav/index.ts';
import { expectRefusal } from './refusal.ts';

const CLEAN = 'W,T1,S,I2\nE,W,W,E\nO2,E,T1,W\n';
const link = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });

describe('tiles', () => {
  test('walls, slow ground and teleporters land on their cells', () => {
    expect(parseMap(CLEAN)).toStrictEqual({
      width: 4,
      height: 3,
      blocked: Uint8Array.of(1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1),
      costs: Float64Array.of(1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1),
      teleporters: [link(1, 0, 2, 2), link(2, 2, 1, 0), link(3, 0, 0, 2)],
    });
  });

  test('a lone T is ground, and a plain map has neither costs nor teleporters', () => {
    expect(parseMap('T,W')).toStrictEqual({ width: 2, height: 1, blocked: Uint8Array.of(0, 1) });
  });

  test('two bare T are a pair, beside numbered ones', () => {
    expect(parseMap('T,I1,O1,T').teleporters).toEqual([link(0, 0, 3, 0), link(3, 0, 0, 0), link(1, 0, 2, 0)]);
  });

  test('a one-way teleporter is walked one way', () => {
    const navigator = createNavigator(parseMap('O1,W,I1,S'));
    expect(navigator.findPath({ x: 3, y: 0 }, { x: 0, y: 0 })).toMatchObject({ status: 'found', cost: 2 });
    expect(navigator.isReachable({ x: 0, y: 0 }, { x: 3, y: 0 })).toBe(false);
  });

  test('a map may be one column, under a title', () => {
    expect(parseMap('Shaft\nE\nW\nE')).toEqual({ width: 1, height: 3, blocked: Uint8Array.of(0, 1, 0) });
  });
});

describe('as spreadsheets save it', () => {
  const quoted = CLEAN.replace(/\w+/g, '"$&"');
  const semicolons = CLEAN.replaceAll(',', ';');
  test.each(
    Object.entries({
      semicolons,
      quoted,
      tabs: CLEAN.replaceAll(',', '\t'),
      'a byte-order mark before a quote': `\uFEFF${quoted}`,
      'lower case': CLEAN.toLowerCase(),
      spaces: CLEAN.replace(/\w+/g, ' $&\u00a0'),
      'tabs as padding': CLEAN.replaceAll(',', ',\t'),
      'spaces round quotes': CLEAN.replace(/\w+/g, '  "$&" '),
      'mixed line ends': CLEAN.replace('\n', '\r').replace('\n', '\r\n').trim(),
      'empty rows': `\n,,,\n${CLEAN.replaceAll('\n', '\n"","",,\n \n')}`,
      'trailing separators': CLEAN.replace('\n', ',,\n'),
      'a title': `Level 1,,,\n${CLEAN}`,
      'a title of tile letters': `West\n${CLEAN}`,
      'a title with a comma': `Castle, by Ann;;;\n${semicolons}`,
      'a title of two lines': `"The ""old""\nkeep",,,\n${CLEAN}`,
      'a title like a Moving AI header': `Type: desert\nWidth 4\n${CLEAN}`,
      'column names': `Column1,Column2,Column3,Column4\n${CLEAN}`,
      'a sep line': `sep=;\r\n${semicolons}`,
    }),
  )('%s', (_, text) => {
    expect(parseMap(text)).toStrictEqual(parseMap(CLEAN));
  });
});

describe('refusals', () => {
  test.each([
    ['E,E\n\nE,E,E', 3, /3 cells, but the row on line 1 has 2/],
    ['sep=,\r\n"Two\r\nlines"\r\n,\r\nE,E\rE,', 6, /1 cell, but the row on line 5 has 2/],
    ['E,E,E\nE,,E', 2, /column 2 is empty/],
    [',E\n,E', 1, /column 1 is empty/],
    ['E,E\nE,X', 2, /unknown tile "X" in column 2/],
    ['E,I', 1, /unknown tile "I"/],
    ['E,E\nE,"T"1', 2, /quote/],
    ['E,"E\nE,E', 1, /quote/],
    ['E,E\nE,t7', 2, /T7 in column 2 has no partner/],
    ['I1,E\nE,E', 1, /needs an O1/],
    ['E,E\nO1,E', 2, /needs an I1/],
    ['T1,T1\nE,T1', 2, /third T1 in column 2/],
    ['T\nT\nT', 3, /third T /],
    ['I1,O1\nO1,E', 2, /second O1/],
    [' \n', 1, /empty/],
    [',,\n,,', 1, /only empty cells/],
    ['\n0,1\n1,0', 2, /unknown tile "0"/],
    ['E\0,\0E\0', 1, /UTF-16/],
  ])('%j', (text, line, cause) => expectRefusal(() => parseMap(text), line, cause));

  test.each([
    'X,E,E',
    'Wall,E,E',
    'X,X,X',
    'X,Y',
    'A,B,C',
    'WW,WW,WW',
    'Wall,Wall,Wall',
    'WEW',
    'WXW',
    'w e w',
    'W;E,W',
  ])('the first row %j is a mistake, not a title', (row) =>
    expectRefusal(() => parseMap(`Title\n${row}\nE,E,E`), 2, /unknown tile/),
  );

  test('a side may be 65,536 cells and no more', () => {
    expect(parseMap('E,'.repeat(65_536)).width).toBe(65_536);
    expectRefusal(() => parseMap('E,'.repeat(65_537)), 1, /limit/);
    expectRefusal(() => parseMap('E,'.repeat(2_000_000)), 1, /limit/);
    expectRefusal(() => parseMap('E\n'.repeat(70_000)), 65_537, /limit/);
  });
});
