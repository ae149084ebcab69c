import { checkMapSize, type GridMap, MapError } from '../grid-map.ts';

const GROUND = 0;
const WALL = 1;
const UNKNOWN = 2;
const TILE_KINDS: Uint8Array = new Uint8Array(128).fill(UNKNOWN);
for (const tile of '.GSgs') TILE_KINDS[tile.charCodeAt(0)] = GROUND;
for (const tile of '@OTWotw') TILE_KINDS[tile.charCodeAt(0)] = WALL;

const SIZE_LINE = /^(height|width)\b[\s:=]*(.*)$/i;
const MAP_LINE = /^map$/i;

interface Header {
  width: number;
  height: number;
  /** The index of the line after "map". */
  end: number;
}

/** Lines that are not a size or "map" (the type, a title, a comment) carry nothing that we need. */
function readHeader(lines: readonly string[]): Header {
  const size = new Map<string, number>();
  let sizeLine = 1;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index].trim();
    const [, word, value] = SIZE_LINE.exec(line) ?? [];
    if (word !== undefined) {
      sizeLine = index + 1;
      const name = word.toLowerCase();
      if (!/^\d+$/.test(value))
        throw new MapError(`the ${name} must be a whole number, not "${value.slice(0, 20)}"`, sizeLine);
      if (size.has(name)) throw new MapError(`the ${name} is given twice`, sizeLine);
      size.set(name, Number(value));
    } else if (MAP_LINE.test(line)) {
      const width = size.get('width');
      const height = size.get('height');
      if (height === undefined || width === undefined) {
        throw new MapError(`"${height === undefined ? 'height' : 'width'}" must come before "map"`, index + 1);
      }
      checkMapSize(width, height, sizeLine);
      return { width, height, end: index + 1 };
    }
  }
  throw new MapError('a line that says "map" must follow the height and the width', sizeLine + 1);
}

function readRow(row: string, into: Uint8Array, line: number): void {
  for (let x = 0; x < row.length; x++) {
    const kind = TILE_KINDS[row.charCodeAt(x)] ?? UNKNOWN;
    if (kind === UNKNOWN) {
      throw new MapError(
        `unknown tile ${JSON.stringify(row[x])} in column ${x + 1}; ground is . G S and walls are @ O T W`,
        line,
      );
    }
    into[x] = kind;
  }
  if (row.length !== into.length)
    throw new MapError(`this row has ${row.length} cells, but the width is ${into.length}`, line);
}

export function parseMovingAi(text: string): GridMap {
  const lines = text.split(/\r\n|\r|\n/);
  const { width, height, end } = readHeader(lines);
  const blocked = new Uint8Array(width * height);
  let y = 0;
  let lastLine = end;
  for (let index = end; index < lines.length; index++) {
    const row = lines[index].trim();
    if (row === '') continue;
    lastLine = index + 1;
    if (y === height) throw new MapError(`there are more rows than the height of ${height}`, lastLine);
    readRow(row, blocked.subarray(y * width, ++y * width), lastLine);
  }
  if (y < height) throw new MapError(`the file ends after ${y} of ${height} rows`, lastLine);
  return { width, height, blocked };
}
