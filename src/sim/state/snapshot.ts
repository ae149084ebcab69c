import seedrandom from 'seedrandom';
import * as v from 'valibot';
import type { GridMap } from '../../nav/index.ts';
import { issueCommand } from '../commands/issue.ts';
import { MAX_UNITS } from '../limits.ts';
import { resume } from '../orders/orders.ts';
import { stir } from '../units.ts';
import { rulesVersion } from '../version.ts';
import { causeOf } from './archive.ts';
import { Mode, NONE } from './components.ts';
import { rebuildDerivedState } from './derived.ts';
import { checkSoundness, insist } from './soundness.ts';
import { readStoredState, type StoredState } from './stored-state.ts';
import { fieldsOf } from './table.ts';
import type { World } from './world.ts';

/** A match may begin with the most units that there can be, and then train more. */
const MOST_TRAINED = 10_000;

const cell = v.object({ x: v.number(), y: v.number() });
const looseSchema = v.object({
  width: v.number(),
  height: v.number(),
  teleporters: v.array(v.object({ from: cell, to: cell })),
  random: v.object({ x: v.number(), y: v.number(), z: v.number(), w: v.number() }),
  commands: v.array(v.unknown()),
});

/** How one kind of world is loaded. */
export interface Loader<Kind extends World> {
  format: string;
  /** Makes the empty world that a save is poured into. */
  create(map: GridMap, loose: unknown): Kind;
  /** Fits what was poured in to today's rules, if it was saved under others. */
  adapt?(world: Kind, loose: unknown): void;
  /** Fills whatever else is derived from its state. */
  rebuild?(world: Kind, isExact: boolean): void;
}

/** Those of the commands that were waiting which today's rules still understand. */
export function stillValid<Schema extends v.GenericSchema>(
  schema: Schema,
  commands: readonly unknown[],
): v.InferOutput<Schema>[] {
  return commands.flatMap((command) => (v.is(schema, command) ? [v.parse(schema, command)] : []));
}

/** Under other rules, a field that the save lacks stays zero, and one that the world lacks is left out. */
function pour(world: World, { fields }: StoredState, isExact: boolean): void {
  const read = (name: string): ArrayLike<number> | undefined => {
    const stored = fields.get(name);
    if (stored === undefined && isExact) throw new Error(`it has no ${name}`);
    return stored?.isEngine && !isExact ? undefined : stored?.values;
  };
  const ids = read('body.id');
  if (ids === undefined) throw new Error('it has no body.id');
  insist(ids.length <= MAX_UNITS + MOST_TRAINED, 'number of units');
  const entities = Array.from(ids, (id) => world.addUnit(id));
  for (const [component, columns] of Object.entries(world.components)) {
    for (const [name, field] of Object.entries(fieldsOf(columns))) {
      const values = read(`${component}.${name}`);
      if (values === undefined) continue;
      insist(values.length === entities.length, `${component}.${name}`);
      for (let i = 0; i < entities.length; i++) field[entities[i]] = values[i];
    }
  }
  for (const [tableName, table] of Object.entries(world.tables)) {
    const columns = fieldsOf(table.columns);
    const reserved = table.count;
    let rows: number | undefined;
    for (const name in columns) {
      const values = read(`${tableName}.${name}`);
      if (values === undefined) continue;
      rows ??= values.length;
      insist(values.length === rows && rows >= reserved, `${tableName}.${name}`);
      table.append(values.length - table.count);
      columns[name].set(values);
    }
    table.freeRows = Array.from(read(`${tableName}.freeRows`) ?? []);
  }
}

/** With no working state, each unit that was under way or at work sets out for its order again. */
function planAfresh(world: World): void {
  const { task } = world;
  for (const unit of world.units) {
    stir(world, unit);
    task.target[unit] = NONE;
    if (task.mode[unit] !== Mode.idle && task.mode[unit] !== Mode.holding) resume(world, unit);
  }
}

function restore<Kind extends World>(stored: StoredState, loader: Loader<Kind>): Kind {
  if (stored.format !== loader.format) throw new Error(`it is not a ${loader.format} file`);
  const isExact = stored.rulesVersion === rulesVersion();
  const { width, height, teleporters, random, commands } = v.parse(looseSchema, stored.loose);
  const blocked = Uint8Array.from(stored.fields.get('terrain.blocked')?.values ?? []);
  const costs = Float64Array.from(stored.fields.get('terrain.costs')?.values ?? []);
  const world = loader.create(
    { width, height, blocked, costs: costs.length > 0 ? costs : undefined, teleporters },
    stored.loose,
  );
  world.random = seedrandom.xor128('', { state: random });
  pour(world, stored, isExact);
  if (!isExact) loader.adapt?.(world, stored.loose);
  checkSoundness(world);
  rebuildDerivedState(world);
  loader.rebuild?.(world, isExact);
  if (!isExact) planAfresh(world);
  for (const command of commands) issueCommand(world, command);
  return world;
}

export function loadWorld<Kind extends World>(saved: Uint8Array, loader: Loader<Kind>): Kind {
  if (!ArrayBuffer.isView(saved)) throw new TypeError('loading takes the Uint8Array that save() returned');
  try {
    return restore(readStoredState(saved), loader);
  } catch (cause) {
    throw new Error(`This save cannot be loaded: ${causeOf(cause)}`, { cause });
  }
}
