import { checkCell } from '../checks.ts';
import type { Cell } from '../geometry.ts';
import { checkMap, checkMapSize, type GridMap, MapError, type Teleporter } from '../grid-map.ts';

export interface TeleporterOptions {
  /** One-way, unless `twoWay` is set. */
  teleporters?: readonly (Teleporter & { twoWay?: boolean })[];
}

export interface TileMapOptions extends TeleporterOptions {
  /** In tiles. */
  width: number;
  height: number;
  /** Any truthy answer is a wall. */
  isWall(x: number, y: number): unknown;
  /** What it costs to enter a tile of ground. Default 1. */
  costAt?(x: number, y: number): number | undefined;
}

function copyOfCell(cell: Cell, map: GridMap, name: string): Cell {
  try {
    checkCell(cell, map, name);
  } catch (error) {
    throw new MapError((error as Error).message);
  }
  return { x: cell.x, y: cell.y };
}

function withTeleporters(map: GridMap, given: TeleporterOptions['teleporters'] = []): GridMap {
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

/** Makes a map by asking about each tile, row by row, so it suits any engine's tilemap. */
export function mapFromTiles(options: TileMapOptions): GridMap {
  if (typeof options?.isWall !== 'function') throw new MapError('mapFromTiles takes { width, height, isWall(x, y) }');
  const { width, height } = options;
  checkMapSize(width, height);
  const blocked = new Uint8Array(width * height);
  let costs: Float64Array | undefined;
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (options.isWall(x, y)) {
        blocked[i] = 1;
        continue;
      }
      const cost = options.costAt?.(x, y) ?? 1;
      if (cost === 1) continue;
      costs ??= new Float64Array(blocked.length).fill(1);
      costs[i] = cost;
    }
  }
  const map = { width, height, blocked, ...(costs && { costs }) };
  checkMap(map);
  return withTeleporters(map, options.teleporters);
}
