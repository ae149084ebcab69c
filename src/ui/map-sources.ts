import catalogue from '../../maps/sandbox.json';
import { MAX_MAP_CELLS } from '../nav/grid-map.ts';
import type { MapSource } from '../view/sandbox.ts';

const MAP_TEXTS: Record<string, () => Promise<string>> = import.meta.glob<string>('../../maps/*.map', {
  query: '?raw',
  import: 'default',
});

const MEGABYTE: number = 2 ** 20;
/** Room for the largest legal map as CSV with every cell in quotes. */
const MAX_FILE_BYTES: number = MAX_MAP_CELLS * 5;

export const BUNDLED_MAPS: readonly (MapSource & { about: string })[] = catalogue.map(({ file, ...entry }) => ({
  ...entry,
  read: MAP_TEXTS[`../../maps/${file}`],
}));

export function fileSource(file: File): MapSource {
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
