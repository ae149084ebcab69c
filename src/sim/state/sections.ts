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

const entryNames: Map<string, string> = new Map();

/** Such as `game/position.x.f64`. */
export function entryNameOf(field: string, values: NumberArray): string {
  let name = entryNames.get(field);
  if (name === undefined) {
    const type = Object.entries(NUMBER_TYPES).find(([, Type]) => values instanceof Type)?.[0];
    name = `${ENGINE_FIELDS.test(field) ? 'engine' : 'game'}/${field}.${type}`;
    entryNames.set(field, name);
  }
  return name;
}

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

/** Every field of the registry by name, cut to the rows in use. Entity ids mean nothing, so they are left out. */
function* sectionsOf(world: World, isKept: boolean): Generator<[name: string, values: NumberArray]> {
  for (const [component, columns] of Object.entries(world.components)) {
    for (const [name, field] of Object.entries(fieldsOf(columns)))
      yield [`${component}.${name}`, inCreationOrder(field, world.units, isKept)];
  }
  for (const [table, { columns, count, freeRows }] of Object.entries(world.tables)) {
    for (const [name, field] of Object.entries(fieldsOf(columns))) yield [`${table}.${name}`, field.subarray(0, count)];
    yield [`${table}.freeRows`, Int32Array.from(freeRows)];
  }
  yield ['terrain.costs', world.navigator.ground.costs ?? new Float64Array(0)];
}

/** All state, as the entries of a save. Unless they are to be kept, each lasts only until the next. */
export function* entriesOf(world: World, isKept: boolean = true): Generator<[name: string, bytes: Uint8Array]> {
  yield [LOOSE_ENTRY, strToU8(JSON.stringify(world.looseState()))];
  for (const [name, values] of sectionsOf(world, isKept))
    yield [entryNameOf(name, values), new Uint8Array(values.buffer, values.byteOffset, values.byteLength)];
}

export function hashWorld(world: World): string {
  return hashEntries(entriesOf(world, false));
}
