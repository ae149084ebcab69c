import { expect, test } from 'vitest';
import { Contest } from '../../src/host/contest.ts';
import { examineFile } from '../../src/replay/describe.ts';
import { openingOf } from '../../src/replay/game.ts';
import { readReplay } from '../../src/replay/read.ts';
import { readSave, writeSave } from '../../src/replay/save-file.ts';
import { verify } from '../../src/replay/script.ts';
import {
  BUILDING,
  BUILDINGS,
  createSimulation,
  diffStates,
  loadSimulation,
  rulesVersion,
  UNIT,
  UNITS,
} from '../../src/sim/index.ts';
import { walled } from '../support/maps.ts';
import { unitsOf } from '../support/matches.ts';
import { playTo, sandboxRun, skirmish, underOtherRules } from '../support/recordings.ts';

const original = playTo(await skirmish(), 3413);
original.match.issue({ type: 'move', player: 0, units: [1], x: 60, y: 60 });
const saved = original.save();
const atSave = {
  view: original.match.view(),
  units: unitsOf(original.match),
  fog: original.match.fog(1),
  trees: original.match.trees(1),
};
playTo(original, 5413);
const check = (text) => verify(readReplay(text), openingOf(readReplay(text)));

test('a save goes on as the match did, computers and waiting commands included, and so does its replay', () => {
  const copy = playTo(Contest.resume(readSave(saved)), 5413);
  expect(copy.match.hash()).toBe(original.match.hash());
  expect(readReplay(copy.recorder.text()).firstTick).toBe(0);
  expect(check(copy.recorder.text())).toBeUndefined();
  expect(examineFile(saved)).toMatchObject({ type: 'save', mode: 'skirmish', mapName: 'Greenhollow', tick: 3413 });
});

test('after a unit has changed its speed, an old save loads whole and plays on by the new rules', async () => {
  await underOtherRules(UNIT.worker, { speed: 2 }, () => {
    const game = readSave(saved);
    const { match, recorder } = Contest.resume(game);
    expect(game.isExact).toBe(false);
    const facts = ({ id, kind, player, health, carrying, x, y, facingX, moving }) => [
      id,
      kind,
      player,
      health,
      carrying,
      x,
      y,
      facingX,
      moving,
    ];
    expect(unitsOf(match).map(facts)).toEqual(atSave.units.map(facts));
    expect(match.view()).toMatchObject({ stock: atSave.view.stock, structures: atSave.view.structures });
    expect([match.fog(1), match.trees(1)]).toEqual([atSave.fog, atSave.trees]);
    const gathered = () => match.history()[1].at(-1).gathered;
    const before = gathered();
    for (let tick = 0; tick < 400; tick++) {
      const [from] = unitsOf(match);
      match.step();
      const [to] = unitsOf(match);
      expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(2 / 20 + 1e-4);
    }
    expect(unitsOf(match)[0].x).not.toBe(atSave.units[0].x);
    expect(gathered()).toBeGreaterThan(before + 200);
    expect(readReplay(recorder.text()).firstTick).toBe(3413);
    expect(check(recorder.text())).toBeUndefined();
  });
});

test('an old save has no more health than the new rules allow', async () => {
  await underOtherRules(BUILDING.keep, { health: 100 }, () => {
    const { structures } = Contest.resume(readSave(saved)).match.view();
    expect(structures.filter(({ kind, built }) => kind === 'keep' && built === 1).map(({ health }) => health)).toEqual([
      100, 100,
    ]);
  });
});

test('a sandbox save goes on alike, and under other rules its units still get where they were sent', async () => {
  const recorder = sandboxRun(155);
  const copy = readSave(writeSave(recorder)).recorder.game;
  expect(copy.hash()).toBe(recorder.game.hash());
  const sim = createSimulation({ map: walled(40, 20, [[20, 0, 1, 15]]), units: [{ x: 3, y: 3 }] });
  sim.issue({ type: 'move', player: 0, units: [1], x: 35, y: 3 });
  sim.issue({ type: 'move', player: 0, units: [1], x: 35, y: 17, queue: true });
  for (let tick = 0; tick < 30; tick++) sim.step();
  const state = sim.save();
  const later = await underOtherRules(UNIT.worker, { speed: 2 }, () => loadSimulation(state));
  expect(later.routes()).toEqual([]);
  for (let tick = 0; tick < 400; tick++) later.step();
  expect(later.units()).toMatchObject([{ x: 35, y: 17, moving: false }]);
});

test('a diff of two states names the entity and the field', () => {
  const make = (speed) =>
    createSimulation({
      map: walled(20, 20),
      units: [
        { x: 3, y: 3 },
        { x: 9, y: 9, speed, turnRate: 90 },
      ],
    });
  expect(diffStates(make(4).save(), make(4).save())).toEqual([]);
  expect(diffStates(make(4).save(), make(5).save())).toEqual([
    { entity: 'unit 2', field: 'body.speed', left: 4, right: 5 },
  ]);
  const fewer = make(4);
  fewer.issue({ type: 'dismiss', player: 0, units: [1] });
  expect(diffStates(make(4).save(), fewer.save())).toMatchObject([{ entity: 'the world', field: 'commands' }]);
  const [same, other] = [make(4), fewer];
  for (const sim of [same, other]) sim.step();
  expect(diffStates(same.save(), other.save())).toContainEqual({
    entity: 'unit 1',
    field: 'body.id',
    left: 1,
    right: undefined,
  });
});

test.each([
  ['cut short', () => saved.subarray(0, saved.length >> 1), /damaged or cut short/],
  [
    'with one bit changed',
    () => saved.with(saved.length >> 1, saved[saved.length >> 1] ^ 1),
    /does not match|do not match/,
  ],
  [
    'from a newer version',
    () =>
      Buffer.from(Buffer.from(saved).toString('latin1').replace('"formatVersion":1', '"formatVersion":7'), 'latin1'),
    /format 7/,
  ],
  ['that is a picture', () => Uint8Array.of(137, 80, 78, 71), /not a Marchland/],
])('a file %s is refused with its cause', (_, make, cause) => {
  expect(() => examineFile(make())).toThrow(cause);
});

test('a change to any one figure of the rules changes their version, and a change of wording does not', async () => {
  const versions = [rulesVersion()];
  for (const rule of [...UNITS, ...BUILDINGS]) {
    for (const [name, figure] of Object.entries(rule))
      if (typeof figure === 'number') versions.push(await underOtherRules(rule, { [name]: figure + 1 }, rulesVersion));
  }
  expect(new Set(versions).size).toBe(versions.length);
  expect(await underOtherRules(UNIT.worker, { about: 'Toils.' }, rulesVersion)).toBe(versions[0]);
});
