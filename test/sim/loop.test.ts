import { expect, test } from 'vitest';
import { createLoop, createMatch, createSimulation, generateMap } from '../../src/sim/index.ts';
import { dice, walled } from '../support/maps.ts';

function marching(map = walled(40, 20, [[20, 4, 1, 12]])) {
  const sim = createSimulation({ map, units: [2, 3, 4].map((y) => ({ x: 5.5, y })) });
  sim.issue({ type: 'move', player: 0, units: sim.unitIds(), x: 35, y: 10 });
  return sim;
}

test.each([1, 2, 3])('uneven frames show the line between the two ticks before them (seed %d)', (seed) => {
  const { whole, pick } = dice(seed);
  const plain = marching();
  const ticks = Array.from({ length: 400 }, () => [plain.units(), plain.hash(), plain.step()]);
  const sim = marching();
  const loop = createLoop(sim);
  for (let now = 0; now < 10_000; ) {
    const [elapsed, speed] = [whole(0, 120), pick([0, 0.5, 1, 1, 4])];
    const { units } = loop.advance(elapsed, speed);
    now += elapsed * speed;
    const tick = Math.floor(now / 50);
    const [[before], [after, hash]] = [ticks[Math.max(tick - 1, 0)], ticks[tick]];
    expect(sim.hash()).toBe(hash);
    for (const field of ['x', 'y', 'facingX', 'facingY'])
      for (const [i, { [field]: from }] of before.entries())
        expect(units[field][i]).toBeCloseTo(from + (after[i][field] - from) * (now / 50 - tick), 4);
  }
});

test('names the units that came and went since the frame before, and keeps the others apart', () => {
  const sim = createSimulation({ map: walled(20, 20), units: [3, 6].map((x) => ({ x, y: 3 })) });
  const loop = createLoop(sim);
  expect(loop.advance(0)).toMatchObject({ added: [1, 2], removed: [] });
  sim.issue({ type: 'dismiss', player: 0, units: [1] });
  sim.issue({ type: 'spawn', x: 9, y: 3, player: 1 });
  expect(loop.advance(60)).toMatchObject({ added: [3], removed: [1], units: { x: Float32Array.of(6, 9) } });
  expect(loop.advance(1)).toMatchObject({ added: [], removed: [] });
  expect([sim.unitIds(), sim.unitIds(0), sim.unitIds(1), sim.unitIds(2)]).toEqual([[2, 3], [2], [3], []]);
});

test('a teleported unit is never shown on the way', () => {
  const teleporters = [{ from: { x: 8, y: 3 }, to: { x: 30, y: 10 } }];
  const loop = createLoop(marching({ ...walled(40, 20, [[20, 0, 1, 20]]), teleporters }));
  const shown = Array.from({ length: 600 }, () => loop.advance(10).units.x[0]);
  expect(shown.filter((x) => x > 12 && x < 27)).toEqual([]);
  expect(shown.at(-1)).toBeGreaterThan(30);
});

test('does not catch up after a long stall', () => {
  const sim = marching();
  createLoop(sim).advance(60_000);
  expect(sim.tick).toBe(5);
});

test("draws a match, with the match's own columns", () => {
  const match = createMatch({ map: generateMap({ seed: 1, players: 2 }), players: [{}, {}] });
  const { units } = createLoop({ step: () => match.step(), unitColumns: () => match.units(0) }).advance(100);
  expect([match.tick, units.health]).toEqual([2, match.units(0).health]);
  expect(() => createLoop(match)).toThrow('for a match { step, unitColumns }');
});

test('says what is wrong with a call', () => {
  const loop = createLoop(marching());
  expect(() => loop.advance()).toThrow('the elapsed time must be a number of at least 0, not undefined');
  expect(() => loop.advance(16, -1)).toThrow('the speed must be');
  for (const setup of [undefined, walled(4, 4), { map: [[0]] }])
    expect(() => createSimulation(setup)).toThrow('createSimulation takes { map }');
});
