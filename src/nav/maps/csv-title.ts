import type { CsvRow } from './csv-rows.ts';

export const TILE: RegExp = /^(?:[WEST]|[TIO]\d{1,6})$/i;
const ANY_TILE = /[TIO]\d+|[WEST]/gi;
const SHORTEST_WORD = 3;

export function holdsATile({ cells }: CsvRow): boolean {
  return cells.some((cell) => TILE.test(cell.trim()));
}

/** `WWEW` or `w w e w`, with one typo at most. A word such as "West" has letters of both cases. */
function lacksSeparators(texts: readonly string[], width: number): boolean {
  const letters = texts.join('').replace(/\W/g, '');
  const isOneCase = letters === letters.toUpperCase() || letters === letters.toLowerCase();
  const tiles = letters.match(ANY_TILE)?.length ?? 0;
  const typos = letters.replace(ANY_TILE, '').length;
  return isOneCase && typos <= 1 && tiles + typos === width;
}

/** Whether a row with no tile in it, above a map this wide, cannot be a row of the map that was mistyped. */
export function isTitle({ cells }: CsvRow, width: number): boolean {
  const texts = cells.map((cell) => cell.trim()).filter((text) => text !== '');
  if (lacksSeparators(texts, width)) return false;
  const words = new Set(texts.filter((text) => text.length >= SHORTEST_WORD && /[^WESTIO\d]/i.test(text)));
  return texts.length < width ? texts.length === 1 || words.size > 0 : words.size === texts.length;
}
