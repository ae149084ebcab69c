export const NOISE_SIDE: number = 256;

/** Lattice points across the tile in each channel's coarsest octave. */
const BASE_PERIODS: readonly number[] = [4, 8, 16, 32];
const OCTAVES: number = 3;

/** RGBA value noise that tiles, each channel finer than the last. Reading it is far cheaper than computing it a pixel. */
export function paintNoise(random: () => number): Uint8Array {
  const sum = new Float32Array(NOISE_SIDE * NOISE_SIDE * 4).fill(128);
  BASE_PERIODS.forEach((base, channel) => {
    for (let octave = 0; octave < OCTAVES; octave++) {
      const period = base << octave;
      const lattice = Float32Array.from({ length: period * period }, () => (random() - 0.5) * (144 >> octave));
      for (let i = 0; i < NOISE_SIDE * NOISE_SIDE; i++) {
        const x = ((i % NOISE_SIDE) * period) / NOISE_SIDE;
        const y = (Math.floor(i / NOISE_SIDE) * period) / NOISE_SIDE;
        sum[i * 4 + channel] += sample(lattice, period, x, y);
      }
    }
  });
  return new Uint8Array(sum);
}

function sample(lattice: Float32Array, period: number, x: number, y: number): number {
  const left = Math.floor(x);
  const right = (left + 1) % period;
  const top = Math.floor(y) * period;
  const bottom = (top + period) % lattice.length;
  const upper = ease(lattice[top + left], lattice[top + right], x % 1);
  return ease(upper, ease(lattice[bottom + left], lattice[bottom + right], x % 1), y % 1);
}

function ease(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}
