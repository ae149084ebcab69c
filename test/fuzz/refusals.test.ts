// One file for each kind of damage that once crashed or hung a reader, or was let through.
import { deflateSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { examineFile, LARGEST_FILE } from '../../src/replay/describe.ts';
import { LONGEST_REPLAY, LONGEST_REPLAY_FILE } from '../../src/replay/format.ts';
import { readSave, writeSave } from '../../src/replay/save-file.ts';
import { createSimulation, loadMatch, loadSimulation, readSkirmishMap } from '../../src/sim/index.ts';
import { LONGEST_MAP_FILE } from '../../src/sim/maps/file.ts';
import { inflateTo, unpack } from '../../src/sim/state/archive.ts';
import { walled } from '../support/maps.ts';
import { numbersIn, resealed, withChunk, withLie } from './mutations.ts';
import { matchFiles, sandboxFiles } from './samples.ts';

const [match, sandbox] = [matchFiles(), sandboxFiles()];
const replaced = (bytes, from, to) => strToU8(strFromU8(bytes).replace(from, to));
const filled = (state, name, value) => resealed(state, (entries) => numbersIn(entries, name).fill(value));
const withEntry = (bytes, name, change) =>
  resealed(bytes, (entries) => Object.assign(entries, { [name]: change(entries[name]) }));

describe('a state with a right checksum', () => {
  test.each([
    ['game/position.x.f64', Number.NaN, 'position.x'],
    ['game/body.radius.f64', 1e300, 'body.radius'],
    ['game/body.turnCosine.f64', 1.5, 'body.turnCosine'],
    ['game/body.id.i32', 1, 'body.id'],
    ['game/body.player.u8', 3, 'body.player'],
    ['game/soldier.kind.u8', 200, 'soldier.kind'],
    ['game/task.order.i32', 0, 'task.order'],
    ['game/task.target.i32', 1, 'task.target'],
    ['game/waypoints.next.i32', 1, 'list of waypoints'],
    ['game/orders.members.i32', 0, 'count of orders'],
    ['game/orders.target.i32', 1, 'orders.target'],
    ['game/structures.player.u8', 9, 'structures.player'],
    ['engine/routes.gateCount.i32', 1e9, 'list of gates'],
    ['engine/approach.veer.u8', 99, 'approach.veer'],
    ['engine/path.cursor.i32', 5000, 'path.cursor'],
  ])('is refused if %s is %d', (name, value, field) => {
    expect(() => loadMatch(filled(match.state, name, value))).toThrow(`its ${field} makes no sense`);
  });

  test.each([
    ['game/position.y.f64', (bytes) => bytes.subarray(8), /position.y/],
    ['game/position.y.f64', (bytes) => bytes.subarray(3), /cut short/],
    ['game/orders.x.f64', (bytes) => bytes.subarray(8), /orders.x/],
    ['game/orders.freeRows.i32', () => Uint8Array.of(0, 0, 0, 64), /orders.freeRows/],
    ['game/loose.json', (bytes) => replaced(bytes, /"treeCount":\d+/, '"treeCount":3'), /structures.kind/],
  ])('is refused if %s does not fit the rest (%#)', (name, change, cause) => {
    expect(() => loadMatch(withEntry(match.state, name, change))).toThrow(cause);
  });

  test('loses a waiting command that could not have been issued', () => {
    const game = loadSimulation(
      withEntry(sandbox.state, 'game/loose.json', (bytes) => replaced(bytes, '"x":25,', '"x":5000,')),
    );
    const { length } = game.buildings();
    game.step();
    expect(game.buildings()).toHaveLength(length);
  });
});

describe('a save with a right checksum', () => {
  test.each([
    ['computers.json', () => strToU8('null'), /a part of it is missing/],
    ['replay.jsonl', (bytes) => replaced(bytes, '"team":1', '"team":2'), /does not fit its seats/],
    [
      'replay.jsonl',
      (bytes) => replaced(bytes, '"]}}', `"${`,"${'.'.repeat(72)}"`.repeat(9)}]}}`),
      /does not fit its map/,
    ],
    ['replay.jsonl', (bytes) => replaced(bytes, /"starts":.*?\]\]/, '"starts":[]'), /fewer starts/],
  ])('is refused if %s does not fit the rest (%#)', (name, change, cause) => {
    expect(() => readSave(withEntry(match.save, name, change))).toThrow(cause);
  });

  test('opens again when its game is older than the longest replay', () => {
    const tick = LONGEST_REPLAY + 7;
    const old = withEntry(sandbox.save, 'state.zip', (state) => filled(state, 'game/globals.tick.i32', tick));
    expect(readSave(writeSave(readSave(old).recorder)).recorder.game.tick).toBe(tick);
  });
});

test.each([
  ['claims billions of rows', /"rows":\d+/, '"rows":2000000000'],
  ['claims more rows than it holds', /"rows":2,(?!.*"rows")/, '"rows":900,'],
  ['lacks a column', /"gold"/g, '"iron"'],
  ['lacks a sheet', /"players"/g, '"others"'],
  ['starts at another tick', '"tick":0', '"tick":5000'],
])('a track that %s is refused', (_, from, to) => {
  const change = (whole) => Buffer.from(Buffer.from(whole).toString('latin1').replace(from, to), 'latin1');
  const replay = replaced(match.replay, /^\{"type":"track".*/m, (line) => withChunk(line, change));
  expect(() => examineFile(replay)).toThrow('its track is damaged from tick 0');
});

test.each([
  ['an empty hash', /"hash":"\w+"/, '"hash":""'],
  ['two lines for a mode', '"mode":"skirmish"', '"mode":"a\\nb"'],
  ['a very long kind', '"kind":"archer"', `"kind":"${'x'.repeat(9000)}"`],
])('a replay with %s is refused in one short line', (_, from, to) => {
  expect(() => examineFile(replaced(match.replay, from, to))).toThrow(/^.{1,80}damaged.{1,300}$/);
});

describe('sizes', () => {
  const SIZE = 24;
  const zeros = zipSync({ zeros: new Uint8Array(1 << 20) });

  test.each([
    ['holds more than it claims', zeros, 10, /damaged/],
    ['holds less than it claims', zeros, (1 << 20) + 1, /damaged/],
    ['is stored, and claims to be empty', zipSync({ zeros: new Uint8Array(999) }, { level: 0 }), 0, /damaged/],
    ['claims too much', zipSync({ zeros: new Uint8Array(1 << 20) }, { level: 0 }), 600 << 20, /more than 512 MB/],
  ])('a zip entry that %s is refused', (_, zip, size, cause) => {
    expect(() => unpack(withLie(zip, SIZE, size))).toThrow(cause);
  });

  test('a chunk that holds more than it claims is refused', () => {
    expect(() => inflateTo(10, deflateSync(new Uint8Array(1 << 20)))).toThrow();
  });

  test('a file past its limit is refused by its length alone', () => {
    const huge = new Uint8Array(LARGEST_FILE + 1);
    expect(() => examineFile(huge)).toThrow('past the limit of 512 MB');
    expect(() => examineFile(huge.subarray(0, LONGEST_REPLAY_FILE + 1))).toThrow('past the limit of 256 MB');
    expect(() => readSkirmishMap('{'.repeat(LONGEST_MAP_FILE + 1), { name: '', players: 2 })).toThrow('the limit is');
  });
});

test('a save that has been zipped afresh opens', () => {
  expect(examineFile(zipSync(unzipSync(match.save), { level: 9 }))).toEqual(examineFile(match.save));
});

test('a crowd whose whole map has been built over still loads', () => {
  const game = createSimulation({ map: walled(8, 8) });
  game.issue({ type: 'spawn', x: 1, y: 1, count: 40 });
  game.issue({ type: 'add-obstacle', x: 4, y: 4, radius: 9 });
  for (let tick = 0; tick < 100; tick++) game.step();
  expect(loadSimulation(game.save()).hash()).toBe(game.hash());
});

test('a replay whose keys have been put in another order opens', () => {
  const reversed = (line) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).toReversed()));
  expect(examineFile(replaced(match.replay, /.+/g, reversed))).toEqual(examineFile(match.replay));
});
