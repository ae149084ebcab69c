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

/** One field of the registry. Growing replaces its array, so that is looked up each time. */
interface Section {
  /** Such as `game/position.x.f64`. */
  entry: string;
  read(isKept: boolean): NumberArray;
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
  return { entry: `${ENGINE_FIELDS.test(field) ? 'engine' : 'game'}/${field}.${type}`, read };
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

/** All state, as the entries of a save. Unless they are to be kept, each lasts only until the next. */
export function* entriesOf(world: World, isKept: boolean = true): Generator<[name: string, bytes: Uint8Array]> {
  if (!sectionsOfWorlds.has(world)) sectionsOfWorlds.set(world, listSections(world));
  yield [LOOSE_ENTRY, strToU8(JSON.stringify(world.looseState()))];
  for (const { entry, read } of sectionsOfWorlds.get(world) as Section[]) {
    const values = read(isKept);
    yield [entry, new Uint8Array(values.buffer, values.byteOffset, values.byteLength)];
  }
}

export function hashWorld(world: World): string {
  return hashEntries(entriesOf(world, false));
}
