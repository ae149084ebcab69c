import { readStoredState, type StoredState } from './stored-state.ts';

export interface Difference {
  /** Such as `unit 17`, `structures row 3`, or `the world`. */
  entity: string;
  /** Such as `position.x`. */
  field: string;
  /** Undefined where that state has no such entity or field. */
  left: unknown;
  right: unknown;
}

/** Components have a row for each unit. Tables are told from them by having a list of free rows. */
function isOfUnits({ fields }: StoredState, field: string): boolean {
  return !fields.has(`${field.split('.')[0]}.freeRows`);
}

function valuesByEntity(state: StoredState, field: string): Map<string, number> {
  const ids = isOfUnits(state, field) ? state.fields.get('body.id')?.values : undefined;
  const table = field.split('.')[0];
  const values = state.fields.get(field)?.values ?? [];
  return new Map(Array.from(values, (value, i) => [ids ? `unit ${ids[i]}` : `${table} row ${i}`, value]));
}

function* differencesOf(left: StoredState, right: StoredState): Generator<Difference> {
  for (const field of new Set([...left.fields.keys(), ...right.fields.keys()])) {
    const [ours, theirs] = [left, right].map(({ fields }) => fields.get(field)?.values ?? []);
    if (ours.length === theirs.length && ours.every((value, i) => Object.is(value, theirs[i]))) continue;
    const [before, after] = [left, right].map((state) => valuesByEntity(state, field));
    for (const entity of new Set([...before.keys(), ...after.keys()])) {
      const difference = { entity, field, left: before.get(entity), right: after.get(entity) };
      // A unit that only one side has is named once, by its id.
      const isRepeat = entity.startsWith('unit') && before.has(entity) !== after.has(entity) && field !== 'body.id';
      if (!isRepeat && !Object.is(difference.left, difference.right)) yield difference;
    }
  }
  const [ours, theirs] = [left.loose, right.loose] as Record<string, unknown>[];
  for (const field of Object.keys({ ...ours, ...theirs })) {
    if (JSON.stringify(ours[field]) !== JSON.stringify(theirs[field]))
      yield { entity: 'the world', field, left: ours[field], right: theirs[field] };
  }
}

/** Where two results of `save()` differ, up to `most` places. It is empty just when their hashes are equal. */
export function diffStates(left: Uint8Array, right: Uint8Array, most: number = 100): Difference[] {
  const differences: Difference[] = [];
  for (const difference of differencesOf(readStoredState(left), readStoredState(right)))
    if (differences.push(difference) >= most) break;
  return differences;
}
