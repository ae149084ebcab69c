import { describe, expect, test } from 'vitest';
import { Activity, BUILDING, UNIT } from '../../../src/sim/index.ts';
import { company, field, idsOf, order, play, structuresOf, unitsOf } from '../../support/matches.ts';

const priceOf = (kind) => UNIT[kind].cost.gold + UNIT[kind].cost.wood;
const one = (kind, player, x, y) => ({ kind, player, x, y });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function duel(kinds, budget) {
  const units = kinds.flatMap((kind, player) =>
    company(kind, player, Math.round(budget / priceOf(kind)), 25 + 30 * player, 30),
  );
  const match = field({ mode: 'battle', units });
  order(match, { type: 'attack-move', x: 70, y: 30 });
  order(match, { type: 'attack-move', x: 10, y: 30, player: 1 });
  play(match, 120, () => match.winner !== undefined);
  return match.winner;
}

describe.each([
  ['spearman', 'knight'],
  ['knight', 'archer'],
  ['archer', 'spearman'],
  ['knight', 'catapult'],
])('at equal cost, %s beats %s', (counter, victim) => {
  test.each([600, 1500, 4000])('for %i, from either side', (budget) => {
    expect(duel([counter, victim], budget)).toBe(0);
    expect(duel([victim, counter], budget)).toBe(1);
  });
});

test('at equal cost, catapults beat massed archers', () => {
  expect(duel(['catapult', 'archer'], 3000)).toBe(0);
});

test('a blow falls after its wind-up, less the armour and with its bonus', () => {
  const match = field({ mode: 'battle', units: [one('spearman', 0, 30, 30), one('knight', 1, 31.5, 30)] });
  const { damage, bonus, windUp, reload } = UNIT.spearman.weapon;
  const healths = [];
  play(match, 2, () => void healths.push(unitsOf(match, 1)[0].health));
  const blows = healths.flatMap((health, tick) => (health < (healths[tick - 1] ?? health) ? tick : []));
  expect(blows[0]).toBeGreaterThanOrEqual(windUp * 20);
  expect(blows[1] - blows[0]).toBe(reload * 20);
  expect(healths[blows[0]]).toBe(UNIT.knight.health - (damage + bonus.knight - UNIT.knight.armour.blows));
});

test('an arrow takes time to fly, and a stone misses one that walks away but hurts all that stay', () => {
  const units = [one('catapult', 0, 20, 30), ...company('worker', 1, 4, 31, 30)];
  const match = field({ mode: 'battle', units });
  play(match, 5, () => match.view().projectiles.length > 0);
  const [runner] = idsOf(match, 1);
  order(match, { type: 'move', player: 1, units: [runner], x: 31, y: 10 });
  expect(unitsOf(match, 1).every(({ health }) => health === UNIT.worker.health)).toBe(true);
  play(match, 5, () => match.view().projectiles.length === 0);
  expect(unitsOf(match, 1).map(({ health }) => health < UNIT.worker.health)).toEqual([false, true, true, true]);
});

test('melee units flow round a target to surround it', () => {
  const match = field({
    units: company('spearman', 0, 20, 25, 30),
    buildings: [{ kind: 'barracks', player: 1, x: 34, y: 28 }],
  });
  order(match, { type: 'attack', target: structuresOf(match, 'barracks')[0].id });
  play(match, 12);
  const fighters = unitsOf(match, 0).filter(({ activity }) => activity === Activity.fighting);
  expect(fighters.length).toBe(20);
  expect(fighters.some(({ x }) => x > 39)).toBe(true);
});

test('an idle unit chases on a leash, and goes back to its place', () => {
  const match = field({ mode: 'battle', width: 120, units: [one('spearman', 0, 20, 30), one('worker', 1, 27, 30)] });
  order(match, { type: 'move', player: 1, x: 115, y: 30 });
  let farthest = 0;
  play(match, 20, () => {
    farthest = Math.max(farthest, unitsOf(match, 0)[0].x - 20);
  });
  expect(farthest).toBeGreaterThan(8);
  expect(farthest).toBeLessThan(17);
  expect(distance(unitsOf(match, 0)[0], { x: 20, y: 30 })).toBeLessThan(0.1);
});

test('idle soldiers join a fight that is a little beyond their own sight', () => {
  const units = [one('spearman', 0, 30, 30), one('spearman', 0, 18, 30), one('knight', 1, 31.5, 30)];
  const match = field({ mode: 'battle', units });
  play(match, 4.5);
  expect(unitsOf(match, 0).at(-1)).toMatchObject({ id: 2, activity: Activity.fighting });
});

test('a held unit strikes what is in range and never leaves its place, and a plain move ignores enemies', () => {
  const units = [one('archer', 0, 30, 30), one('spearman', 1, 30, 55)];
  const match = field({ mode: 'battle', units });
  order(match, { type: 'hold' });
  order(match, { type: 'move', player: 1, x: 36, y: 2 });
  play(match, 16);
  expect(unitsOf(match, 0)[0]).toMatchObject({ x: 30, y: 30, health: UNIT.archer.health });
  expect(unitsOf(match, 1)[0].health).toBeLessThan(UNIT.spearman.health);
});

test('an attack-move fights what it meets, and then carries out the rest of its orders', () => {
  const units = [...company('knight', 0, 4, 10, 30), one('archer', 1, 35, 34), one('worker', 1, 5, 5)];
  const match = field({ mode: 'battle', units });
  order(match, { type: 'attack-move', x: 70, y: 30 });
  order(match, { type: 'move', x: 70, y: 52, queue: true });
  expect(play(match, 35).filter(({ type }) => type === 'died')).toMatchObject([{ kind: 'archer' }]);
  expect(unitsOf(match, 0).every((unit) => distance(unit, { x: 70, y: 52 }) < 4 && !unit.moving)).toBe(true);
});

test('a great host keeps its breadth on the way, and then closes on its goal', () => {
  const units = [10, 22, 34, 46].flatMap((y) => company('spearman', 0, 81, 10, y + 2));
  const match = field({ mode: 'battle', width: 130, units: [...units, one('worker', 1, 128, 2)] });
  order(match, { type: 'attack-move', x: 80, y: 30 });
  const breadth = () =>
    Math.max(...unitsOf(match, 0).map(({ y }) => y)) - Math.min(...unitsOf(match, 0).map(({ y }) => y));
  const atFirst = breadth();
  play(match, 14);
  expect(breadth()).toBeGreaterThan(0.9 * atFirst);
  play(match, 25);
  expect(unitsOf(match, 0).every((unit) => distance(unit, { x: 80, y: 30 }) < 14 && !unit.moving)).toBe(true);
});

test('an attack-move that walls bar breaks through them', () => {
  const buildings = Array.from({ length: 4 }, (_, i) => ({ kind: 'wall', player: 1, x: 40, y: 28 + i }));
  const walls = [
    [39, 0, 3, 28],
    [39, 32, 3, 28],
  ];
  const match = field({ walls, buildings, units: company('knight', 0, 6, 20, 30) });
  order(match, { type: 'attack-move', x: 50, y: 30 });
  play(match, 120, () => unitsOf(match, 0).every(({ x }) => x > 42));
  expect(unitsOf(match, 0).every(({ x }) => x > 42)).toBe(true);
});

test('a tower kills a raider, and a catapult razes it from out of its range', () => {
  const buildings = [{ kind: 'tower', player: 1, x: 40, y: 29 }];
  const raid = field({ buildings, units: [one('spearman', 0, 33, 30)] });
  play(raid, 15);
  expect(unitsOf(raid, 0)).toEqual([]);
  const siege = field({ buildings, units: [one('catapult', 0, 15, 30)] });
  order(siege, { type: 'attack-move', x: 41, y: 30 });
  expect(play(siege, 45)).toContainEqual(expect.objectContaining({ type: 'razed', kind: 'tower' }));
  expect(unitsOf(siege, 0)[0].health).toBe(UNIT.catapult.health);
});

describe('field reports', () => {
  const target = { kind: 'keep', player: 1, x: 50, y: 27 };

  test('an archer at full range keeps nine shots in ten while twenty friends walk past', () => {
    const shotsWith = (walkers) => {
      const units = [one('archer', 0, 42.7, 30), ...company('spearman', 0, walkers, 42.5, 45)];
      const match = field({ units, buildings: [{ ...target, kind: 'barracks' }] });
      const [archer, ...friends] = idsOf(match, 0);
      order(match, { type: 'attack', units: [archer], target: structuresOf(match, 'barracks')[0].id });
      if (walkers > 0) order(match, { type: 'move', units: friends, x: 42.5, y: 12 });
      return play(match, 15).filter(({ type }) => type === 'shot').length;
    };
    expect(shotsWith(0)).toBeGreaterThanOrEqual(10);
    expect(shotsWith(20)).toBeGreaterThanOrEqual(0.9 * shotsWith(0));
  });

  test('an archer stops in range of a walled-in target and shoots', () => {
    const walls = [
      [47, 27, 7, 1],
      [47, 33, 7, 1],
      [47, 27, 1, 7],
      [53, 27, 1, 7],
    ];
    const match = field({ mode: 'battle', walls, units: [one('archer', 0, 39, 30), one('worker', 1, 50.5, 30.5)] });
    order(match, { type: 'attack', target: idsOf(match, 1)[0] });
    play(match, 15);
    expect(match.winner).toBe(0);
    expect(distance(unitsOf(match, 0)[0], { x: 50.5, y: 30.5 })).toBeGreaterThan(UNIT.archer.weapon.range);
  });

  test('200 that attack a moving unit on an island seldom search', () => {
    const walls = [
      [44, 20, 14, 2],
      [44, 38, 14, 2],
      [44, 20, 2, 20],
      [56, 20, 2, 20],
    ];
    const match = field({
      mode: 'battle',
      walls,
      units: [...company('spearman', 0, 200, 35, 30), one('worker', 1, 48, 25)],
    });
    order(match, { type: 'attack', target: idsOf(match, 1)[0] });
    order(match, { type: 'patrol', player: 1, x: 48, y: 35 });
    const searches = new Set();
    play(match, 30, () => {
      for (const { id, cause } of match.routes()) if (cause !== 'detour') searches.add(id);
    });
    expect(searches.size / 600).toBeLessThan(1);
    expect(unitsOf(match, 1)[0].health).toBe(UNIT.worker.health);
  });
});

test('allies do not fight, and win together when the last enemy building falls', () => {
  const units = [...company('catapult', 0, 6, 60, 25), ...company('knight', 2, 2, 50, 30)];
  const match = field({ players: [{ team: 0 }, { team: 1 }, { team: 0 }], units });
  expect(match.issue({ type: 'attack', player: 0, units: idsOf(match, 0), target: idsOf(match, 2)[0] }).accepted).toBe(
    false,
  );
  order(match, { type: 'attack-move', x: 75, y: 5 });
  play(match, BUILDING.keep.health / 30, () => match.winner !== undefined);
  expect(match.view(2)).toMatchObject({ winner: 0, defeated: [false, true, false] });
  expect(unitsOf(match, 2).map(({ health }) => health)).toEqual([UNIT.knight.health, UNIT.knight.health]);
});

test('a player that surrenders is out, and the others play on', () => {
  const match = field({ players: [{}, {}, {}], units: [one('knight', 1, 40, 30)] });
  order(match, { type: 'surrender', player: 1 });
  match.step();
  expect(match.view()).toMatchObject({ winner: undefined, defeated: [false, true, false], units: { count: 0 } });
  order(match, { type: 'surrender', player: 0 });
  match.step();
  expect(match.winner).toBe(2);
  expect(match.issue({ type: 'surrender', player: 2 })).toEqual({ accepted: false, reason: 'The match is over' });
});

test('friends that meet head-on in a narrow lane are all through it soon', () => {
  const mixed = (x) => [...company('knight', 0, 6, x, 26), ...company('archer', 0, 16, x, 33)];
  const match = field({
    walls: [
      [37, 0, 6, 29],
      [37, 32, 6, 28],
    ],
    units: [...mixed(28), ...mixed(52)],
  });
  const ids = idsOf(match, 0);
  order(match, { type: 'move', units: ids.slice(0, 22), x: 62, y: 30 });
  order(match, { type: 'move', units: ids.slice(22), x: 18, y: 30 });
  play(match, 25);
  expect(unitsOf(match, 0).map(({ x }) => x > 40)).toEqual(ids.map((_, i) => i < 22));
});
