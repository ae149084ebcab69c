import { MAX_MAP_CELLS } from '../nav/grid-map.ts';

const MEGABYTE: number = 2 ** 20;
/** Room for the largest legal map as CSV with every cell in quotes. */
const MAX_FILE_BYTES: number = MAX_MAP_CELLS * 5;

export interface MapFile {
  name: string;
  read(): Promise<string>;
}

export function mapFile(file: File): MapFile {
  let text: Promise<string> | undefined;
  return {
    name: file.name,
    async read(): Promise<string> {
      if (file.size > MAX_FILE_BYTES) {
        const size = Math.ceil(file.size / MEGABYTE);
        throw new Error(`It is ${size} MB, and a map file can be at most ${MAX_FILE_BYTES / MEGABYTE} MB.`);
      }
      // Kept for a restart, because a file that has changed on disk can no longer be read.
      text ??= file.text();
      return text;
    },
  };
}
