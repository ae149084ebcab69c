import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createSimulation, loadSimulation } from '../../src/sim/index.ts';
import { dice, emptyMap, fill, randomCell, randomRect } from '../support/maps.ts';

function setUp(seed) {
  const roll = dice(`world ${seed}`);
  const map = emptyMap(70, 50);
  for (let i = 0; i < 22; i++) fill(map, randomRect(roll, map, 9), 1);
  if (seed % 2 === 1) {
    map.costs = new Float64Array(70 * 50).fill(1);
    for (let i = 0; i < 6; i++) fill(map, randomRect(roll, map, 14), 2, 'costs');
    map.teleporters = Array.from({ length: 4 }, () => ({ from: randomCell(roll, map), to: randomCell(roll, map) }));
  }
  const point = () => ({ x: roll.between(1, 69), y: roll.between(1, 49) });
  const camps = [point(), point(), point()];
  return {
    map,
    seed,
    obstacles: Array.from({ length: 12 }, () => ({ ...point(), radius: roll.between(0.4, 1.6) })),
    units: Array.from({ length: 120 }, (_, i) => ({
      ...camps[i % 3],
      radius: i % 17 ? 0.4 : 0.9,
      player: +(i % 3 === 2),
    })),
  };
}

/** Any kind of command, for the simulation as it stands. */
function randomCommand(roll, sim, map) {
  const point = () => ({ x: roll.between(0, map.width), y: roll.between(0, map.height) });
  const player = roll.whole(0, 1);
  const own = sim.units().filter((unit) => unit.player === player);
  const first = roll.whole(0, own.length - 1);
  const group = { player, units: own.slice(first, first + roll.pick([1, 5, 60])).map(({ id }) => id) };
  return roll.pick([
    { type: 'move', ...group, ...point() },
    { type: 'move', ...group, ...point() },
    { type: 'move', ...group, ...point(), queue: true },
    { type: 'patrol', ...group, ...point() },
    { type: 'follow', ...group, target: roll.pick(sim.units()).id },
    { type: 'formation', ...group, line: [point(), point()], queue: roll.chance(0.3) },
    { type: roll.pick(['stop', 'hold']), ...group },
    { type: 'dismiss', player, units: group.units.slice(0, 3) },
    {
      type: 'spawn',
      ...point(),
      count: 6,
      player,
      radius: roll.pick([0.3, 1.4]),
      navigation: roll.pick(['search', 'tracing']),
    },
    { type: 'block', ...randomRect(roll, map, 6) },
    { type: 'block', ...randomRect(roll, map, 6) },
    { type: 'unblock', ...(roll.pick(sim.buildings()) ?? randomRect(roll, map, 6)) },
    { type: 'unblock', ...randomRect(roll, map, 6) },
    { type: 'add-obstacle', ...point(), radius: 1.5 },
    { type: 'remove-obstacle', id: roll.pick(sim.obstacles())?.id },
  ]);
}

function record(seed, ticks) {
  const setup = setUp(seed);
  const roll = dice(`commands ${seed}`);
  const sim = createSimulation(setup);
  const log = [];
  for (let tick = 0; tick < ticks; tick++) {
    const commands = roll.chance(0.2) ? [randomCommand(roll, sim, setup.map), randomCommand(roll, sim, setup.map)] : [];
    for (const command of commands) sim.issue(command);
    // Saved with the commands still waiting, since those are state too.
    const save = tick % 37 === 5 || tick === ticks / 2 ? sim.save() : undefined;
    sim.step();
    log.push({ commands, save, hash: sim.hash() });
  }
  return { setup, log, units: sim.units() };
}

function expectReplay(sim, log, from, to = log.length) {
  for (let tick = from; tick < to; tick++) {
    for (const command of log[tick].commands) sim.issue(command);
    sim.step();
    expect(sim.hash(), `tick ${tick}`).toBe(log[tick].hash);
  }
}

function resume(log, tick) {
  const sim = loadSimulation(log[tick].save);
  expect(Buffer.compare(sim.save(), log[tick].save)).toBe(0);
  sim.step();
  expect(sim.hash(), `tick ${tick}`).toBe(log[tick].hash);
  return sim;
}

test.each([0, 1, 2, 3])('run %i replays to the same hash on every tick, from the start and from any save', (seed) => {
  const { setup, log, units } = record(seed, 600);
  expect(new Set(log.map(({ hash }) => hash)).size).toBe(600);
  expectReplay(createSimulation(setup), log, 0);
  const halfWay = resume(log, 300);
  expectReplay(halfWay, log, 301);
  expect(halfWay.units()).toEqual(units);
  log.forEach(({ save }, tick) => {
    if (save) expectReplay(resume(log, tick), log, tick + 1, Math.min(tick + 40, 600));
  });
});

test('a save made with replans waiting stays equal for 2,000 ticks', () => {
  const roll = dice('backlog');
  const map = emptyMap(200, 200);
  for (let i = 0; i < 500; i++) fill(map, randomRect(roll, map, 6), 1);
  const sim = createSimulation({
    map,
    units: Array.from({ length: 700 }, () => ({ x: roll.between(1, 60), y: roll.between(1, 199) })),
  });
  for (const { id } of sim.units())
    sim.issue({ type: 'move', player: 0, units: [id], x: roll.between(140, 199), y: roll.between(1, 199) });
  for (let tick = 0; tick < 30; tick++) sim.step();
  sim.issue({ type: 'block', x: 100, y: 10, width: 2, height: 180 });
  sim.step();
  expect(sim.routes().filter(({ cause }) => cause === 'replan').length).toBeLessThan(600);
  const copy = loadSimulation(sim.save());
  for (let tick = 1; tick <= 2000; tick++) {
    sim.step();
    copy.step();
    if (tick % 100 === 0) expect(copy.hash()).toBe(sim.hash());
  }
});

test('reading a simulation, or running another beside it, changes nothing', () => {
  const { setup, log } = record(0, 200);
  const [sim, other] = [createSimulation(setup), createSimulation(setUp(1))];
  for (let tick = 0; tick < 200; tick++) {
    expectReplay(sim, log, tick, tick + 1);
    other.step();
    sim.terrain().blocked.fill(1);
    sim.unitColumns().x.fill(0);
    for (const view of [
      ...sim.units(),
      ...sim.buildings(),
      ...sim.obstacles(),
      ...sim.routes().flatMap(({ refined }) => refined),
    ])
      view.x = 0;
    if (tick % 50 === 0) sim.save();
  }
});

test('the hash covers every field of a save, and damage is refused', () => {
  const { log } = record(1, 300);
  const saved = log[150].save;
  const entries = unzipSync(saved);
  const filled = Object.keys(entries).filter((name) => name !== 'header.json' && entries[name].length > 0);
  expect(filled).toEqual(
    expect.arrayContaining([
      'game/position.x.f64',
      'engine/path.cursor.i32',
      'game/steering.facingX.f64',
      'engine/gates.x.f64',
    ]),
  );
  for (const name of filled) {
    const damaged = zipSync({ ...entries, [name]: entries[name].with(0, entries[name][0] ^ 1) }, { level: 0 });
    expect(() => loadSimulation(damaged), name).toThrow(/cannot be loaded/);
  }
  expect(() => loadSimulation(saved.subarray(0, 900))).toThrow(/cannot be loaded/);
  expect(() => loadSimulation('text')).toThrow(/Uint8Array/);
  const newer = zipSync({ 'header.json': strToU8('{"format":"marchland-simulation","formatVersion":99}') });
  expect(() => loadSimulation(newer)).toThrow(/format 99/);
});

test.each([
  [{ type: 'unblock', x: 0, y: 0, width: 1, height: 1 }, { x: 1 }],
  [{ type: 'block', x: 5, y: 5, width: 1, height: 1 }, { x: 6 }],
  [{ type: 'add-obstacle', x: 5, y: 5, radius: 1 }, { x: 6 }],
])('the hash tells %j from the same elsewhere, also after an earlier hash', (command, elsewhere) => {
  const map = emptyMap(10, 10);
  fill(map, { x: 0, y: 0, width: 2, height: 1 }, 1);
  const hashes = [command, { ...command, ...elsewhere }].map((edit) => {
    const sim = createSimulation({ map });
    sim.hash();
    sim.issue(edit);
    sim.step();
    expect(loadSimulation(sim.save()).hash()).toBe(sim.hash());
    return sim.hash();
  });
  expect(hashes[0]).not.toBe(hashes[1]);
});
