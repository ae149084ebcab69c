import { checkCell } from '../checks.ts';
import type { Cell } from '../geometry.ts';
import { checkMapSize, type GridMap, MapError, type Teleporter } from '../grid-map.ts';
import { cellCount, excerpt } from './wording.ts';

export type TileValue = number | boolean | string;

export interface ArrayMapOptions {
  /** The values that are ground; all others are walls. By default 0 and false are ground, and 1 and true are walls. */
  ground?: readonly TileValue[];
  /** What it costs to enter each value of ground, as in `{ 2: 1.5 }`. Default 1. */
  costs?: Readonly<Record<string, number>>;
  /** One-way, unless `twoWay` is set. */
  teleporters?: readonly (Teleporter & { twoWay?: boolean })[];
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

function copyOfCell(cell: Cell, map: GridMap, name: string): Cell {
  try {
    checkCell(cell, map, name);
  } catch (error) {
    throw new MapError((error as Error).message);
  }
  return { x: cell.x, y: cell.y };
}

function withTeleporters(map: GridMap, given: ArrayMapOptions['teleporters'] = []): GridMap {
  if (!Array.isArray(given)) throw new MapError('"teleporters" must be an array of { from, to }');
  if (given.length === 0) return map;
  const teleporters = given.flatMap((teleporter, i): Teleporter[] => {
    const from = copyOfCell(teleporter?.from, map, `teleporters[${i}].from`);
    const to = copyOfCell(teleporter?.to, map, `teleporters[${i}].to`);
    const there = { from, to };
    return teleporter.twoWay ? [there, { from: to, to: from }] : [there];
  });
  return { ...map, teleporters };
}

/** Makes a map from `rows[y][x]`. A row is an array, a typed array or a string. */
export function mapFromArray(rows: readonly ArrayLike<TileValue>[], options: ArrayMapOptions = {}): GridMap {
  if (!Array.isArray(rows) || typeof rows[0]?.length !== 'number') {
    throw new MapError('mapFromArray takes an array of rows, such as [[0, 1], [0, 0]]');
  }
  const width: number = rows[0].length;
  const height = rows.length;
  checkMapSize(width, height);
  const costOf = costsByValue(options);
  const isWall = wallTest(options.ground);
  const blocked = new Uint8Array(width * height);
  let costs: Float64Array | undefined;
  for (let y = 0, i = 0; y < height; y++) {
    const row = rows[y];
    if (row?.length !== width)
      throw new MapError(`rows[${y}] has ${cellCount(row?.length ?? 0)}, but rows[0] has ${width}`);
    for (let x = 0; x < width; x++, i++) {
      const value = row[x];
      const cost = costOf.get(value);
      if (cost === undefined) {
        if (!isWall(value)) {
          const expected = options.ground
            ? 'not of the same type as the values'
            : 'not 0, 1 or a boolean; list the values';
          const shown = typeof value === 'string' ? excerpt(value) : String(value);
          throw new MapError(`rows[${y}][${x}] is ${shown}, ${expected} to walk on in "ground"`);
        }
        blocked[i] = 1;
      } else if (cost !== 1) {
        costs ??= new Float64Array(blocked.length).fill(1);
        costs[i] = cost;
      }
    }
  }
  return withTeleporters({ width, height, blocked, ...(costs && { costs }) }, options.teleporters);
}
