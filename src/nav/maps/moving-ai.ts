import { checkMapSize, type GridMap, MapError } from '../grid-map.ts';
import { type Line, linesOf } from './lines.ts';
import { cellCount, excerpt } from './wording.ts';

const GROUND = 0;
const WALL = 1;
const UNKNOWN = 2;
const TILE_KINDS: Uint8Array = new Uint8Array(128).fill(UNKNOWN);
for (const tile of '.GSgs') TILE_KINDS[tile.charCodeAt(0)] = GROUND;
for (const tile of '@OTWotw') TILE_KINDS[tile.charCodeAt(0)] = WALL;

const SIZE_LINE = /^(height|width)\b[\s:=]*(.*)$/is;
const MAP_LINE = /^map$/i;
const TYPE_LINE = /^type[\s:=]+octile$/i;
const LONGEST_HEADER = 100;

interface Header {
  width: number;
  height: number;
  /** The number of the line that says "map". */
  end: number;
}

/** A CSV map's title may start with "Type" or "Width", so one such word is not enough. */
export function isMovingAi(file: string): boolean {
  let hasSize = false;
  let count = 0;
  for (const { text } of linesOf(file)) {
    const line = text.trimStart();
    if (TYPE_LINE.test(line) || (hasSize && MAP_LINE.test(line))) return true;
    hasSize ||= SIZE_LINE.test(line);
    if (++count === LONGEST_HEADER) break;
  }
  return false;
}

/** Lines that are not a size or "map" (the type, a title, a comment) carry nothing that we need. */
function readHeader(lines: Iterator<Line, undefined>): Header {
  const size = new Map<string, number>();
  let sizeLine = 1;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const { text, number } = next.value;
    const line = text.trimStart();
    const [, word, value] = SIZE_LINE.exec(line) ?? [];
    if (word !== undefined) {
      sizeLine = number;
      const name = word.toLowerCase();
      if (!/^\d+$/.test(value))
        throw new MapError(`the ${name} must be a whole number, not ${excerpt(value)}`, sizeLine);
      if (size.has(name)) throw new MapError(`the ${name} is given twice`, sizeLine);
      size.set(name, Number(value));
    } else if (MAP_LINE.test(line)) {
      const width = size.get('width');
      const height = size.get('height');
      if (height === undefined || width === undefined) {
        throw new MapError(`"${height === undefined ? 'height' : 'width'}" must come before "map"`, number);
      }
      checkMapSize(width, height, sizeLine);
      return { width, height, end: number };
    }
  }
  throw new MapError('a line that says "map" must follow the height and the width', sizeLine + 1);
}

function readRow(row: string, into: Uint8Array, line: number): void {
  for (let x = 0; x < row.length; x++) {
    const kind = TILE_KINDS[row.charCodeAt(x)] ?? UNKNOWN;
    if (kind === UNKNOWN) {
      throw new MapError(
        `unknown tile ${excerpt(row[x])} in column ${x + 1}; ground is . G S and walls are @ O T W`,
        line,
      );
    }
    into[x] = kind;
  }
  if (row.length !== into.length)
    throw new MapError(`this row has ${cellCount(row.length)}, but the width is ${into.length}`, line);
}

export function parseMovingAi(file: string): GridMap {
  const lines = linesOf(file);
  const { width, height, end } = readHeader(lines);
  const blocked = new Uint8Array(width * height);
  let y = 0;
  let lastLine = end;
  for (const { text, number } of lines) {
    lastLine = number;
    if (y === height) throw new MapError(`there are more rows than the height of ${height}`, lastLine);
    readRow(text.trimStart(), blocked.subarray(y * width, ++y * width), lastLine);
  }
  if (y < height) throw new MapError(`the file ends after ${y} of ${height} rows`, lastLine);
  return { width, height, blocked };
}
