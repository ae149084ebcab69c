import { expect, it } from 'vitest';
import { formatCsv, formatMovingAi, MapError, mapFromArray, parseMap } from '../../../src/nav/index.ts';
import { dice, movingAiText, randomMap } from '../../support/maps.ts';

const link = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });

it('writes walls as both readers take them', () => {
  const roll = dice('format');
  for (let run = 0; run < 100; run++) {
    const map = randomMap(roll, roll.pick([2, 40]));
    expect(formatMovingAi(map)).toBe(movingAiText(map));
    expect(parseMap(formatCsv(map))).toEqual(map);
  }
});

it('writes slow ground and teleporters of both kinds', () => {
  const text = 'T1,S,I2\nW,E,E\nO2,S,T1\n';
  expect(formatCsv(parseMap(text))).toBe(text);
});

it('leaves out of a CSV map what no tile can say', () => {
  const teleporters = [link(0, 0, 0, 0), link(0, 0, 3, 0), link(0, 0, 0, 1), link(0, 0, 1, 1)];
  const map = mapFromArray(['.fm#', 'm...'], { ground: ['.', 'f', 'm'], costs: { f: 0.5, m: 7 }, teleporters });
  expect(formatCsv(map)).toBe('I1,E,S,W\nO1,E,E,E\n');
});

it.each([formatCsv, formatMovingAi])('refuses what is not a map', (format) => {
  expect(() => format('E,E')).toThrow(MapError);
});
