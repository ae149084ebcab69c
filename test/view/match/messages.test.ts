import { expect, it } from 'vitest';
import { Alerts } from '../../../src/view/match/alerts.ts';
import { nextHint } from '../../../src/view/match/hints.ts';
import { setUp } from './field.ts';

const attack = (x: number) => ({ type: 'attacked', player: 0, isBuilding: true, x, y: 5 });

it('alerts once for one fight, and jumps to it before later news', () => {
  const { field } = setUp();
  const alerts = new Alerts();
  alerts.update(field, [attack(10), attack(12), { type: 'built', kind: 'house', player: 0, x: 1, y: 1 }], 0);
  expect(alerts.shown.value.map(({ text }) => text)).toEqual(['Your base is under attack', 'House built']);
  expect([alerts.pings.length, alerts.lastPlace.x]).toEqual([1, 10]);
  alerts.update(field, [attack(70)], 3200);
  expect([alerts.pings.length, alerts.lastPlace.x]).toEqual([2, 70]);
  for (let i = 0; i < 2; i++) alerts.update(field, [], 60_000);
  expect([alerts.shown.value, alerts.pings, alerts.lastPlace.x]).toEqual([[], [], 70]);
});

it('hints at the first thing not yet done, until the first attack', () => {
  const { readout } = setUp();
  const after = (...deeds: string[]) => nextHint('skirmish', new Set(deeds), readout());
  expect(after().text).toContain('gold mine');
  expect(after('gather mine', 'gather tree', 'train worker', 'build barracks').button).toBe('house');
  expect(after('attack')).toBeUndefined();
});
