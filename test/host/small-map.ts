import type { SkirmishMap } from '../../src/sim/index.ts';

const [WIDTH, HEIGHT] = [72, 36];

/** Two bases on an open field, each with a mine and a wood at its back, just out of each other's sight. */
export function smallMap(): SkirmishMap {
  const wood = Array.from({ length: 4 * HEIGHT }, (_, i) => ({ x: i % 4, y: i >> 2 })).filter(
    ({ x, y }) => (x + y) % 2,
  );
  return {
    name: 'Small field',
    about: '',
    grid: { width: WIDTH, height: HEIGHT, blocked: new Uint8Array(WIDTH * HEIGHT) },
    starts: [
      { x: 9, y: 15 },
      { x: WIDTH - 15, y: 15 },
    ],
    mines: [
      { x: 10, y: 7 },
      { x: WIDTH - 13, y: 7 },
    ],
    trees: [...wood, ...wood.map(({ x, y }) => ({ x: WIDTH - 1 - x, y }))],
    boulders: [],
  };
}
