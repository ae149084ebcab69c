import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { MAX_MAP_CELLS } from '../nav/index.ts';
import { reasonFor } from './terminal.ts';

/** Room for the largest legal map as CSV with every cell quoted and padded. */
const MOST_BYTES: number = MAX_MAP_CELLS * 8;

async function readBytes(path: string, most: number): Promise<Buffer> {
  // A stream can stop at the limit, where a pipe has no size to check beforehand.
  const isTooLarge = (await stat(path)).size > most;
  const bytes = Buffer.concat(
    isTooLarge ? [] : await createReadStream(path, { end: most, highWaterMark: 2 ** 20 }).toArray(),
  );
  if (isTooLarge || bytes.length > most) throw new Error(`the file is past the limit of ${most / 2 ** 20} MB`);
  return bytes;
}

/** Any error that the job throws starts with the file's name. */
export async function withFile<T>(path: string, job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    throw new Error(`${path}: ${reasonFor(error)}`, { cause: error });
  }
}

export function readBytesAs<T>(path: string, most: number, parse: (bytes: Buffer) => T): Promise<T> {
  return withFile(path, async () => parse(await readBytes(path, most)));
}

export function readFileAs<T>(path: string, parse: (text: string) => T): Promise<T> {
  return readBytesAs(path, MOST_BYTES, (bytes) => parse(bytes.toString('utf8')));
}
