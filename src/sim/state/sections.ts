import type { NumberArray } from '../../nav/buffers.ts';
import { fieldsOf } from './table.ts';
import type { World } from './world.ts';

function inCreationOrder(field: NumberArray, units: Int32Array): NumberArray {
  const rows = field.slice(0, units.length);
  for (let i = 0; i < units.length; i++) rows[i] = field[units[i]];
  return rows;
}

/** Every field of the registry by name, cut to the rows in use. Entity ids mean nothing, so they are left out. */
export function* sectionsOf(world: World): Generator<[name: string, values: NumberArray]> {
  for (const [component, columns] of Object.entries(world.components)) {
    for (const [name, field] of Object.entries(fieldsOf(columns)))
      yield [`${component}.${name}`, inCreationOrder(field, world.units)];
  }
  for (const [table, { columns, count, freeRows }] of Object.entries(world.tables)) {
    for (const [name, field] of Object.entries(fieldsOf(columns))) yield [`${table}.${name}`, field.subarray(0, count)];
    yield [`${table}.freeRows`, Int32Array.from(freeRows)];
  }
  yield ['terrain.costs', world.navigator.ground.costs ?? new Float64Array(0)];
}

export function bytesOf(values: NumberArray): Uint8Array {
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}
