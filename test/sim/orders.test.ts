import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/sim/index.ts';
import { apart, block, centreOf, expectAtRest, finish, order, run, spreadOf } from '../support/armies.ts';
import { dice, emptyMap, walled } from '../support/maps.ts';

const onOpenGround = (units) => createSimulation({ map: emptyMap(100, 80), units });

describe('move', () => {
  test('a lone unit stops on the point', () => {
    const sim = onOpenGround([{ x: 3.3, y: 4.7 }]);
    order(sim, 'move', sim.units(), { x: 43.3, y: 34.7 });
    expect(finish(sim, 13)).toBeGreaterThanOrEqual(12.5);
    expect(apart(sim.units()[0], { x: 43.3, y: 34.7 })).toBeLessThan(1e-6);
  });

  test('a compact group keeps its shape, and a scattered one gathers', () => {
    const compact = onOpenGround(block(10, 10, 5, 4));
    const before = compact.units();
    order(compact, 'move', before, { x: 62, y: 41.5 });
    finish(compact, 17);
    for (const [i, unit] of compact.units().entries())
      expect(apart(unit, { x: before[i].x + 50, y: before[i].y + 30 })).toBeLessThan(0.25);

    const roll = dice('scatter');
    const scattered = onOpenGround(
      Array.from({ length: 40 }, () => ({ x: roll.between(2, 98), y: roll.between(2, 78) })),
    );
    order(scattered, 'move', scattered.units(), { x: 50, y: 40 });
    finish(scattered, 22);
    expect(Math.max(...scattered.units().map((unit) => apart(unit, { x: 50, y: 40 })))).toBeLessThan(5);
    expectAtRest(scattered);
  });

  test('a crowd ends up round its goal', () => {
    const sim = createSimulation({ map: walled(120, 70, [[50, 20, 3, 30]]), units: block(8, 25, 20, 20) });
    order(sim, 'move', sim.units(), { x: 95, y: 35 });
    finish(sim, 50);
    expect(apart(centreOf(sim.units()), { x: 95, y: 35 })).toBeLessThan(3.5);
  });

  test('a goal off the map means the edge', () => {
    const sim = onOpenGround([{ x: 90, y: 40 }]);
    order(sim, 'move', sim.units(), { x: 1e300, y: 40.5 });
    finish(sim, 4);
    expect(apart(sim.units()[0], { x: 99.6, y: 40.5 })).toBeLessThan(0.1);
  });

  test('a repeated order to about the same place searches nothing, and still moves the goal', () => {
    const sim = createSimulation({ map: walled(60, 40, [[29, 0, 2, 30]]), units: [{ x: 5, y: 5 }] });
    for (let click = 0; click < 10; click++) {
      order(sim, 'move', sim.units(), { x: 50 + 0.1 * click, y: 5 });
      run(sim, 2);
    }
    expect(sim.routes().map(({ id }) => id)).toEqual([1]);
    finish(sim, 25);
    expect(apart(sim.units()[0], { x: 50.9, y: 5 })).toBeLessThan(1e-5);
  });
});

test('stop ends every order, and a held unit is never pushed', () => {
  const sim = createSimulation({
    map: walled(60, 9, [
      [20, 0, 20, 2],
      [20, 7, 20, 2],
    ]),
    units: [{ x: 30, y: 4.5 }, ...block(4, 2, 6, 5)],
  });
  const [guard, ...crowd] = sim.units();
  order(sim, 'move', [guard], { x: 50, y: 4 });
  order(sim, 'move', [guard], { x: 5, y: 4, queue: true });
  order(sim, 'stop', [guard]);
  expect(run(sim, 5)[0]).toMatchObject({ x: 30, y: 4.5, moving: false, holding: false });
  order(sim, 'hold', [guard]);
  order(sim, 'move', crowd, { x: 53, y: 4.5 });
  finish(sim, 20, ([unit]) => expect(unit).toMatchObject({ x: 30, y: 4.5, holding: true }));
  expect(
    Math.min(
      ...sim
        .units()
        .slice(1)
        .map(({ x }) => x),
    ),
  ).toBeGreaterThan(45);
});

test('queued waypoints are visited in turn', () => {
  const sim = onOpenGround([{ x: 5, y: 5 }]);
  const waypoints = [
    { x: 25, y: 5 },
    { x: 25, y: 25 },
    { x: 5, y: 25 },
  ];
  for (const point of waypoints) order(sim, 'move', sim.units(), { ...point, queue: true });
  let next = 0;
  finish(sim, 16, ([unit]) => {
    if (next < 3 && apart(unit, waypoints[next]) < 0.25) next++;
  });
  expect(next).toBe(3);
});

describe('patrol', () => {
  const visitsOf = (sim, points, ticks, range) => {
    const visits = [];
    run(sim, ticks, (units) => {
      const at = points.findIndex((point) => apart(centreOf(units), point) < range);
      if (at >= 0 && at !== visits.at(-1)) visits.push(at);
    });
    return visits;
  };

  test.each([1, 24])('%i go to and fro round a wall', (count) => {
    const sim = createSimulation({
      map: walled(60, 40, [[28, 10, 2, 20]]),
      units: block(10, 18, 6, 4).slice(0, count),
    });
    const ends = [centreOf(sim.units()), { x: 46, y: 20 }];
    order(sim, 'patrol', sim.units(), ends[1]);
    expect(visitsOf(sim, ends, 1200, count === 1 ? 0.3 : 5).slice(0, 5)).toEqual([0, 1, 0, 1, 0]);
    expect(sim.units().every(({ moving }) => moving)).toBe(true);
  });

  test('a queued point joins the round', () => {
    const sim = onOpenGround([{ x: 5, y: 5 }]);
    const points = [
      { x: 5, y: 5 },
      { x: 15, y: 5 },
      { x: 15, y: 15 },
    ];
    order(sim, 'patrol', sim.units(), points[1]);
    order(sim, 'patrol', sim.units(), { ...points[2], queue: true });
    expect(visitsOf(sim, points, 400, 0.3).slice(0, 7)).toEqual([0, 1, 2, 0, 1, 2, 0]);
  });
});

describe('follow', () => {
  test('followers keep up round walls, rest with their target, go on with it, and stop when it is gone', () => {
    const sim = createSimulation({
      map: walled(80, 50, [[30, 0, 2, 35]]),
      units: [{ x: 24, y: 10, speed: 3 }, ...block(5, 8, 3, 3)],
    });
    const [leader, ...followers] = sim.units();
    const farthest = () => Math.max(...sim.units().map((unit) => apart(unit, sim.units()[0])));
    order(sim, 'follow', followers, { target: leader.id });
    for (const goal of [
      { x: 50, y: 8 },
      { x: 70, y: 40 },
    ]) {
      order(sim, 'move', [leader], goal);
      run(sim, 200);
      expect(farthest()).toBeLessThan(6);
      finish(sim, 30);
      expect(apart(sim.units()[0], goal)).toBeLessThan(0.3);
      expect(farthest()).toBeLessThan(5);
      expectAtRest(sim);
    }
    order(sim, 'move', [leader], { x: 5, y: 45 });
    run(sim, 60);
    order(sim, 'dismiss', [leader]);
    expect(run(sim, 1).map(({ moving }) => moving)).toEqual(followers.map(() => false));
  });

  test('200 after a unit that walks about on an island seldom search', () => {
    const sim = createSimulation({
      map: walled(90, 60, [[50, 10, 34, 40]], [[54, 14, 26, 32]]),
      units: [{ x: 58, y: 16 }, ...block(5, 20, 10, 20)],
    });
    const [target, ...followers] = sim.units();
    order(sim, 'patrol', [target], { x: 58, y: 44 });
    order(sim, 'follow', followers, { target: target.id });
    const searched = new Set();
    run(sim, 800, () => {
      for (const { id, coarse } of sim.routes()) if (coarse.length > 0) searched.add(id);
    });
    expect(searched.size).toBeLessThan(800);
    expect(centreOf(sim.units().slice(1)).x).toBeGreaterThan(38);
  });
});

describe('formation', () => {
  /** The least total distance of any assignment, by the Hungarian method. */
  function bestAssignment(from, to) {
    const n = from.length;
    const [u, v, match, way] = [0, 0, 0, 0].map(() => Array(n + 1).fill(0));
    for (let row = 1; row <= n; row++) {
      const [least, used] = [Array(n + 1).fill(Infinity), Array(n + 1).fill(false)];
      let column = 0;
      for (match[0] = row; match[column] !== 0; ) {
        used[column] = true;
        let [delta, next] = [Infinity, 0];
        for (let j = 1; j <= n; j++) {
          const cost = apart(from[match[column] - 1], to[j - 1]) - u[match[column]] - v[j];
          if (!used[j] && cost < least[j]) [least[j], way[j]] = [cost, column];
          if (!used[j] && least[j] < delta) [delta, next] = [least[j], j];
        }
        for (let j = 0; j <= n; j++) {
          if (used[j]) [u[match[j]], v[j]] = [u[match[j]] + delta, v[j] - delta];
          else least[j] -= delta;
        }
        column = next;
      }
      for (; column !== 0; column = way[column]) match[column] = match[way[column]];
    }
    return -v[0];
  }

  test('a block goes east, then west, within 5% of the best assignment', () => {
    const sim = onOpenGround(block(40, 38, 5, 4));
    for (const [x, from, to] of [
      [75, 28, 52],
      [20, 55, 25],
    ]) {
      const start = sim.units();
      const slots = start.map((_, i) => ({ x, y: from + ((to - from) * i) / 19 }));
      let [walked, last] = [0, start];
      order(sim, 'formation', start, {
        line: [
          { x, y: from },
          { x, y: to },
        ],
      });
      finish(sim, 18, (units) => {
        walked += units.reduce((sum, unit, i) => sum + apart(unit, last[i]), 0);
        last = units;
      });
      expect(bestAssignment(last, slots)).toBeLessThan(0.5);
      expect(walked).toBeLessThan(1.05 * bestAssignment(start, slots));
    }
  });

  test('a short line gets more ranks, behind it', () => {
    const sim = onOpenGround(block(10, 35, 6, 10));
    order(sim, 'formation', sim.units(), {
      line: [
        { x: 50, y: 34 },
        { x: 50, y: 46 },
      ],
    });
    finish(sim, 25);
    expectAtRest(sim);
    for (const unit of sim.units())
      expect([unit.x > 44.5 && unit.x < 51.5, Math.abs(unit.y - 40) < 7.5]).toEqual([true, true]);
  });

  test('fast and slow keep their own speeds on a move, and one speed in formation', () => {
    const lead = (type, rest) => {
      const sim = onOpenGround([
        { x: 5, y: 39, speed: 2 },
        { x: 5, y: 41, speed: 6 },
      ]);
      order(sim, type, sim.units(), rest);
      const [slow, fast] = run(sim, 100);
      return fast.x - slow.x;
    };
    expect(lead('move', { x: 90, y: 40 })).toBeCloseTo(20, 0);
    expect(
      lead('formation', {
        line: [
          { x: 90, y: 39 },
          { x: 90, y: 41 },
        ],
      }),
    ).toBeCloseTo(0, 1);
  });
});

test('60 units pass each of three waypoints as a group', () => {
  const sim = createSimulation({
    map: walled(100, 80, [
      [30, 10, 3, 14],
      [60, 30, 20, 3],
    ]),
    units: block(6, 12, 6, 10),
  });
  const waypoints = [
    { x: 70, y: 15 },
    { x: 70, y: 60 },
    { x: 15, y: 60 },
  ];
  for (const point of waypoints) order(sim, 'move', sim.units(), { ...point, queue: true });
  const closest = waypoints.map(() => ({ distance: Infinity }));
  finish(sim, 60, (units) => {
    waypoints.forEach((point, i) => {
      const distance = apart(centreOf(units), point);
      if (distance < closest[i].distance) closest[i] = { distance, spread: spreadOf(units) };
    });
  });
  for (const { distance, spread } of closest) {
    expect(distance).toBeLessThan(6);
    // In single file they would reach 24 cells from their centre.
    expect(spread).toBeLessThan(12);
  }
});

describe('a bad command is rejected with a reason and changes nothing', () => {
  const move = { type: 'move', player: 0, units: [1], x: 5, y: 5 };
  test.each([
    [null, /Expected Object/],
    [{ type: 'dance' }, /^type/],
    [{ ...move, x: Number.NaN }, /^x/],
    [{ ...move, y: Infinity }, /^y/],
    [{ ...move, x: '5' }, /^x/],
    [{ ...move, units: 1 }, /^units/],
    [{ ...move, units: [] }, /at least one unit/],
    [{ ...move, units: [1, 3] }, /there is no unit 3/],
    [{ ...move, units: [1, 2] }, /unit 2 does not belong to player 0/],
    [{ ...move, player: undefined }, /^player/],
    [{ ...move, type: 'follow', target: 3 }, /no unit 3 to follow/],
    [{ ...move, type: 'formation', line: [{ x: 1, y: 1 }] }, /^line/],
    [{ type: 'block', x: 1.5, y: 1, width: 2, height: 2 }, /^x/],
    [{ type: 'block', x: 99, y: 1, width: 2, height: 2 }, /off the map/],
    [{ type: 'unblock', x: 1, y: 1, width: 0, height: 2 }, /at least 1/],
    [{ type: 'spawn', x: 1, y: 1, count: 100_000 }, /at most 100000 units/],
    [{ type: 'spawn', x: 1, y: 1, radius: -1 }, /^radius/],
    [{ type: 'add-obstacle', x: -1, y: 1, radius: 1 }, /off the map/],
    [{ type: 'remove-obstacle', id: 1 }, /no obstacle 1/],
  ])('%j', (command, reason) => {
    const sim = onOpenGround([
      { x: 2, y: 2 },
      { x: 9, y: 9, player: 1 },
      { x: 20, y: 9 },
    ]);
    order(sim, 'dismiss', sim.units().slice(2));
    sim.step();
    const hash = sim.hash();
    expect(sim.issue(command)).toEqual({ accepted: false, reason: expect.stringMatching(reason) });
    expect(sim.hash()).toBe(hash);
  });
});

test('ids are never reused, and a command keeps its own copy of them', () => {
  const sim = onOpenGround(block(2, 2, 3, 1));
  const units = [1, 2];
  sim.issue({ type: 'dismiss', player: 0, units });
  units.push(3);
  sim.issue({ type: 'spawn', x: 9, y: 9, count: 2 });
  expect(run(sim, 1).map(({ id }) => id)).toEqual([3, 4, 5]);
});
