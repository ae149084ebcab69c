import { dsvFormat } from 'd3-dsv';
import { MAX_MAP_SIDE, MapError } from '../grid-map.ts';
import { linesOf } from './lines.ts';

/** No tile holds one of these. The tab comes last because it also pads cells. */
const SEPARATORS: readonly string[] = [',', ';', '|', '\t'];
const SEPARATOR_LINE = /^"?sep=[\s",;|]*$/i;
/** Room for the widest map with quotes and padding. Splitting a longer line would only fill the memory. */
const LONGEST_LINE: number = MAX_MAP_SIDE * 32;

export interface CsvRow {
  /** Untrimmed, and without the empty ones at the end. */
  cells: string[];
  line: number;
  hasBrokenQuotes: boolean;
}

/** The rows that are not empty. No tile spans lines, so each line is a row and its number is always the true one. */
export function* csvRowsOf(file: string): Generator<CsvRow, undefined> {
  let isFirst = true;
  for (const { text, number: line } of linesOf(file)) {
    if (text.length > LONGEST_LINE) {
      throw new MapError(`this line is too long for a map; the limit is ${MAX_MAP_SIDE} cells a side`, line);
    }
    if (isFirst && SEPARATOR_LINE.test(text)) continue;
    const row = text.includes(' ') ? text.replace(/ +/g, ' ').replace(/ ?" ?/g, '"') : text;
    const separator = SEPARATORS.find((candidate) => row.includes(candidate)) ?? ',';
    const [cells] = dsvFormat(separator).parseRows(row);
    while (cells.at(-1)?.trim() === '') cells.pop();
    const hasBrokenQuotes = row.includes('"') && hasUnclosedCell(row, separator);
    if (cells.length === 0 && !hasBrokenQuotes) continue;
    isFirst = false;
    yield { cells, line, hasBrokenQuotes };
  }
}

/** The library lets a quote close anywhere or nowhere, and would read `"T"1` as `T`. */
function hasUnclosedCell(row: string, separator: string): boolean {
  return new RegExp(`(?:^|[${separator}])"(?![^"]*"(?:[${separator}]|$))`).test(row);
}
