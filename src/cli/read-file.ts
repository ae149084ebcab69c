import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { MAX_MAP_CELLS } from '../nav/index.ts';

/** Room for the largest legal map as CSV with every cell quoted and padded. */
const MOST_BYTES: number = MAX_MAP_CELLS * 8;

async function readText(path: string): Promise<string> {
  // A stream can stop at the limit, where a pipe has no size to check beforehand.
  const bytes = Buffer.concat(await createReadStream(path, { end: MOST_BYTES, highWaterMark: 2 ** 20 }).toArray());
  if (bytes.length > MOST_BYTES) throw new Error(`the file is past the limit of ${MOST_BYTES / 2 ** 20} MB`);
  return bytes.toString('utf8');
}

/** Reads and parses a file. Any error starts with the file's name. */
export async function readFileAs<T>(path: string, parse: (text: string) => T): Promise<T> {
  try {
    return parse(await readText(path));
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause: error });
  }
}
