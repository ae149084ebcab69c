import { unzipSync, type Zippable, zipSync } from 'fflate';

/** More than the largest map with terrain costs and the most units can need. */
export const MOST_UNPACKED_BYTES: number = 1 << 29;
const MOST_ENTRIES = 2000;
/** Deflate can do no better, so an entry that claims more is damaged, and is refused before its memory is set aside. */
const BEST_RATIO = 1032;
/** A fixed date keeps the clock out, so that equal states give equal bytes. */
const ZIP_DATE = '2000-01-01T12:00:00';

export function pack(entries: Zippable): Uint8Array {
  return zipSync(entries, { mtime: ZIP_DATE, level: 0 });
}

/** `wanted` names the only entries to unpack. */
export function unpack(bytes: Uint8Array, wanted?: readonly string[]): Record<string, Uint8Array> {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw new Error('it is not a Marchland save');
  let unpacked = 0;
  let entries = 0;
  try {
    return unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        unpacked += originalSize;
        if (unpacked > MOST_UNPACKED_BYTES)
          throw new RangeError(`it unpacks to more than ${MOST_UNPACKED_BYTES >> 20} MB`);
        if (++entries > MOST_ENTRIES || size > bytes.length || originalSize > BEST_RATIO * size) throw new Error(name);
        return wanted?.includes(name) ?? true;
      },
    });
  } catch (cause) {
    throw unpacked > MOST_UNPACKED_BYTES ? cause : new Error('it is damaged or cut short', { cause });
  }
}
