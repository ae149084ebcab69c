import { expect, test } from 'vitest';
import { BUILDING, FOG_CELL, Sight, UNIT } from '../../../src/sim/index.ts';
import { company, field, idsOf, order, play, structuresOf, unitsIn, unitsOf, wood } from '../../support/matches.ts';

const scout = { kind: 'knight', player: 0, x: 20.5, y: 40.5 };
const sightAt = ({ width, sight }, x, y) => sight[Math.floor(y / FOG_CELL) * width + Math.floor(x / FOG_CELL)];

test('sight is a circle, to within a square of fog, and what it has left stays explored', () => {
  const match = field({ width: 150, units: [{ ...scout, x: 64.5 }] });
  const fog = match.fog(0);
  for (let y = 22; y < 60; y++) {
    for (let x = 40; x < 90; x++) {
      const beyond = Math.hypot(x + 0.5 - 64.5, y + 0.5 - 40.5) - UNIT.knight.sight;
      if (Math.abs(beyond) > 2 * FOG_CELL)
        expect(sightAt(fog, x, y)).toBe(beyond < 0 ? Sight.visible : Sight.unexplored);
    }
  }
  order(match, { type: 'move', x: 120, y: 40 });
  play(match, 10);
  expect(sightAt(match.fog(0), 64, 40)).toBe(Sight.explored);
});

test('whatever the enemy does out of sight, all that a player is told stays the same', () => {
  const told = (isBusy) => {
    const units = [scout, ...company('worker', 1, 6, 66, 14)];
    const match = field({ units, trees: wood(58, 2, 4, 6), mines: [{ x: 72, y: 14 }] });
    const workers = idsOf(match, 1);
    if (isBusy) {
      order(match, { player: 1, type: 'gather', units: workers.slice(0, 3), target: match.trees()[0].id });
      order(match, { player: 1, type: 'gather', units: [workers[3]], target: structuresOf(match, 'mine')[0].id });
      order(match, { player: 1, type: 'build', units: [workers[4]], kind: 'house', x: 60, y: 25 });
      order(match, { player: 1, type: 'dismiss', units: [workers[5]] });
    }
    const events = play(match, 200);
    expect(match.trees().length < 12).toBe(isBusy);
    const attack = match.issue({ type: 'attack', player: 0, units: idsOf(match, 0), target: workers[5] });
    return { events, view: match.view(0), trees: match.trees(0), fog: match.fog(0), attack };
  };
  expect(told(true)).toEqual(told(false));
});

test('a building is remembered as it was last seen, until its place is seen again', () => {
  const match = field({ units: [scout], buildings: [{ kind: 'house', player: 1, x: 50, y: 40 }] });
  expect(structuresOf(match, 'house', 0)).toEqual([]);
  order(match, { type: 'move', x: 42, y: 50 });
  order(match, { type: 'move', x: 20, y: 50, queue: true });
  play(match, 12);
  order(match, { type: 'demolish', player: 1, buildings: [structuresOf(match, 'house')[0].id] });
  expect(play(match, 2)).toEqual([]);
  expect(structuresOf(match, 'house', 0)).toMatchObject([
    { inSight: false, health: BUILDING.house.health, production: undefined },
  ]);
  order(match, { type: 'attack', target: structuresOf(match, 'house', 0)[0].id });
  play(match, 8);
  expect(structuresOf(match, 'house', 0)).toEqual([]);
  expect(unitsOf(match, 0)[0].moving).toBe(0);
});

test('a site on a hidden building is accepted, and is paid back once the builder finds out', () => {
  const match = field({
    units: [{ ...scout, kind: 'worker' }],
    buildings: [{ kind: 'house', player: 1, x: 50, y: 40 }],
  });
  order(match, { type: 'build', kind: 'store', x: 49, y: 40 });
  const events = play(match, 12);
  expect(events).toContainEqual(expect.objectContaining({ reason: 'The enemy is on the site of the store' }));
  expect(match.view(0).stock.wood).toBe(1000);
  expect(structuresOf(match, 'store', 0)).toEqual([]);
});

test('allies share their sight', () => {
  const units = [
    { ...scout, kind: 'worker', player: 2, x: 40 },
    { ...scout, kind: 'worker', player: 1, x: 45 },
  ];
  const match = field({ players: [{ team: 0 }, { team: 1 }, { team: 0 }], units });
  expect(unitsIn(match.view(0)).map(({ player }) => player)).toEqual([2, 1]);
});

test('an attack on a unit that slips into the fog goes to where it was last seen', () => {
  const units = [
    { ...scout, kind: 'spearman' },
    { ...scout, player: 1, x: 30 },
  ];
  const match = field({ mode: 'battle', width: 150, units });
  order(match, { type: 'attack', target: idsOf(match, 1)[0] });
  order(match, { type: 'move', player: 1, x: 145, y: 40 });
  play(match, 30);
  expect(unitsOf(match, 0)[0]).toMatchObject({ moving: 0, x: expect.toSatisfy((x) => x > 30 && x < 70) });
});
