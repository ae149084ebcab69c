import { strToU8 } from 'fflate';
import { grown, type NumberArray } from '../../nav/buffers.ts';
import { hashEntries } from './hash.ts';
import { fieldsOf } from './table.ts';
import type { World } from './world.ts';

/** State that no typed array holds. */
export const LOOSE_ENTRY: string = 'game/loose.json';

/** The engine's working state. It means nothing under other rules, where all else is kept and routes are planned afresh. */
const ENGINE_FIELDS = /^(path|pathRequest|routes|gates|approach|steering(?!\.facing)|globals\.deadGates)\b/;

export const NUMBER_TYPES = { u8: Uint8Array, i32: Int32Array, f32: Float32Array, f64: Float64Array } as const;

type Version = 'terrainVersion' | 'layoutVersion';
const VERSIONS: Readonly<Record<string, Version>> = {
  terrain: 'terrainVersion',
  obstacles: 'layoutVersion',
  buildings: 'layoutVersion',
};

/** One field of the registry. Growing replaces its array, so that is looked up each time. */
interface Section {
  /** Such as `game/position.x.f64`. */
  entry: string;
  read(isKept: boolean): NumberArray;
  /** The count that grows whenever it changes, if it has one, and its digest at some count. */
  versionedBy: Version | undefined;
  hashed?: { version: number; digest: Uint8Array };
}

const sectionsOfWorlds: WeakMap<World, Section[]> = new WeakMap();

/** Hashing is done with each field before it asks for the next, so they can all be put in order here. */
let spare: Uint8Array = new Uint8Array(0);

function inCreationOrder(field: NumberArray, units: Int32Array, isKept: boolean): NumberArray {
  const Type = field.constructor as new (buffer: ArrayBufferLike, offset: number, length: number) => NumberArray;
  const size = units.length * field.BYTES_PER_ELEMENT;
  if (!isKept) spare = grown(spare, size);
  const rows = new Type(isKept ? new ArrayBuffer(size) : spare.buffer, 0, units.length);
  for (let i = 0; i < units.length; i++) rows[i] = field[units[i]];
  return rows;
}

function section(field: string, read: Section['read']): Section {
  const values = read(false);
  const type = Object.entries(NUMBER_TYPES).find(([, Type]) => values instanceof Type)?.[0];
  return {
    entry: `${ENGINE_FIELDS.test(field) ? 'engine' : 'game'}/${field}.${type}`,
    read,
    versionedBy: VERSIONS[field.split('.')[0]],
  };
}

/** Every field by name, cut to the rows in use. Entity ids mean nothing, so they are left out. */
function listSections(world: World): Section[] {
  const ofUnits = Object.entries(world.components).flatMap(([component, columns]) =>
    Object.keys(columns).map((name) =>
      section(`${component}.${name}`, (isKept) => inCreationOrder(fieldsOf(columns)[name], world.units, isKept)),
    ),
  );
  const ofTables = Object.entries(world.tables).flatMap(([tableName, table]) => [
    ...Object.keys(table.columns).map((name) =>
      section(`${tableName}.${name}`, () => fieldsOf(table.columns)[name].subarray(0, table.count)),
    ),
    section(`${tableName}.freeRows`, () => new Int32Array(table.freeRows)),
  ]);
  return [...ofUnits, ...ofTables, section('terrain.costs', () => world.navigator.ground.costs ?? new Float64Array(0))];
}

function sectionsOf(world: World): Section[] {
  if (!sectionsOfWorlds.has(world)) sectionsOfWorlds.set(world, listSections(world));
  return sectionsOfWorlds.get(world) as Section[];
}

function bytesOf({ buffer, byteOffset, byteLength }: NumberArray): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** What seldom changes is hashed only when it has, or a large map would cost more each second than its units do. */
function standInFor(section: Section, version: number): Uint8Array {
  if (section.hashed?.version !== version)
    section.hashed = { version, digest: strToU8(hashEntries([[section.entry, bytesOf(section.read(false))]])) };
  return section.hashed.digest;
}

/** All state, as the entries of a save. For a hash, each lasts only until the next, and some are digests. */
export function* entriesOf(world: World, isForHash: boolean = false): Generator<[name: string, bytes: Uint8Array]> {
  yield [LOOSE_ENTRY, strToU8(JSON.stringify(world.looseState()))];
  for (const section of sectionsOf(world)) {
    const { entry, read, versionedBy } = section;
    yield [
      entry,
      isForHash && versionedBy ? standInFor(section, world.globals[versionedBy][0]) : bytesOf(read(!isForHash)),
    ];
  }
}

export function hashWorld(world: World): string {
  return hashEntries(entriesOf(world, true));
}
