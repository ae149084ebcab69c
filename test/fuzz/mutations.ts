// Ways to damage a file. Each takes seeded dice, and notes what it did in `roll.notes`.
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { pack, unpack } from '../../src/sim/state/archive.ts';
import { hashEntries, hashJson } from '../../src/sim/state/hash.ts';
import { NUMBER_TYPES } from '../../src/sim/state/sections.ts';

const NUMBERS = [
  0,
  1,
  -1,
  2,
  3,
  7,
  0.5,
  40,
  255,
  5000,
  65_536,
  1e7,
  2 ** 29 + 9999,
  2 ** 31 - 1,
  -(2 ** 31),
  1e300,
  1e-300,
];
const ODDITIES = [null, true, '', 'two\nlines', 'constructor', 'x'.repeat(5000), [], {}, [[]], [null]];

function mutateBytes(roll, bytes) {
  const at = roll.whole(0, Math.max(bytes.length - 1, 0));
  const end = at + roll.pick([1, 1, 4, 8, 200]);
  const spliced = (from, middle) =>
    new Uint8Array(Buffer.concat([bytes.subarray(0, at), middle, bytes.subarray(from)]));
  const ways = {
    flipped: () => spliced(at + 1, Uint8Array.of(bytes[at] ^ (1 << roll.whole(0, 7)))),
    filled: () => bytes.slice().fill(roll.pick([0, 10, 57, 255]), at, end),
    dropped: () => spliced(end, Uint8Array.of()),
    repeated: () => spliced(at, bytes.subarray(at, end)),
    cut: () => bytes.slice(0, at),
  };
  const way = roll.pick(Object.keys(ways));
  roll.notes.push(`bytes ${way} at ${at}`);
  return ways[way]();
}

/** Changes, drops or repeats one value, at any depth. */
function mutateJson(roll, text) {
  const top = { json: JSON.parse(text) };
  let [parent, key] = [top, 'json'];
  while (Object(parent[key]) === parent[key] && Object.keys(parent[key]).length > 0 && roll.chance(0.92)) {
    [parent, key] = [parent[key], roll.pick(Object.keys(parent[key]))];
    roll.notes.push(key);
  }
  const old = parent[key];
  if (Array.isArray(parent) && roll.chance(0.4))
    parent.splice(Number(key), 1, ...Array(roll.pick([0, 2, 9])).fill(old));
  else if (typeof old === 'number' && roll.chance(0.8)) parent[key] = roll.pick([...NUMBERS, old + 1, old - 1]);
  else parent[key] = roll.pick([undefined, roll.pick(NUMBERS), roll.pick(ODDITIES), roll.pick(ODDITIES)]);
  roll.notes.push(`= ${JSON.stringify(parent[key])?.slice(0, 30)}`);
  return JSON.stringify(top.json) ?? '';
}

const inJson = (roll, bytes) => strToU8(mutateJson(roll, strFromU8(bytes)));

/** A line of a track with what `change` makes of its contents, and a checksum that is right again. */
export function withChunk(text, change) {
  const line = JSON.parse(text);
  const whole = change(inflateSync(base64.decode(line.data)));
  const [size, data] = [whole.length, base64.encode(deflateSync(whole))];
  return JSON.stringify({ ...line, size, data, check: hashJson(`${line.from} ${size} ${data}`) });
}

function mutateChunk(roll, whole) {
  const end = whole.indexOf(10);
  if (roll.chance(0.5)) return mutateBytes(roll, whole);
  return Buffer.concat([inJson(roll, whole.subarray(0, end)), whole.subarray(end)]);
}

export function mutateReplay(roll, bytes) {
  if (roll.chance(0.15)) return mutateBytes(roll, bytes);
  const lines = strFromU8(bytes).trim().split('\n');
  const mark = roll.pick(['"format"', '"format"', '"commands"', '"hash"', '"track"', '"track"', '"end"']);
  const at = roll.pick([...lines.keys()].filter((i) => lines[i].slice(0, 20).includes(mark))) ?? 0;
  roll.notes.push(`line ${at + 1}`);
  if (roll.chance(0.15))
    lines.splice(roll.pick([at, roll.whole(0, lines.length)]), 1, ...Array(roll.pick([0, 1, 3])).fill(lines[at]));
  else if (mark === '"track"' && roll.chance(0.7))
    lines[at] = withChunk(lines[at], (whole) => mutateChunk(roll, whole));
  else lines[at] = mutateJson(roll, lines[at]);
  return strToU8(lines.join('\n'));
}

/** A state or a save with its entries changed, and a checksum that is right again. */
export function resealed(bytes, change, stamp = {}) {
  const [[name, headerBytes], ...rest] = Object.entries(unpack(bytes));
  const entries = Object.fromEntries(rest);
  change(entries);
  const checksum = { [name === 'save.json' ? 'check' : 'hash']: hashEntries(Object.entries(entries)) };
  const header = { ...JSON.parse(strFromU8(headerBytes)), ...checksum, ...stamp };
  return pack({ [name]: strToU8(JSON.stringify(header)), ...entries });
}

export const numbersIn = (entries, name) => new NUMBER_TYPES[name.split('.').at(-1)](entries[name].buffer);

function mutateEntry(roll, entries) {
  const names = Object.keys(entries).filter((name) => entries[name].length > 0);
  const name = roll.chance(0.15) ? names[0] : roll.pick(names);
  const bytes = entries[name];
  roll.notes.push(name);
  if (roll.chance(0.05)) delete entries[name];
  else if (roll.chance(0.1)) entries[name] = mutateBytes(roll, bytes);
  else if (name.endsWith('.zip')) entries[name] = mutateZip(roll, bytes);
  else if (name.endsWith('.jsonl')) entries[name] = mutateReplay(roll, bytes);
  else if (name.endsWith('.json')) entries[name] = inJson(roll, bytes);
  else {
    const values = numbersIn(entries, name);
    const at = roll.whole(0, values.length - 1);
    const value = roll.pick([...NUMBERS, Number.NaN, Infinity, values[at] + 1, roll.pick(values)]);
    values.fill(value, ...(roll.chance(0.3) ? [0] : [at, at + 1]));
    roll.notes.push(`= ${value}`);
  }
}

/** Writes a number into the zip's own list of entries, by its offset in a record there. */
export function withLie(bytes, offset, value, pickRecord = (records) => records.at(-1)) {
  const copy = Buffer.from(bytes);
  const records = [...copy.toString('latin1').matchAll(/PK\cA\cB/g)].map(({ index }) => index);
  copy.writeUInt32LE(value >>> 0, pickRecord(records) + offset);
  return new Uint8Array(copy);
}

export function mutateZip(roll, bytes) {
  if (roll.chance(0.08)) return mutateBytes(roll, bytes);
  // Its method, its two sizes, the lengths of its name, and where it starts.
  if (roll.chance(0.08)) return withLie(bytes, roll.pick([10, 20, 24, 28, 42]), roll.pick(NUMBERS), roll.pick);
  if (roll.chance(0.08)) {
    const entries = unpack(bytes);
    mutateEntry(roll, entries);
    return pack(entries);
  }
  return resealed(bytes, (entries) => mutateEntry(roll, entries));
}

export const mutateMap = (roll, bytes) => (roll.chance(0.3) ? mutateBytes(roll, bytes) : inJson(roll, bytes));
