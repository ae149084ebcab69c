import * as v from 'valibot';
import type { Cell } from '../../nav/geometry.ts';
import { checkMapSize, type GridMap, MapError } from '../../nav/grid-map.ts';
import { checkText } from '../../nav/maps/check-text.ts';
import { textRows } from '../../nav/maps/format-map.ts';
import { cellCount, excerpt } from '../../nav/maps/wording.ts';
import { checkSkirmishMap } from './check.ts';
import { indexOfCell } from './ground.ts';
import type { SkirmishMap } from './skirmish-map.ts';

const FORMAT = 'marchland-skirmish-map';
const VERSION = 1;
/** In characters. The rows of the largest map take about half of this. */
export const LONGEST_MAP_FILE: number = 32_000_000;

const [GROUND, CLIFF, TREE] = '.#T';
const UNKNOWN_TILE = /[^.#T]/u;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cells = v.array(v.strictTuple([whole, whole]));
const headerSchema = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const fileSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  name: v.string(),
  about: v.optional(v.string(), ''),
  starts: cells,
  mines: cells,
  boulders: v.optional(v.array(v.strictTuple([v.number(), v.number(), v.number()])), []),
  teleporters: v.optional(v.array(v.strictTuple([whole, whole, whole, whole]))),
  costs: v.optional(v.array(v.strictTuple([whole, whole, whole, v.number()]))),
  rows: v.array(v.string()),
});
type MapFile = v.InferOutput<typeof fileSchema>;
type CostRun = [x: number, y: number, length: number, cost: number];

function checkFileLength(text: string): void {
  if (text.length > LONGEST_MAP_FILE)
    throw new MapError(`the file has ${text.length} characters, and the limit is ${LONGEST_MAP_FILE}`);
}

function costRunsOf({ width }: GridMap, costs: Float64Array): CostRun[] {
  const runs: CostRun[] = [];
  costs.forEach((cost, cell) => {
    if (cost === 1) return;
    if (cell % width > 0 && costs[cell - 1] === cost) runs[runs.length - 1][2]++;
    else runs.push([cell % width, Math.floor(cell / width), 1, cost]);
  });
  return runs;
}

/** One entry of a list to a line, so that an edit makes a small difference. */
function formatValue(value: unknown): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const entries = value.map((entry) => (Array.isArray(entry) ? `[${entry.join(', ')}]` : JSON.stringify(entry)));
  return entries.length < 2 ? `[${entries}]` : `[\n    ${entries.join(',\n    ')}\n  ]`;
}

function rowsOf({ grid, trees }: SkirmishMap): string[] {
  const tiles = grid.blocked.map((wall) => (wall ? CLIFF : GROUND).charCodeAt(0));
  for (const tree of trees) tiles[indexOfCell(grid, tree)] = TREE.charCodeAt(0);
  return textRows(tiles, grid.width);
}

/** @internal The JSON of a map's file. Reading it gives the same map, with its trees in reading order. */
export function skirmishMapToJson(map: SkirmishMap): MapFile {
  checkSkirmishMap(map);
  const { grid } = map;
  return {
    format: FORMAT,
    version: VERSION,
    name: map.name,
    about: map.about,
    starts: map.starts.map(({ x, y }) => [x, y]),
    mines: map.mines.map(({ x, y }) => [x, y]),
    boulders: map.boulders.map(({ x, y, radius }) => [x, y, radius]),
    ...(grid.teleporters && { teleporters: grid.teleporters.map(({ from, to }) => [from.x, from.y, to.x, to.y]) }),
    ...(grid.costs && { costs: costRunsOf(grid, grid.costs) }),
    rows: rowsOf(map),
  };
}

/** The text of a map's file. */
export function formatSkirmishMap(map: SkirmishMap): string {
  const fields = Object.entries(skirmishMapToJson(map)).map(([key, value]) => `  "${key}": ${formatValue(value)}`);
  const text = `{\n${fields.join(',\n')}\n}\n`;
  checkFileLength(text);
  return text;
}

function readRows(rows: readonly string[]): { grid: GridMap; trees: Cell[] } {
  const width = rows[0]?.length ?? 0;
  checkMapSize(width, rows.length);
  const blocked = new Uint8Array(width * rows.length);
  const trees: Cell[] = [];
  rows.forEach((row, y) => {
    const unknown = UNKNOWN_TILE.exec(row);
    if (unknown)
      throw new MapError(`unknown tile ${excerpt(unknown[0])} at (${unknown.index}, ${y}); the tiles are . # and T`);
    if (row.length !== width) throw new MapError(`rows[${y}] has ${cellCount(row.length)}, but rows[0] has ${width}`);
    for (let x = 0; x < width; x++) {
      if (row[x] === CLIFF) blocked[y * width + x] = 1;
      else if (row[x] === TREE) trees.push({ x, y });
    }
  });
  return { grid: { width, height: rows.length, blocked }, trees };
}

function readCosts({ width, height }: GridMap, runs: readonly CostRun[]): Float64Array {
  const costs = new Float64Array(width * height).fill(1);
  let end = 0;
  for (const [x, y, length, cost] of runs) {
    if (x + length > width || y >= height) throw new MapError(`the run of costs at (${x}, ${y}) leaves the map`);
    if (y * width + x < end) throw new MapError(`the run of costs at (${x}, ${y}) starts before the last one ends`);
    end = y * width + x + length;
    costs.fill(cost, end - length, end);
  }
  return costs;
}

function describeFault(issue: v.BaseIssue<unknown>): string {
  const field = excerpt(v.getDotPath(issue) ?? '');
  if (issue.expected === 'never') return `${field} does not belong in a map`;
  if (issue.input === undefined) return `${field} is missing`;
  const found = typeof issue.input === 'string' ? `the text ${excerpt(issue.input)}` : issue.received;
  return `${field} is ${found}; expected ${issue.expected ?? 'a whole number'}`;
}

/** Makes a map from the parsed JSON of its file. */
export function skirmishMapFromJson(json: unknown): SkirmishMap {
  if (!v.is(headerSchema, json)) throw new MapError(`this is JSON, but not a map: its "format" is not "${FORMAT}"`);
  if (typeof json.version === 'number' && json.version > VERSION)
    throw new MapError(`this map has version ${json.version}, and needs a newer Marchland; this one reads ${VERSION}`);
  const parsed = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!parsed.success) throw new MapError(describeFault(parsed.issues[0]));

  const { name, about, starts, mines, boulders, teleporters, costs, rows } = parsed.output;
  const { grid, trees } = readRows(rows);
  const map = {
    name,
    about,
    grid: {
      ...grid,
      ...(costs && { costs: readCosts(grid, costs) }),
      ...(teleporters && {
        teleporters: teleporters.map(([x, y, toX, toY]) => ({ from: { x, y }, to: { x: toX, y: toY } })),
      }),
    },
    starts: starts.map(([x, y]) => ({ x, y })),
    mines: mines.map(([x, y]) => ({ x, y })),
    trees,
    boulders: boulders.map(([x, y, radius]) => ({ x, y, radius })),
  };
  checkSkirmishMap(map);
  return map;
}

/** Reads what `formatSkirmishMap` wrote, playable or not. Throws a `MapError` that names the cause. */
export function parseSkirmishMap(text: string): SkirmishMap {
  checkText(text, 'parseSkirmishMap');
  checkFileLength(text);
  let json: unknown;
  try {
    // Trimming also takes off a byte-order mark.
    json = JSON.parse(text.trim());
  } catch (error) {
    throw new MapError(`the file is damaged or cut short (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  return skirmishMapFromJson(json);
}
