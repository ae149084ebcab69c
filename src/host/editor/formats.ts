import { formatCsv, formatMovingAi, type GridMap, parseMap, type Teleporter } from '../../nav/index.ts';
import { formatSkirmishMap } from '../../sim/maps/file.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';

/** By the ending of the file's name. */
const WRITERS = {
  json: formatSkirmishMap,
  csv: ({ grid }: SkirmishMap) => formatCsv(grid),
  map: ({ grid }: SkirmishMap) => formatMovingAi(grid),
};
export type MapFormat = keyof typeof WRITERS;

/** How many of each a file would not give back. `costs` counts cells, and a two-way teleporter counts once. */
export type Losses = Record<'starts' | 'mines' | 'trees' | 'boulders' | 'teleporters' | 'costs' | 'about', number>;

export function exportMap(map: SkirmishMap, format: MapFormat): string {
  return WRITERS[format](map);
}

function lostTeleporters({ teleporters = [] }: GridMap, read: GridMap): number {
  const endsOf = ({ from, to }: Teleporter): string[] => [`${from.x} ${from.y}`, `${to.x} ${to.y}`];
  const kept = new Set(read.teleporters?.map((link) => endsOf(link).join()));
  const lost = teleporters.map(endsOf).filter((ends) => !kept.has(ends.join()));
  return new Set(lost.map((ends) => ends.sort().join())).size;
}

function lostCosts({ blocked, costs }: GridMap, read: GridMap): number {
  return (
    costs?.reduce((lost, cost, cell) => lost + Number(!blocked[cell] && cost !== (read.costs?.[cell] ?? 1)), 0) ?? 0
  );
}

/** Found by writing the terrain and reading it back, so that it cannot disagree with the file. */
export function lossesOf(map: SkirmishMap, format: Exclude<MapFormat, 'json'>): Losses {
  const { grid, starts, mines, trees, boulders, about } = map;
  const read = grid.costs || grid.teleporters ? parseMap(exportMap(map, format)) : grid;
  return {
    starts: starts.length,
    mines: mines.length,
    trees: trees.length,
    boulders: boulders.length,
    teleporters: lostTeleporters(grid, read),
    costs: lostCosts(grid, read),
    about: Number(about !== ''),
  };
}
