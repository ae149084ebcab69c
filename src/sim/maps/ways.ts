import { distanceBetween } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import { GridNavigator } from '../../nav/grid-navigator.ts';
import { mineAt, squareAt, standingGround, WIDEST_UNIT } from './footprints.ts';
import { cellAt, cellsOf, groundForSquare, indexOfCell, UNREACHED, walkFrom } from './ground.ts';
import type { SkirmishMap } from './skirmish-map.ts';

/** A plug reaches this far each way, which closes any one gate. */
const PLUG_REACH = 8;

/** Whether the widest unit can go from the first start to every mine, and to the second start with any one gate shut. */
export function hasOpenWays(map: SkirmishMap): boolean {
  const lanes = groundForSquare(standingGround(map), WIDEST_UNIT);
  const [home, rival] = map.starts;
  const { steps } = walkFrom(lanes, squareAt(home));
  const isReached = (cell: number): boolean => steps[cell] !== UNREACHED;
  if (!map.mines.every((mine) => cellsOf(lanes, grownWithin(mineAt(mine), 1, lanes)).some(isReached))) return false;

  // A gate that every way passes is on the shortest one too.
  for (let cell = indexOfCell(lanes, rival); steps[cell] !== 0; ) {
    if (!isReached(cell)) return false;
    const at = cellAt(lanes, cell);
    if (steps[cell] % 3 === 0 && [home, rival].every((start) => distanceBetween(start, at) > 2 * PLUG_REACH)) {
      const blocked = lanes.blocked.slice();
      for (const plugged of cellsOf(lanes, grownWithin(squareAt(at), PLUG_REACH, lanes))) blocked[plugged] = 1;
      if (!new GridNavigator({ ...lanes, blocked }).isReachable(home, rival)) return false;
    }
    const nearer = steps[cell] - 1;
    cell = [cell - 1, cell + 1, cell - lanes.width, cell + lanes.width].find(
      (next) => steps[next] === nearer,
    ) as number;
  }
  return true;
}
