import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import seedrandom from 'seedrandom';
import * as v from 'valibot';
import type { NumberArray } from '../../nav/buffers.ts';
import type { GridMap } from '../../nav/index.ts';
import { commandSchema } from '../commands/schema.ts';
import { rebuildDerivedState } from './derived.ts';
import { hashWorld } from './hash.ts';
import { bytesOf, sectionsOf } from './sections.ts';
import { fieldsOf } from './table.ts';
import type { World } from './world.ts';

const FORMAT_VERSION = 1;
const HEADER = 'header.json';
/** More than the largest map with terrain costs and the most units can need. */
const MOST_UNPACKED_BYTES: number = 1 << 30;
/** A fixed date keeps the clock out, so that equal states give equal bytes. */
const ZIP_DATE = '2000-01-01T12:00:00';

const cell = v.object({ x: v.number(), y: v.number() });
const versionSchema = v.object({ format: v.string(), formatVersion: v.number() });
const headerSchema = v.object({
  hash: v.string(),
  width: v.number(),
  height: v.number(),
  teleporters: v.array(v.object({ from: cell, to: cell })),
  random: v.object({ x: v.number(), y: v.number(), z: v.number(), w: v.number() }),
  commands: v.array(commandSchema),
});

/** A zip file: a JSON header, and one entry of little-endian numbers for each field of the registry. */
export function saveWorld(world: World): Uint8Array {
  const header = { format: world.format, formatVersion: FORMAT_VERSION, hash: hashWorld(world), ...world.looseState() };
  const entries: Zippable = { [HEADER]: strToU8(JSON.stringify(header)) };
  // Only the map packs well enough to repay the time.
  for (const [name, values] of sectionsOf(world))
    entries[name] = [bytesOf(values), { level: name.startsWith('terrain.') ? 1 : 0 }];
  return zipSync(entries, { mtime: ZIP_DATE });
}

function unpack(saved: Uint8Array): Record<string, Uint8Array> {
  let unpacked = 0;
  return unzipSync(saved, {
    filter: ({ originalSize }) => {
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED_BYTES) throw new Error(`it unpacks to more than ${MOST_UNPACKED_BYTES} bytes`);
      return true;
    },
  });
}

/** Makes the empty world that a save is poured into, with whatever else its header holds. */
type Creator<Kind extends World> = (map: GridMap, header: unknown) => Kind;

function restore<Kind extends World>(entries: Record<string, Uint8Array>, wanted: string, create: Creator<Kind>): Kind {
  const read = <T extends NumberArray>(name: string, like: T): T => {
    if (!(name in entries)) throw new Error(`it has no ${name}`);
    return new (like.constructor as new (buffer: ArrayBuffer) => T)(new Uint8Array(entries[name]).buffer);
  };
  const json: unknown = JSON.parse(strFromU8(read(HEADER, new Uint8Array(0))));
  const { format, formatVersion } = v.parse(versionSchema, json);
  if (format !== wanted) throw new Error(`it is not a ${wanted} file`);
  if (formatVersion !== FORMAT_VERSION)
    throw new Error(`it has format ${formatVersion}, and this version reads up to ${FORMAT_VERSION}`);
  const { hash, width, height, teleporters, random, commands } = v.parse(headerSchema, json);

  const costs = read('terrain.costs', new Float64Array(0));
  const blocked = read('terrain.blocked', new Uint8Array(0));
  const world = create({ width, height, blocked, costs: costs.length > 0 ? costs : undefined, teleporters }, json);
  world.random = seedrandom.xor128('', { state: random });
  world.commands = commands;
  const entities = read('body.id', new Int32Array(0)).map((id) => world.addUnit(id));
  for (const [component, columns] of Object.entries(world.components)) {
    for (const [name, field] of Object.entries(fieldsOf(columns))) {
      const values = read(`${component}.${name}`, field);
      for (let i = 0; i < entities.length; i++) field[entities[i]] = values[i];
    }
  }
  for (const [tableName, table] of Object.entries(world.tables)) {
    const fields = fieldsOf(table.columns);
    for (const name in fields) {
      const values = read(`${tableName}.${name}`, fields[name]);
      table.append(values.length - table.count);
      fields[name].set(values);
    }
    table.freeRows = Array.from(read(`${tableName}.freeRows`, new Int32Array(0)));
  }
  if (hashWorld(world) !== hash) throw new Error('it is damaged: its contents do not match its hash');
  rebuildDerivedState(world);
  return world;
}

export function loadWorld<Kind extends World>(saved: Uint8Array, format: string, create: Creator<Kind>): Kind {
  if (!ArrayBuffer.isView(saved)) throw new TypeError('loading takes the Uint8Array that save() returned');
  try {
    return restore(unpack(saved), format, create);
  } catch (cause) {
    throw new Error(`This cannot be loaded as a saved simulation: ${(cause as Error).message}`, { cause });
  }
}
