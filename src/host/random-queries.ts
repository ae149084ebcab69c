import seedrandom from 'seedrandom';
import { type Cell, createNavigator, type GridMap, MapError } from '../nav/index.ts';
import type { ComparisonQuery } from './comparison.ts';

/** Few enough that a map of closed cells still gets its queries at once. */
const MOST_TRIES: number = 20;

function groundCellsOf({ blocked }: GridMap): Uint32Array {
  const cells = new Uint32Array(blocked.length);
  let count = 0;
  for (let i = 0; i < blocked.length; i++) if (blocked[i] === 0) cells[count++] = i;
  return cells.subarray(0, count);
}

/** Pairs of ground cells, connected wherever such a pair is easy to find. The same seed gives the same pairs. */
export function randomQueries(map: GridMap, count: number, seed: string): ComparisonQuery[] {
  const ground = groundCellsOf(map);
  if (ground.length === 0) throw new MapError('the map has no ground to stand on');
  const navigator = createNavigator(map);
  const random = seedrandom.xor128(seed);
  const pick = (): Cell => {
    const cell = ground[Math.floor(random.double() * ground.length)];
    return { x: cell % map.width, y: Math.floor(cell / map.width) };
  };
  return Array.from({ length: count }, () => {
    for (let tries = 1; ; tries++) {
      const [from, to] = [pick(), pick()];
      if (tries === MOST_TRIES || navigator.isReachable(from, to)) return { from, to };
    }
  });
}
