import { expect, test } from 'vitest';
import { parseMap } from '../../../src/nav/index.ts';
import { expectRefusal } from './refusal.ts';

const CLEAN = 'type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n';

test.each(
  Object.entries({
    clean: CLEAN,
    'from Windows': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'with blank lines and padding': CLEAN.replaceAll('\n', ' \r\r\t'),
    'in lower case': CLEAN.toLowerCase(),
    'with a title and no type': CLEAN.replace('type octile', 'Arena, small'),
  }),
)('reads a map %s', (_, text) => {
  expect(parseMap(text)).toStrictEqual({ width: 4, height: 2, blocked: Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 1) });
});

test.each([
  ['height 2', 'height two', 2, /whole number/],
  ['height 2', 'width 4', 3, /twice/],
  ['height 2\n', '', 3, /"height" must come before/],
  ['map\n', '', 4, /says "map"/],
  ['width 4', 'width 65537', 3, /limit/],
  ['@OTW', '\n@O?W', 7, /unknown tile "\?" in column 3/],
  ['@OTW', '@OT', 6, /3 cells/],
  ['@OTW', '', 5, /ends after 1 of 2/],
  ['@OTW', '@OTW\n....', 7, /more rows/],
])('refuses %j written as %j', (good, bad, line, cause) => {
  expectRefusal(() => parseMap(CLEAN.replace(good, bad)), line, cause);
});

test('refuses bytes', () => expectRefusal(() => parseMap(Buffer.from(CLEAN)), undefined, /decode/));
