import { distanceBetween } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import { GridNavigator } from '../../nav/grid-navigator.ts';
import { mineAt, squareAt, standingGround, WIDEST_UNIT } from './footprints.ts';
import { cellsOf, groundForSquare, indexOfCell, UNREACHED, walkFrom, wayBack } from './ground.ts';
import type { SkirmishMap } from './skirmish-map.ts';

/** A plug reaches this far each way, which closes any one gate. */
const PLUG_REACH = 8;

/** Whether grid searches would lead through a gap of one cell, which trees leave too little of for a unit. */
export function hasCracks(map: SkirmishMap): boolean {
  const ground = standingGround(map);
  const { width, blocked } = ground;
  const leadsThrough = (cell: number, along: number, across: number): boolean =>
    blocked[cell - along] === 0 &&
    blocked[cell + along] === 0 &&
    blocked[cell - across] !== 0 &&
    blocked[cell + across] !== 0;
  const { cells } = walkFrom(ground, squareAt(map.starts[0]));
  return cells.some((cell) => leadsThrough(cell, 1, width) || leadsThrough(cell, width, 1));
}

/** Whether the widest unit can go from the first start to every mine, and to the second start with any one gate shut. */
export function hasOpenWays(map: SkirmishMap): boolean {
  const lanes = groundForSquare(standingGround(map), WIDEST_UNIT);
  const [home, rival] = map.starts;
  const { steps } = walkFrom(lanes, squareAt(home));
  const isReached = (cell: number): boolean => steps[cell] !== UNREACHED;
  if (!map.mines.every((mine) => cellsOf(lanes, grownWithin(mineAt(mine), 1, lanes)).some(isReached))) return false;

  if (!isReached(indexOfCell(lanes, rival))) return false;

  // A gate that every way passes is on the shortest one too.
  return wayBack(lanes, steps, rival, home).every((at, step) => {
    if (step % 3 > 0 || [home, rival].some((start) => distanceBetween(start, at) <= 2 * PLUG_REACH)) return true;
    const blocked = lanes.blocked.slice();
    for (const cell of cellsOf(lanes, grownWithin(squareAt(at), PLUG_REACH, lanes))) blocked[cell] = 1;
    return new GridNavigator({ ...lanes, blocked }).isReachable(home, rival);
  });
}
