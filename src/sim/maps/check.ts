import { checkPoint, checkPositive, checkRect } from '../../nav/checks.ts';
import type { Disc, Point, Rect } from '../../nav/geometry.ts';
import { checkMap, MapError } from '../../nav/grid-map.ts';
import { cellsUnder, keepAt, mineAt, squareAt } from './footprints.ts';
import { cellsOf, indexOfCell } from './ground.ts';
import { MOST_PLAYERS, type SkirmishMap } from './skirmish-map.ts';

export const LONGEST_TEXT: number = 300;
export const MOST_BOULDERS: number = 10_000;
const MAX_BOULDER_RADIUS = 16;

const THINGS = ['ground', 'cliff', 'teleporter', 'keep', 'mine', 'tree', 'boulder'] as const;
type Thing = (typeof THINGS)[number];

/** Throws a `MapError` if something is off the grid or stands on something else. `findFlaws` judges the rest. */
export function checkSkirmishMap(map: SkirmishMap): void {
  try {
    checkMap(map?.grid);
    checkLists(map);
    withoutMisplaced(map, (error) => {
      throw error;
    });
  } catch (error) {
    throw error instanceof RangeError || error instanceof TypeError ? new MapError(error.message) : error;
  }
}

export function checkPlayerCount(players: number): void {
  if (!Number.isInteger(players) || players < 2 || players > MOST_PLAYERS)
    throw new RangeError(`a map is for 2 to ${MOST_PLAYERS} players, not ${players}`);
}

function checkLists(map: SkirmishMap): void {
  for (const field of ['name', 'about'] as const) {
    if (typeof map[field] !== 'string' || map[field].length > LONGEST_TEXT)
      throw new MapError(`"${field}" must be text of at most ${LONGEST_TEXT} characters`);
  }
  for (const field of ['starts', 'mines', 'trees', 'boulders'] as const)
    if (!Array.isArray(map[field])) throw new MapError(`"${field}" must be an array`);
  if (map.starts.length > MOST_PLAYERS)
    throw new MapError(`there are ${map.starts.length} starts, and the limit is ${MOST_PLAYERS}`);
  if (map.boulders.length > MOST_BOULDERS)
    throw new MapError(`there are ${map.boulders.length} boulders, and the limit is ${MOST_BOULDERS}`);
}

/** The map with what can stand where it is. `onFault` is told why each of the rest cannot. */
export function withoutMisplaced(map: SkirmishMap, onFault: (error: unknown) => void): SkirmishMap {
  const { grid, starts, mines, trees, boulders } = map;
  const taken = grid.blocked.map((wall) => THINGS.indexOf(wall ? 'cliff' : 'ground'));
  const checkFree = (thing: Thing, { x, y }: Point, cell: number): void => {
    if (taken[cell] !== 0) throw new MapError(`the ${thing} at (${x}, ${y}) overlaps a ${THINGS[taken[cell]]}`);
  };
  const take = (thing: Thing, rect: Rect): void => {
    checkRect(rect, grid, `the ${thing}`);
    const cells = cellsOf(grid, rect);
    for (const cell of cells) checkFree(thing, rect, cell);
    for (const cell of cells) taken[cell] = THINGS.indexOf(thing);
  };
  const lay = (boulder: Disc): void => {
    checkPoint(boulder, grid, 'the boulder');
    checkPositive(boulder.radius, 'the radius of a boulder');
    if (boulder.radius > MAX_BOULDER_RADIUS)
      throw new MapError(`a boulder has a radius of ${boulder.radius}, and the limit is ${MAX_BOULDER_RADIUS}`);
    // It may lean on a cliff or on another boulder.
    for (const cell of cellsUnder(grid, boulder)) if (grid.blocked[cell] === 0) checkFree('boulder', boulder, cell);
  };
  const placed = <Place>(places: Place[], put: (place: Place) => void): Place[] =>
    places.filter((place) => {
      try {
        put(place);
        return true;
      } catch (error) {
        onFault(error);
        return false;
      }
    });
  for (const { from, to } of grid.teleporters ?? [])
    for (const end of [from, to]) taken[indexOfCell(grid, end)] = THINGS.indexOf('teleporter');
  return {
    ...map,
    starts: placed(starts, (start) => take('keep', keepAt(start))),
    mines: placed(mines, (mine) => take('mine', mineAt(mine))),
    trees: placed(trees, (tree) => take('tree', squareAt(tree))),
    boulders: placed(boulders, lay),
  };
}
