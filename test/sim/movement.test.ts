import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/sim/index.ts';
import { apart, block, centreOf, expectAtRest, finish, order, run, spreadOf, worstOverlap } from '../support/armies.ts';
import { dice, emptyMap, fill, walled } from '../support/maps.ts';
import { depthAt } from '../support/oracles.ts';
import { generateScenario, playScenario } from '../support/scenarios.ts';
import hardCases from './hard-cases.json' with { type: 'json' };

test.each([...Array(40).keys()])('generated case %i', (seed) =>
  expect(playScenario(generateScenario(seed))).toBeUndefined(),
);
test.each(Object.entries(hardCases))('%s', (_, scenario) => expect(playScenario(scenario)).toBeUndefined());

/** A group has arrived if it is within four times its own area, and a cell and a half. */
const gatheringRadius = (count) => 2 * 0.4 * Math.sqrt(count) + 1.5;
const twoGaps = () =>
  walled(
    60,
    70,
    [[29, 0, 2, 70]],
    [
      [29, 14, 2, 2],
      [29, 54, 2, 4],
    ],
  );

describe('faults reported elsewhere', () => {
  test('friends are not walls: all take the near gap', () => {
    const sim = createSimulation({ map: twoGaps(), units: block(10, 11, 5, 8) });
    order(sim, 'move', sim.units(), { x: 48, y: 15 });
    finish(sim, 20, (units) => expect(Math.max(...units.map(({ y }) => y))).toBeLessThan(25));
    expect(apart(centreOf(sim.units()), { x: 48, y: 15 })).toBeLessThan(2);
  });

  test('a brief jam cancels nothing: two groups cross at right angles', () => {
    const sim = createSimulation({ map: emptyMap(60, 60), units: [...block(8, 28.5, 5, 4), ...block(28.5, 8, 4, 5)] });
    const goals = [
      { x: 50, y: 30 },
      { x: 30, y: 50 },
    ];
    for (const [i, goal] of goals.entries()) order(sim, 'move', sim.units().slice(20 * i, 20 * i + 20), goal);
    finish(sim, 18);
    for (const [i, unit] of sim.units().entries())
      expect(apart(unit, goals[+(i >= 20)])).toBeLessThan(gatheringRadius(20));
  });

  test('idle friends in a pass step aside and settle', () => {
    const sim = createSimulation({
      map: walled(40, 20, [[17, 0, 6, 20]], [[17, 9, 6, 2]]),
      units: [{ x: 5, y: 10 }, ...block(19, 9.5, 3, 2)],
    });
    order(sim, 'move', sim.units().slice(0, 1), { x: 35, y: 10 });
    finish(sim, 9.5);
    expectAtRest(sim);
    for (const unit of sim.units().slice(1)) expect(unit.x).toBeLessThan(26);
  });

  test('clicking again every 200 ms is no faster and no slower', () => {
    const timeOf = (clicks) => {
      const sim = createSimulation({ map: twoGaps(), units: block(10, 4, 5, 10) });
      order(sim, 'move', sim.units(), { x: 48, y: 8 });
      return finish(sim, 30, (units) => {
        if (clicks && sim.tick % 4 === 0 && units.some(({ moving }) => moving))
          order(sim, 'move', units, { x: 48, y: 8 });
      });
    };
    expect(Math.abs(timeOf(true) / timeOf(false) - 1)).toBeLessThan(0.1);
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'a lane 1.2 diameters wide between held units is passed at offset %i/8',
    (eighth) => {
      const guards = [-1, 1].flatMap((side) =>
        Array.from({ length: 14 }, (_, i) => ({ x: 15 + eighth / 8, y: 13 + eighth / 8 + side * (0.88 + 0.9 * i) })),
      );
      const sim = createSimulation({ map: emptyMap(30, 27), units: [...block(4, 5, 2, 2), ...guards] });
      order(sim, 'hold', sim.units().slice(4));
      order(sim, 'move', sim.units().slice(0, 4), { x: 25, y: 5 });
      finish(sim, 11);
      for (const unit of sim.units().slice(0, 4)) expect(apart(unit, { x: 25, y: 5 })).toBeLessThan(2);
    },
  );
});

describe('buildings', () => {
  const marchers = () => {
    const sim = createSimulation({ map: twoGaps(), units: [...block(4, 13, 3, 3), ...block(4, 54, 3, 3)] });
    order(sim, 'move', sim.units().slice(0, 9), { x: 52, y: 10 });
    order(sim, 'move', sim.units().slice(9), { x: 52, y: 64 });
    run(sim, 10);
    return sim;
  };

  test('a blocked route is replaced at once, and no other is', () => {
    const sim = marchers();
    const [, untouched] = sim.routes();
    sim.issue({ type: 'block', x: 29, y: 14, width: 2, height: 2 });
    sim.step();
    const routes = sim.routes().filter(({ cause }) => cause !== 'detour');
    expect(routes.map(({ cause }) => cause).sort()).toEqual(['order', 'replan']);
    expect(routes).toContainEqual(untouched);
    finish(sim, 30);
    expect(apart(centreOf(sim.units().slice(0, 9)), { x: 52, y: 10 })).toBeLessThan(1.5);
  });

  test('a small one on the route is traced round with no search', () => {
    const sim = marchers();
    sim.issue({ type: 'block', x: 18, y: 13, width: 2, height: 3 });
    sim.step();
    expect(sim.routes().filter(({ cause }) => cause === 'replan')).toMatchObject([{ coarse: [], followers: 9 }]);
  });

  test('taking one away opens a shortcut for those that gain by it', () => {
    const sim = marchers();
    const before = sim.routes().map(({ id }) => id);
    sim.issue({ type: 'unblock', x: 29, y: 30, width: 2, height: 4 });
    run(sim, 5);
    expect(sim.routes().map(({ id }) => id)).toEqual(before);
    sim.issue({ type: 'block', x: 29, y: 14, width: 2, height: 2 });
    run(sim, 20);
    sim.issue({ type: 'unblock', x: 29, y: 14, width: 2, height: 2 });
    finish(sim, 16, (units) => expect(units[0].y).toBeLessThan(22));
  });

  test('whoever stands on a new one is moved out, on their own side of the wall', () => {
    const map = walled(40, 30, [[20, 0, 1, 30]]);
    const sim = createSimulation({ map, units: block(12.5, 10.5, 8, 8) });
    const rect = { x: 15, y: 11, width: 5, height: 6 };
    sim.issue({ type: 'block', ...rect });
    for (const { x, y } of run(sim, 1))
      expect([x < 20, depthAt(fill(map, rect, 1), [], x, y, 0.4) < 1e-6]).toEqual([true, true]);
    expectAtRest(sim);
  });

  test('clearing part of one leaves the rest', () => {
    const sim = createSimulation({ map: walled(20, 20, [[0, 0, 2, 2]]) });
    sim.issue({ type: 'block', x: 4, y: 4, width: 6, height: 6 });
    sim.issue({ type: 'unblock', x: 1, y: 1, width: 6, height: 6 });
    sim.step();
    expect(sim.buildings()).toEqual([
      { x: 4, y: 7, width: 6, height: 3 },
      { x: 7, y: 4, width: 3, height: 3 },
    ]);
    expect(sim.terrain().blocked.reduce((a, b) => a + b)).toBe(3);
  });
});

describe('turning', () => {
  const degreesBetween = (a, b) =>
    (Math.acos(Math.min(a.facingX * b.facingX + a.facingY * b.facingY, 1)) * 180) / Math.PI;

  test('no unit turns faster than its rate, or orbits its goal', () => {
    const roll = dice('turning');
    for (let i = 0; i < 60; i++) {
      const unit = {
        x: 40,
        y: 40,
        radius: roll.pick([0.4, 0.9, 1.4]),
        speed: roll.pick([2, 5, 9]),
        turnRate: roll.pick([20, 90, 400]),
      };
      const goal = { x: 40 + roll.between(-6, 6), y: 40 + roll.between(-6, 6) };
      const sim = createSimulation({ map: emptyMap(80, 80), units: [unit] });
      let [last] = sim.units();
      order(sim, 'move', [last], goal);
      finish(sim, 200 / unit.turnRate + 12 / unit.speed + 1, ([now]) => {
        expect(degreesBetween(last, now)).toBeLessThan(unit.turnRate / 20 + 1e-3);
        last = now;
      });
      expect(apart(last, goal)).toBeLessThan(1e-6);
    }
  });

  test('a large unit turns about on an arc, and a small one on the spot', () => {
    const swing = (radius) => {
      const sim = createSimulation({ map: emptyMap(60, 60), units: [{ x: 30, y: 50, radius, turnRate: 90 }] });
      order(sim, 'move', sim.units(), { x: 30, y: 5 });
      let widest = 0;
      finish(sim, 15, ([{ x }]) => {
        widest = Math.max(widest, Math.abs(x - 30));
      });
      return widest;
    };
    expect(swing(0.4)).toBeLessThan(0.01);
    expect(swing(1.4)).toBeGreaterThan(1.4);
  });

  test.each([
    ['older', [0, 1]],
    ['newer', [1, 0]],
  ])('a fast unit with the %s order passes a slow one', (_, sequence) => {
    const sim = createSimulation({
      map: emptyMap(80, 6),
      units: [
        { x: 3, y: 3, speed: 6 },
        { x: 8, y: 3, speed: 1.5, radius: 0.9 },
      ],
    });
    for (const i of sequence) order(sim, 'move', [sim.units()[i]], { x: 75 - 5 * i, y: 3 });
    expect(run(sim, 200)[0].x).toBeGreaterThan(57);
  });
});

describe('terrain', () => {
  const withSlowGround = (rect) =>
    fill({ ...emptyMap(60, 30), costs: new Float64Array(1800).fill(1) }, rect, 2, 'costs');

  test('slow ground halves speed', () => {
    const sim = createSimulation({
      map: withSlowGround({ x: 20, y: 0, width: 20, height: 30 }),
      units: [{ x: 10, y: 15.5 }],
    });
    order(sim, 'move', sim.units(), { x: 50, y: 15.5 });
    expect(finish(sim, 16)).toBeCloseTo(15, 0);
  });

  test('a group goes round slow ground when that pays', () => {
    const sim = createSimulation({
      map: withSlowGround({ x: 18, y: 10, width: 24, height: 10 }),
      units: block(4, 13, 4, 4),
    });
    order(sim, 'move', sim.units(), { x: 54, y: 15 });
    finish(sim, 16, (units) => expect(units.filter(({ x, y }) => x > 19 && x < 41 && y > 11 && y < 19)).toEqual([]));
  });

  test('a group takes a one-way teleporter, and cannot come back by it', () => {
    const map = { ...walled(60, 20, [[29, 0, 2, 20]]), teleporters: [{ from: { x: 20, y: 4 }, to: { x: 40, y: 15 } }] };
    const sim = createSimulation({ map, units: [...block(4, 8, 6, 5), { x: 4, y: 16, radius: 0.9 }] });
    order(sim, 'move', sim.units(), { x: 52, y: 8 });
    finish(sim, 20, (units) => expect(worstOverlap(units)).toBeLessThan(0.5));
    expect(apart(centreOf(sim.units()), { x: 52, y: 8 })).toBeLessThan(2.5);
    order(sim, 'move', sim.units(), { x: 5, y: 8 });
    finish(sim, 20);
    expect(Math.min(...sim.units().map(({ x }) => x))).toBeGreaterThan(31);
  });

  test('a unit that only traces gets out of a dead end, with no search', () => {
    const map = walled(50, 40, [
      [10, 8, 22, 1],
      [10, 28, 22, 1],
      [31, 8, 1, 21],
    ]);
    const sim = createSimulation({ map, units: [{ x: 25, y: 16, navigation: 'tracing' }] });
    order(sim, 'move', sim.units(), { x: 42, y: 16 });
    finish(sim, 30, () => expect(sim.routes().flatMap(({ coarse }) => coarse)).toEqual([]));
    expect(apart(sim.units()[0], { x: 42, y: 16 })).toBeLessThan(1e-6);
  });
});

test('units spawned on one spot spread out, and one set in a wall starts beside it', () => {
  const sim = createSimulation({
    map: walled(50, 50, [[5, 5, 6, 6]]),
    units: [{ x: 5.5, y: 8.5 }, ...Array(300).fill({ x: 30, y: 30 })],
  });
  expect(sim.units()[0]).toMatchObject({ x: 4.5, y: 8.5 });
  expectAtRest(sim);
  expect(spreadOf(sim.units().slice(1))).toBeLessThan(11.5);
  expect(() => createSimulation({ map: emptyMap(2, 2), units: Array(5).fill({ x: 1.5, y: 1.5 }) })).toThrow(
    /no room on the map for unit 4/,
  );
});

test('10,000 units with 10,000 orders all move within two ticks', () => {
  const roll = dice('mass');
  const map = walled(
    400,
    300,
    Array.from({ length: 60 }, () => [roll.whole(220, 380), roll.whole(0, 270), 4, 25]),
  );
  const sim = createSimulation({
    map,
    units: block(0, 0, 100, 100).map(({ x, y }) => ({ x: 5 + 2 * x, y: 50 + 2 * y })),
  });
  const before = sim.units();
  for (const { id } of before) sim.issue({ type: 'move', player: 0, units: [id], x: 395, y: roll.between(5, 295) });
  expect(run(sim, 2).filter((unit, i) => !unit.moving || apart(unit, before[i]) < 0.05)).toEqual([]);
});
