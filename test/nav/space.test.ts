import { describe, expect, test } from 'vitest';
import { createNavigator, followRoute } from '../../src/nav/index.ts';
import { dice, emptyMap, fill, randomRect, walled } from '../support/maps.ts';
import { depthAlong, depthAt, lengthOfLine, walkingDistances } from '../support/oracles.ts';

const CLEAR = 2e-6;

function navigatorWith(map, obstacles) {
  const navigator = createNavigator(map);
  for (const obstacle of obstacles) navigator.addObstacle(obstacle);
  return navigator;
}

/** Blocks, some touching at their corners, and round obstacles, with two free points for a disc. */
function scene(seed) {
  const roll = dice(seed);
  const map = emptyMap(roll.whole(16, 40), roll.whole(16, 36));
  for (let i = roll.whole(0, 24); i > 0; i--) {
    const rect = randomRect(roll, map, roll.pick([1, 3, 9]));
    fill(map, rect, 1);
    if (rect.x > 0 && rect.y > 0) fill(map, { x: rect.x - 1, y: rect.y - 1, width: 1, height: 1 }, 1);
  }
  const point = () => ({ x: roll.between(0, map.width), y: roll.between(0, map.height) });
  const obstacles = Array.from({ length: roll.pick([0, 6, 30, 60]) }, () => ({
    ...point(),
    radius: roll.between(0.1, 2),
  }));
  const radius = roll.pick([0.1, 0.25, 0.4, 0.4, 0.5, 0.9, 1.4]);
  const free = Array.from({ length: 300 }, point).filter(({ x, y }) => depthAt(map, obstacles, x, y, radius) < 0);
  const expectWalkable = (points) => expect(depthAlong(map, obstacles, points, radius), seed).toBeLessThan(CLEAR);
  return { map, obstacles, radius, free, point, navigator: navigatorWith(map, obstacles), expectWalkable };
}

/** The first `count` seeds, then those with lanes that barely fit or with wedges between a wall and an obstacle. */
function* scenes(name, count, awkward = []) {
  for (const seed of [...Array(count).keys(), ...awkward]) {
    const made = scene(`${name} ${seed}`);
    if (made.free.length >= 12) yield { ...made, label: `${name} ${seed}` };
  }
}

test('line of sight agrees with a sampled sweep', () => {
  let clear = 0;
  for (const { map, obstacles, radius, free, point, navigator } of scenes('sight', 80)) {
    for (let i = 0; i < 10; i++) {
      const [from, to] = [i < 8 ? free[i] : point(), i % 2 ? free[i + 1] : point()];
      const depth = depthAlong(map, obstacles, [from, to], radius);
      if (navigator.hasLineOfSight(from, to, { radius })) {
        expect(depth).toBeLessThan(CLEAR);
        clear++;
      } else {
        expect(depthAlong(map, obstacles, [from, to], radius + 0.011)).toBeGreaterThan(0);
      }
    }
  }
  expect(clear).toBeGreaterThan(40);
});

test('a route to a goal that obstacles shut off does not go into the dead end and back', () => {
  const navigator = navigatorWith(walled(60, 20, [[0, 8, 56, 4]]), [{ x: 58, y: 10, radius: 1.9 }]);
  const { status, points } = navigator.findRoute({ x: 3.5, y: 4.5 }, { x: 20, y: 15 }, { radius: 0.4 });
  expect(status).toBe('nearest');
  expect(lengthOfLine(points)).toBeLessThan(20);
  expect(points.at(-1).y).toBeGreaterThan(7.5);
});

test('a route is walkable, gets there whenever there is room, and is nearly the shortest', () => {
  const ratios = [];
  for (const { map, obstacles, radius, free, point, navigator, expectWalkable, label } of scenes(
    'route',
    120,
    [158, 910, 1512, 1545],
  )) {
    const roomy = walkingDistances(map, obstacles, radius + 0.15, free[0]);
    for (const to of [...free.slice(1, 9), point()]) {
      const { status, points } = navigator.findRoute(free[0], to, { radius });
      expectWalkable(points);
      expect(points[0]).toEqual(free[0]);
      if (status === 'found') expect(points.at(-1)).toEqual(to);
      if (roomy.to(to) === Infinity || depthAt(map, obstacles, to.x, to.y, radius + 0.15) > 0) continue;
      expect(status, label).toBe('found');
      if (roomy.to(to) > 5) ratios.push(lengthOfLine(points) / roomy.to(to));
    }
  }
  ratios.sort((a, b) => a - b);
  expect(ratios.length).toBeGreaterThan(150);
  expect(ratios[Math.floor(ratios.length * 0.95)]).toBeLessThan(1.2);
  expect(ratios.reduce((a, b) => a + b) / ratios.length).toBeLessThan(1.03);
});

test('wall tracing alone is walkable, and gets there whenever there is room', () => {
  for (const { map, obstacles, radius, free, navigator, expectWalkable, label } of scenes(
    'tracing',
    100,
    [221, 245, 707],
  )) {
    const roomy = walkingDistances(map, obstacles, radius + 0.15, free[0]);
    for (const to of free.slice(1, 9)) {
      const { status, points } = navigator.traceWalls([free[0], to], { radius });
      expectWalkable(points);
      if (roomy.to(to) < Infinity && depthAt(map, obstacles, to.x, to.y, radius + 0.15) <= 0)
        expect(status, label).toBe('found');
    }
  }
});

test('smoothing, filtering and rounding keep a line walkable and keep its ends', () => {
  for (const { radius, free, navigator, expectWalkable } of scenes('stages', 100)) {
    const traced = navigator.traceWalls([free[0], free[1]], { radius }).points;
    const smoothed = navigator.smooth(traced, { radius });
    const filtered = navigator.filterTurns(traced, { radius });
    for (const points of [
      smoothed,
      filtered,
      navigator.roundCorners(smoothed, { radius }),
      navigator.roundCorners(traced, { radius }),
    ]) {
      expectWalkable(points);
      expect([points[0], points.at(-1)]).toEqual([traced[0], traced.at(-1)]);
    }
    expect(lengthOfLine(smoothed)).toBeLessThan(lengthOfLine(traced) + 1e-9);
    expect(lengthOfLine(filtered)).toBeLessThan(lengthOfLine(traced) + 1e-9);
  }
});

describe('tracing', () => {
  test('keeps the shorter side, and reports its steps on both', () => {
    const navigator = navigatorWith(
      emptyMap(30, 30),
      [12, 13.5, 15, 16.5, 18, 19.5].map((y) => ({ x: 15, y, radius: 1 })),
    );
    const sides = new Set();
    const { points } = navigator.traceWalls(
      [
        { x: 5, y: 14 },
        { x: 25, y: 14 },
      ],
      { radius: 0.4, recorder: { trace: (_from, _to, side) => sides.add(side) } },
    );
    expect(Math.min(...points.map(({ y }) => y))).toBeLessThan(10.7);
    expect(Math.max(...points.map(({ y }) => y))).toBeLessThan(14.01);
    expect(sides).toEqual(new Set(['left', 'right']));
  });

  test('ends beside a goal that is sealed in', () => {
    const ring = Array.from({ length: 12 }, (_, i) => ({
      x: 15 + 4 * Math.cos(i / 1.91),
      y: 15 + 4 * Math.sin(i / 1.91),
      radius: 1.2,
    }));
    const navigator = navigatorWith(emptyMap(30, 30), ring);
    const [from, to] = [
      { x: 2, y: 15 },
      { x: 16.5, y: 15 },
    ];
    for (const { status, points } of [navigator.traceWalls([from, to]), navigator.findRoute(from, to)]) {
      expect(status).toBe('nearest');
      expect(Math.hypot(points.at(-1).x - to.x, points.at(-1).y - to.y)).toBeLessThan(4.3);
    }
  });

  test.each([0.4, 0.9])('finds a lane 1.2 diameters wide for radius %f at each of eight offsets', (radius) => {
    for (let eighth = 0; eighth < 8; eighth++) {
      const middle = 30 + eighth / 8;
      const fence = [-1, 1].flatMap((side) =>
        Array.from({ length: 40 }, (_, i) => ({
          x: 20 + eighth / 8,
          y: middle + side * (1.2 * radius + 0.4 + 0.7 * i),
          radius: 0.4,
        })),
      );
      const { status, points } = navigatorWith(emptyMap(40, 70), fence).findRoute(
        { x: 8, y: 10 },
        { x: 32, y: 10 },
        { radius },
      );
      expect(status).toBe('found');
      expect(lengthOfLine(points)).toBeLessThan(50);
    }
  });
});

test('a boulder in a door sends the route to another, until it is removed', () => {
  const navigator = createNavigator(
    walled(
      60,
      90,
      [[29, 0, 2, 90]],
      [
        [29, 18, 2, 4],
        [29, 70, 2, 4],
      ],
    ),
  );
  const length = () => lengthOfLine(navigator.findRoute({ x: 10, y: 20 }, { x: 50, y: 20 }, { radius: 0.4 }).points);
  const id = navigator.addObstacle({ x: 30, y: 20, radius: 1.7 });
  expect(length()).toBeGreaterThan(108);
  expect(length()).toBeLessThan(112);
  expect([navigator.removeObstacle(id), navigator.removeObstacle(id)]).toEqual([true, false]);
  expect(length()).toBe(40);
});

test('a start inside a wall or an obstacle leaves by the near side', () => {
  const navigator = navigatorWith(walled(40, 20, [[8, 4, 10, 16]]), [{ x: 28, y: 10, radius: 3 }]);
  expect(navigator.findRoute({ x: 9.2, y: 12.5 }, { x: 21, y: 12 }).points[1].x).toBeLessThan(8);
  const { status, points } = navigator.findRoute({ x: 26.5, y: 10 }, { x: 37, y: 10 });
  expect(status).toBe('found');
  expect(depthAlong(emptyMap(40, 20), [{ x: 28, y: 10, radius: 3 }], points, 0)).toBeLessThan(1.5 + CLEAR);
});

test('a route goes round slow ground when that pays, and takes a teleporter', () => {
  const map = { ...emptyMap(40, 20), costs: new Float64Array(800).fill(1) };
  fill(map, { x: 10, y: 6, width: 20, height: 8 }, 2, 'costs');
  const [from, to] = [
    { x: 2.5, y: 10.5 },
    { x: 37.5, y: 10.5 },
  ];
  const round = createNavigator(map).findRoute(from, to).points;
  expect(round.slice(1, -1).every(({ y }) => y >= 14 || y <= 6)).toBe(true);
  expect(lengthOfLine(round)).toBeLessThan(38);
  const jump = createNavigator({ ...map, teleporters: [{ from: { x: 4, y: 2 }, to: { x: 35, y: 2 } }] }).findRoute(
    from,
    to,
  );
  expect(jump.points).toEqual([from, { x: 4.5, y: 2.5 }, { x: 35.5, y: 2.5, teleport: true }, to]);
});

test('the turn filter drops a sharp turn only where the shortcut is clear', () => {
  const hairpin = [
    { x: 2, y: 2 },
    { x: 18, y: 5 },
    { x: 2, y: 8 },
  ];
  const wide = [
    { x: 2, y: 2 },
    { x: 7, y: 5 },
    { x: 2, y: 8 },
  ];
  const open = createNavigator(emptyMap(20, 10));
  expect(open.filterTurns(hairpin)).toEqual([hairpin[0], hairpin[2]]);
  expect(open.filterTurns(wide)).toEqual(wide);
  expect(open.filterTurns(wide, { angle: 63 })).toHaveLength(2);
  expect(createNavigator(walled(20, 10, [[0, 5, 6, 1]])).filterTurns(hairpin)).toEqual(hairpin);
});

test('rounding softens a corner, in the open and taut round a wall', () => {
  const sharpest = (points) =>
    Math.max(
      ...points.slice(2).map((c, i) => {
        const [a, b] = [points[i], points[i + 1]];
        return Math.abs(
          Math.atan2(
            (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x),
            (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y),
          ),
        );
      }),
    );
  const corner = [
    { x: 2, y: 4.5 },
    { x: 10.5, y: 4.5 },
    { x: 10.5, y: 14 },
  ];
  for (const map of [emptyMap(20, 20), walled(20, 20, [[0, 5, 10, 15]])]) {
    const rounded = createNavigator(map).roundCorners(corner);
    expect(sharpest(rounded)).toBeLessThan(Math.PI / 4);
    expect(depthAlong(map, [], rounded, 0.5)).toBeLessThan(CLEAR);
  }
});

describe('the follower', () => {
  test('times each step, merges close points and ends exactly on the goal', () => {
    const points = [
      { x: 0, y: 0 },
      { x: 0.01, y: 0 },
      { x: 3, y: 4 },
      { x: 3, y: 9.99 },
      { x: 3, y: 10 },
    ];
    expect(followRoute(points, { speed: 2 })).toEqual([
      { from: points[0], to: points[2], start: 0, duration: 2.5, teleport: false },
      { from: points[2], to: points[4], start: 2.5, duration: 3, teleport: false },
    ]);
  });

  test('keeps a tiny route, a teleport and its entrance', () => {
    expect(followRoute([{ x: 1, y: 1 }], { speed: 1 })).toEqual([]);
    expect(
      followRoute(
        [
          { x: 1, y: 1 },
          { x: 1.01, y: 1 },
        ],
        { speed: 1 },
      )[0].to,
    ).toEqual({ x: 1.01, y: 1 });
    const steps = followRoute(
      [
        { x: 0, y: 0 },
        { x: 2, y: 0 },
        { x: 50, y: 0, teleport: true },
        { x: 50, y: 0.01 },
      ],
      { speed: 4 },
    );
    expect(steps.map(({ duration, teleport }) => [duration, teleport])).toEqual([
      [0.5, false],
      [0.25, true],
      [0.0025, false],
    ]);
    expect(() => followRoute([{ x: 1, y: 1 }], { speed: 0 })).toThrow(/the speed/);
  });
});
