import { checkMapSize, type GridMap, MapError } from '../grid-map.ts';
import { mapFromTiles, type TeleporterOptions } from './map-from-tiles.ts';
import { cellCount, excerpt } from './wording.ts';

export type TileValue = number | boolean | string;

export interface ArrayMapOptions extends TeleporterOptions {
  /** The values that are ground; all others are walls. By default 0 and false are ground, and 1 and true are walls. */
  ground?: readonly TileValue[];
  /** What it costs to enter each value of ground, as in `{ 2: 1.5 }`. Default 1. */
  costs?: Readonly<Record<string, number>>;
}

const DEFAULT_GROUND: readonly TileValue[] = [0, false];

function costsByValue({ ground = DEFAULT_GROUND, costs = {} }: ArrayMapOptions): Map<TileValue, number> {
  if (!Array.isArray(ground) || ground.length === 0) throw new MapError('"ground" must list at least one value');
  if (costs === null || typeof costs !== 'object' || costs instanceof Map) {
    throw new MapError('"costs" must be a plain object, such as { 2: 1.5 }');
  }
  const costOf = new Map<TileValue, number>(ground.map((value) => [value, 1]));
  for (const [name, cost] of Object.entries(costs)) {
    const value = ground.find((candidate) => String(candidate) === name);
    if (value === undefined) throw new MapError(`${name} has a cost, but is not listed in "ground"`);
    if (!Number.isFinite(cost) || cost <= 0) throw new MapError(`the cost of ${name} must be a finite number above 0`);
    costOf.set(value, cost);
  }
  return costOf;
}

/** A value of another type than the ground's, such as '0' for 0, is a mistake and not a wall. */
function wallTest(ground: readonly TileValue[] | undefined): (value: unknown) => boolean {
  if (ground === undefined) return (value) => value === 1 || value === true;
  const types = new Set<string>(ground.map((value) => typeof value));
  return (value) => types.has(typeof value) && !Number.isNaN(value);
}

function faultOf(value: unknown, { ground }: ArrayMapOptions): string {
  if (typeof value === 'object' && value !== null) return 'an object; mapFromTiles makes a map from any kind of tile';
  const expected = ground ? 'not of the same type as the values' : 'not 0, 1 or a boolean; list the values';
  return `${typeof value === 'string' ? excerpt(value) : String(value)}, ${expected} to walk on in "ground"`;
}

/** Makes a map from `rows[y][x]`. A row is an array, a typed array or a string. */
export function mapFromArray(rows: readonly ArrayLike<TileValue>[], options: ArrayMapOptions = {}): GridMap {
  if (!Array.isArray(rows) || typeof rows[0]?.length !== 'number') {
    throw new MapError('mapFromArray takes an array of rows, such as [[0, 1], [0, 0]]');
  }
  const width: number = rows[0].length;
  checkMapSize(width, rows.length);
  const costOf = costsByValue(options);
  const isWall = wallTest(options.ground);
  const uneven = rows.findIndex((row) => row?.length !== width);
  if (uneven >= 0)
    throw new MapError(`rows[${uneven}] has ${cellCount(rows[uneven]?.length ?? 0)}, but rows[0] has ${width}`);
  return mapFromTiles({
    width,
    height: rows.length,
    isWall(x, y): boolean {
      const value = rows[y][x];
      if (costOf.has(value)) return false;
      if (isWall(value)) return true;
      throw new MapError(`rows[${y}][${x}] is ${faultOf(value, options)}`);
    },
    costAt: options.costs && ((x, y) => costOf.get(rows[y][x])),
    teleporters: options.teleporters,
  });
}
