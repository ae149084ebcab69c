import { MapError } from '../grid-map.ts';

/** What every reader asks of its input. */
export function checkText(text: string, reader: string): void {
  if (typeof text !== 'string') throw new MapError(`${reader} takes the text of a file; decode the bytes first`);
  if (!/\S/.test(text)) throw new MapError('the file is empty', 1);
  if (text.slice(0, 100).includes('\0')) {
    throw new MapError('this is a binary or UTF-16 file; save it as UTF-8 text, such as "CSV UTF-8"', 1);
  }
}
