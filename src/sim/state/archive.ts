import { Inflate, Unzip, type UnzipFileInfo, UnzipInflate, unzipSync, type Zippable, zipSync } from 'fflate';

/** More than the largest map with terrain costs and the most units can need. */
export const MOST_UNPACKED_BYTES: number = 1 << 29;
const MOST_ENTRIES = 2000;
/** Deflate can do no better, so an entry that claims more is damaged, and is refused before its memory is set aside. */
const BEST_RATIO = 1032;
/** Packed bytes are read this many at a time, so that an entry larger than it claims is caught early. */
const SLICE_BYTES: number = 1 << 16;
const LONGEST_CAUSE = 240;
/** A fixed date keeps the clock out, so that equal states give equal bytes. */
const ZIP_DATE = '2000-01-01T12:00:00';

export function pack(entries: Zippable): Uint8Array {
  return zipSync(entries, { mtime: ZIP_DATE, level: 0 });
}

/** For a message that may quote a file. */
export function oneLine(text: string): string {
  return text.slice(0, LONGEST_CAUSE).replace(/\s+/g, ' ');
}

/** Why a file was refused. A TypeError is the code tripping over it, which tells a player nothing. */
export function causeOf(error: unknown): string {
  return error instanceof TypeError ? 'it is damaged' : oneLine((error as Error).message);
}

/** Takes exactly as many bytes as were announced. */
class Vessel {
  private readonly bytes: Uint8Array;
  private end: number = 0;

  constructor(size: number, packedSize: number) {
    if (size > BEST_RATIO * packedSize) throw new Error('it claims more than it can hold');
    this.bytes = new Uint8Array(size);
  }

  /** Throws if they do not fit. */
  add(chunk: Uint8Array): void {
    this.bytes.set(chunk, this.end);
    this.end += chunk.length;
  }

  whole(): Uint8Array {
    if (this.end < this.bytes.length) throw new Error('it holds less than it claims');
    return this.bytes;
  }
}

function feed(stream: Inflate | Unzip, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
}

/** Throws unless they unpack to `size` bytes. */
export function inflateTo(size: number, packed: Uint8Array): Uint8Array {
  const vessel = new Vessel(size, packed.length);
  feed(new Inflate((chunk) => vessel.add(chunk)), packed);
  return vessel.whole();
}

/** A zip's own list of its entries, without unpacking any. */
function listOf(bytes: Uint8Array): UnzipFileInfo[] {
  const list: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter: (entry) => {
      if (list.push(entry) > MOST_ENTRIES) throw new Error('it has too many entries');
      return false;
    },
  });
  return list;
}

function extract(bytes: Uint8Array, list: readonly UnzipFileInfo[]): Record<string, Uint8Array> {
  const vessels = new Map(list.map(({ name, size, originalSize }) => [name, new Vessel(originalSize, size)]));
  const unzip = new Unzip((file) => {
    const vessel = vessels.get(file.name);
    if (vessel === undefined) return;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      vessel.add(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  feed(unzip, bytes);
  return Object.fromEntries([...vessels].map(([name, vessel]) => [name, vessel.whole()]));
}

export function isSaveFile(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** `wanted` names the only entries to unpack. */
export function unpack(bytes: Uint8Array, wanted?: readonly string[]): Record<string, Uint8Array> {
  if (!isSaveFile(bytes)) throw new Error('it is not a Marchland save');
  try {
    const list = listOf(bytes);
    if (list.reduce((sum, { originalSize }) => sum + originalSize, 0) <= MOST_UNPACKED_BYTES)
      return extract(
        bytes,
        list.filter(({ name }) => wanted?.includes(name) ?? true),
      );
  } catch (cause) {
    throw new Error('it is damaged or cut short', { cause });
  }
  throw new RangeError(`it unpacks to more than ${MOST_UNPACKED_BYTES >> 20} MB`);
}
