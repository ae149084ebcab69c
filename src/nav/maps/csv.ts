import { checkMapSize, type GridMap, MapError } from '../grid-map.ts';
import { type CsvRow, csvRowsOf } from './csv-rows.ts';
import { holdsATile, isTitle, TILE } from './csv-title.ts';
import { TeleporterLabels } from './teleporter-labels.ts';
import { cellCount, excerpt } from './wording.ts';

const GROUND = 0;
const WALL = 1;
const SLOW = 2;
const SLOW_COST = 2;
const MOST_TITLE_ROWS = 20;
const LEGEND = 'the tiles are W, E, S, T, and T, I or O with a number';

/** Undefined for a teleporter and for what is no tile. */
function terrainOf(tile: string): number | undefined {
  if (tile === 'E' || tile === 'e') return GROUND;
  if (tile === 'W' || tile === 'w') return WALL;
  return tile === 'S' || tile === 's' ? SLOW : undefined;
}

function readRow({ cells, line, hasBrokenQuotes }: CsvRow, y: number, labels: TeleporterLabels): Uint8Array {
  if (hasBrokenQuotes) throw new MapError('a quote must close at the end of the cell that it opens', line);
  const terrain = new Uint8Array(cells.length);
  for (let x = 0; x < cells.length; x++) {
    const tile = cells[x].trim();
    const kind = terrainOf(tile);
    if (kind !== undefined) terrain[x] = kind;
    else if (TILE.test(tile)) labels.add(tile.toUpperCase(), { x, y, line });
    else if (tile === '') throw new MapError(`the cell in column ${x + 1} is empty; write E for ground`, line);
    else throw new MapError(`unknown tile ${excerpt(tile)} in column ${x + 1}; ${LEGEND}`, line);
  }
  return terrain;
}

/** Passes the titles, and returns the first row that must be tiles. */
function firstMapRow(rows: Iterator<CsvRow, undefined>): CsvRow {
  const above: CsvRow[] = [];
  for (let next = rows.next(); !next.done && above.length <= MOST_TITLE_ROWS; next = rows.next()) {
    const row = next.value;
    if (holdsATile(row)) return above.find((other) => !isTitle(other, row.cells.length)) ?? row;
    above.push(row);
  }
  if (above.length === 0) throw new MapError('the file has only empty cells', 1);
  throw new MapError(
    `unknown tile ${excerpt(above[0].cells.find((cell) => cell.trim() !== '') ?? '"')}, and no row of tiles follows; in CSV ${LEGEND}, and a Moving AI map starts with "type octile"`,
    above[0].line,
  );
}

function joinRows(rows: readonly Uint8Array[]): GridMap {
  const width = rows[0].length;
  const height = rows.length;
  const blocked = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) blocked.set(rows[y], y * width);
  if (!blocked.includes(SLOW)) return { width, height, blocked };
  const costs = new Float64Array(blocked.length).fill(1);
  for (let i = 0; i < blocked.length; i++) {
    if (blocked[i] !== SLOW) continue;
    blocked[i] = GROUND;
    costs[i] = SLOW_COST;
  }
  return { width, height, blocked, costs };
}

export function parseCsv(file: string): GridMap {
  const rows = csvRowsOf(file);
  const first = firstMapRow(rows);
  const width = first.cells.length;
  const labels = new TeleporterLabels();
  const terrain: Uint8Array[] = [];
  for (let row: CsvRow | undefined = first; row !== undefined; row = rows.next().value) {
    terrain.push(readRow(row, terrain.length, labels));
    const count = row.cells.length;
    if (count !== width) {
      throw new MapError(`this row has ${cellCount(count)}, but the row on line ${first.line} has ${width}`, row.line);
    }
    checkMapSize(width, terrain.length, row.line);
  }
  const teleporters = labels.pair();
  const map = joinRows(terrain);
  return teleporters.length > 0 ? { ...map, teleporters } : map;
}
