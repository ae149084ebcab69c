import { strToU8 } from 'fflate';
import { bytesOf, sectionsOf } from './sections.ts';
import type { World } from './world.ts';

/** Two 32-bit multiply-and-shift lanes, a word at a time: quick enough to run on every tick. It is no signature. */
class Hasher {
  private readonly lanes: Int32Array = Int32Array.of(0x6d61_7263, 0x686c_616e);

  add(bytes: Uint8Array): void {
    const whole = bytes.length >> 2;
    this.addWords(new Int32Array(bytes.buffer, bytes.byteOffset, whole));
    this.addWords(Int32Array.of(bytes.length, ...bytes.subarray(whole * 4)));
  }

  digest(): string {
    return Array.from(this.lanes, (lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private addWords(words: Int32Array): void {
    let first = this.lanes[0];
    let second = this.lanes[1];
    for (let i = 0; i < words.length; i++) {
      first = Math.imul(first ^ words[i], 0x2c1b_3c6d);
      first ^= first >>> 15;
      second = Math.imul((second + words[i]) | 0, 0x297a_2d39);
      second ^= second >>> 13;
    }
    this.lanes[0] = first;
    this.lanes[1] = second;
  }
}

export function hashWorld(world: World): string {
  const hasher = new Hasher();
  hasher.add(strToU8(JSON.stringify(world.looseState())));
  for (const [, values] of sectionsOf(world)) hasher.add(bytesOf(values));
  return hasher.digest();
}
