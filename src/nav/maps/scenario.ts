import type { Cell } from '../geometry.ts';
import { type GridMap, MapError } from '../grid-map.ts';
import { checkText } from './check-text.ts';
import { type Line, linesOf } from './lines.ts';
import { excerpt } from './wording.ts';

const VERSION_LINE = /^\s*version\s+(\S+)$/i;
const WHOLE_FIELDS: readonly string[] = ['map width', 'map height', 'start x', 'start y', 'goal x', 'goal y'];
/** The bucket, the map's name and the length are the others. */
const FIELD_COUNT = 9;
const DECIMAL = /^\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;

/** One line of a Moving AI query file. */
export interface ScenarioQuery {
  from: Cell;
  to: Cell;
  /** Of the shortest path in eight directions, as published. Some files round it to two decimals. */
  length: number;
  /** Queries of about the same length share a bucket. */
  bucket: number;
  mapName: string;
  mapWidth: number;
  mapHeight: number;
  /** Counted from 1. */
  line: number;
}

function wholeNumber(field: string, name: string, line: number): number {
  if (!/^\d{1,9}$/.test(field)) throw new MapError(`the ${name} must be a whole number, not ${excerpt(field)}`, line);
  return Number(field);
}

function readQuery({ text, number: line }: Line): ScenarioQuery {
  const fields = text.trimStart().split(/\s+/);
  if (fields.length < FIELD_COUNT) {
    throw new MapError(
      `a query has ${FIELD_COUNT} fields (bucket, map, ${WHOLE_FIELDS.join(', ')}, length), not ${fields.length}`,
      line,
    );
  }
  // Numbers are taken from the end, because the map's name may hold spaces.
  const numbers = fields.splice(-WHOLE_FIELDS.length - 1);
  const bucket = wholeNumber(fields[0], 'bucket', line);
  if (fields.length > 2 && DECIMAL.test(fields[fields.length - 1])) {
    throw new MapError(`a query has ${FIELD_COUNT} fields, not ${fields.length + numbers.length}`, line);
  }
  const [mapWidth, mapHeight, x, y, goalX, goalY] = WHOLE_FIELDS.map((name, i) => wholeNumber(numbers[i], name, line));
  const lengthField = numbers[WHOLE_FIELDS.length];
  const length = Number(lengthField);
  if (!DECIMAL.test(lengthField) || length === Infinity) {
    throw new MapError(`the length must be a number such as 12.5, not ${excerpt(lengthField)}`, line);
  }
  const from = { x, y };
  const to = { x: goalX, y: goalY };
  for (const cell of [from, to]) {
    if (cell.x >= mapWidth || cell.y >= mapHeight) {
      throw new MapError(`(${cell.x}, ${cell.y}) is off a map of ${mapWidth} × ${mapHeight}`, line);
    }
  }
  return { from, to, length, bucket, mapName: fields.slice(1).join(' '), mapWidth, mapHeight, line };
}

/**
 * Reads a Moving AI `.scen` file. Given a map, it refuses queries that were made for another size.
 * Throws a `MapError` that names the line and the cause.
 */
export function parseScenario(text: string, map?: Pick<GridMap, 'width' | 'height'>): ScenarioQuery[] {
  checkText(text, 'parseScenario');
  const lines = linesOf(text);
  const header = lines.next().value as Line;
  const version = VERSION_LINE.exec(header.text)?.[1];
  if (version === undefined) throw new MapError('a query file starts with "version 1"', header.number);
  if (Number(version) !== 1) throw new MapError(`only version 1 can be read, not ${excerpt(version)}`, header.number);
  const queries: ScenarioQuery[] = [];
  for (const line of lines) {
    const query = readQuery(line);
    if (map !== undefined && (query.mapWidth !== map.width || query.mapHeight !== map.height)) {
      throw new MapError(
        `this query is for a map of ${query.mapWidth} × ${query.mapHeight}, but the map is ${map.width} × ${map.height}`,
        line.number,
      );
    }
    queries.push(query);
  }
  if (queries.length === 0) throw new MapError('no query follows the version', header.number);
  return queries;
}
