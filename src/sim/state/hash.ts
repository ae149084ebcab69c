import { strToU8 } from 'fflate';

/** Four 32-bit multiply-and-shift lanes that take words in turn, so that the processor overlaps them. It is no signature. */
class Hasher {
  private readonly lanes: Int32Array = Int32Array.of(0x6d61_7263, 0x686c_616e, 0x6420_7374, 0x6174_6521);
  private readonly rest: Uint8Array = new Uint8Array(32);
  private readonly restWords: Int32Array = new Int32Array(this.rest.buffer);

  add(bytes: Uint8Array): void {
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : bytes.slice();
    const whole = aligned.length & ~15;
    this.addWords(new Int32Array(aligned.buffer, aligned.byteOffset, whole >> 2));
    this.rest.fill(0);
    for (let i = whole; i < aligned.length; i++) this.rest[i - whole] = aligned[i];
    this.restWords[4] = aligned.length;
    this.addWords(this.restWords);
  }

  addName(name: string): void {
    for (let i = 0; i < name.length; i++) this.lanes[0] = Math.imul(this.lanes[0] ^ name.charCodeAt(i), 0x2c1b_3c6d);
  }

  digest(): string {
    const [a, b, c, d] = this.lanes;
    const halves = [Math.imul(a, 0x297a_2d39) ^ c, Math.imul(b, 0x297a_2d39) ^ d];
    return halves.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private addWords(words: Int32Array): void {
    const { lanes } = this;
    let a = lanes[0];
    let b = lanes[1];
    let c = lanes[2];
    let d = lanes[3];
    for (let i = 0; i < words.length; i += 4) {
      a = Math.imul(a ^ (a >>> 15) ^ words[i], 0x2c1b_3c6d);
      b = Math.imul(b ^ (b >>> 15) ^ words[i + 1], 0x2c1b_3c6d);
      c = Math.imul(c ^ (c >>> 15) ^ words[i + 2], 0x2c1b_3c6d);
      d = Math.imul(d ^ (d >>> 15) ^ words[i + 3], 0x2c1b_3c6d);
    }
    lanes[0] = a;
    lanes[1] = b;
    lanes[2] = c;
    lanes[3] = d;
  }
}

/** Saves carry this as their checksum, so changing it changes their format. */
export function hashEntries(entries: Iterable<[name: string, bytes: Uint8Array]>): string {
  const hasher = new Hasher();
  for (const [name, bytes] of entries) {
    hasher.addName(name);
    hasher.add(bytes);
  }
  return hasher.digest();
}

export function hashJson(json: string): string {
  return hashEntries([['', strToU8(json)]]);
}
