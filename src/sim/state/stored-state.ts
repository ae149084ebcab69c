import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { NumberArray } from '../../nav/buffers.ts';
import { rulesVersion } from '../version.ts';
import { pack, unpack } from './archive.ts';
import { hashEntries } from './hash.ts';
import { entriesOf, LOOSE_ENTRY, NUMBER_TYPES } from './sections.ts';
import type { World } from './world.ts';

const FORMAT_VERSION = 1;
const HEADER = 'header.json';
const ENTRY_NAME = /^(game|engine)\/(.+)\.(u8|i32|f32|f64)$/;

const stampSchema = v.object({ format: v.string(), formatVersion: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const headerSchema = v.object({ rulesVersion: v.string(), hash: v.string() });

/** A save's contents, checked against its checksum. */
export interface StoredState {
  format: string;
  rulesVersion: string;
  loose: unknown;
  /** By names such as `position.x`. */
  fields: Map<string, { values: NumberArray; isEngine: boolean }>;
}

/** Undefined if the entry is missing. */
export function jsonIn(bytes: Uint8Array | undefined): unknown {
  try {
    return bytes && JSON.parse(strFromU8(bytes));
  } catch (cause) {
    throw new Error('it is damaged', { cause });
  }
}

/** Parses the JSON of an entry that opens a file, and refuses any but a known version of its format. */
export function readStamped(bytes: Uint8Array | undefined, newest: number): { format: string } {
  const json = jsonIn(bytes);
  if (!v.is(stampSchema, json)) throw new Error('it is not a Marchland save');
  if (json.formatVersion !== newest)
    throw new Error(`it has format ${json.formatVersion}, and needs a newer Marchland; this one reads up to ${newest}`);
  return json;
}

/** A zip file: a JSON header, and one entry of little-endian numbers for each field of the registry. */
export function saveWorld(world: World): Uint8Array {
  const entries = [...entriesOf(world)];
  const header = {
    format: world.format,
    formatVersion: FORMAT_VERSION,
    rulesVersion: rulesVersion(),
    hash: hashEntries(entries),
  };
  return pack({
    [HEADER]: strToU8(JSON.stringify(header)),
    // Only the map packs well enough to repay the time.
    ...Object.fromEntries(
      entries.map(([name, bytes]) => [name, [bytes, { level: name.includes('/terrain.') ? 1 : 0 }]]),
    ),
  });
}

export function readStoredState(saved: Uint8Array): StoredState {
  const { [HEADER]: headerBytes, ...entries } = unpack(saved);
  const header = readStamped(headerBytes, FORMAT_VERSION);
  if (!v.is(headerSchema, header) || hashEntries(Object.entries(entries)) !== header.hash)
    throw new Error('it is damaged: its contents do not match its checksum');
  const fields: StoredState['fields'] = new Map();
  for (const [entry, bytes] of Object.entries(entries)) {
    const [, part, name, type] = ENTRY_NAME.exec(entry) ?? [];
    if (name === undefined) continue;
    const Values = NUMBER_TYPES[type as keyof typeof NUMBER_TYPES];
    if (bytes.length % Values.BYTES_PER_ELEMENT !== 0) throw new Error('it is damaged: a list of numbers is cut short');
    fields.set(name, { values: new Values(bytes.buffer as ArrayBuffer), isEngine: part === 'engine' });
  }
  return {
    format: header.format,
    rulesVersion: header.rulesVersion,
    loose: jsonIn(entries[LOOSE_ENTRY]),
    fields,
  };
}
