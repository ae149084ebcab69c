import type { GridMap, Point } from '../../nav/index.ts';
import { largestRegion } from '../../sim/maps/ground.ts';

export interface MusterGround extends Point {
  /** Every cell fewer than this many steps away, diagonal ones included, is ground. */
  room: number;
  /** How many cells can be walked to from here. */
  area: number;
}

/** The first place in the largest stretch of ground with `wantedRoom`, or failing that its roomiest place. */
export function findMusterGround(map: GridMap, wantedRoom: number): MusterGround | undefined {
  const { width, height } = map;
  const region = largestRegion(map);
  if (region.length === 0) return undefined;

  // The side of the largest free square whose bottom right corner is each cell.
  const side = new Uint8Array(width * height);
  for (const cell of region) side[cell] = 1;
  const wantedSide = wantedRoom * 2 - 1;
  let best = region[0];
  for (let cell = width; cell < side.length && side[best] < wantedSide; cell++) {
    if (side[cell] === 0 || cell % width === 0) continue;
    side[cell] = 1 + Math.min(side[cell - 1], side[cell - width], side[cell - width - 1]);
    if (side[cell] > side[best]) best = cell;
  }
  const room = Math.ceil(side[best] / 2);
  return { x: (best % width) - room + 1.5, y: Math.floor(best / width) - room + 1.5, room, area: region.length };
}
