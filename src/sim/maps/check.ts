import { checkPoint, checkPositive, checkRect } from '../../nav/checks.ts';
import type { Point, Rect } from '../../nav/geometry.ts';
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
    checkPlaces(map);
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

function checkPlaces({ grid, starts, mines, trees, boulders }: SkirmishMap): void {
  const taken = grid.blocked.map((wall) => THINGS.indexOf(wall ? 'cliff' : 'ground'));
  const checkFree = (thing: Thing, { x, y }: Point, cell: number): void => {
    if (taken[cell] !== 0) throw new MapError(`the ${thing} at (${x}, ${y}) overlaps a ${THINGS[taken[cell]]}`);
  };
  const take = (thing: Thing, rect: Rect): void => {
    checkRect(rect, grid, `the ${thing}`);
    for (const cell of cellsOf(grid, rect)) {
      checkFree(thing, rect, cell);
      taken[cell] = THINGS.indexOf(thing);
    }
  };
  for (const { from, to } of grid.teleporters ?? [])
    for (const end of [from, to]) taken[indexOfCell(grid, end)] = THINGS.indexOf('teleporter');
  for (const start of starts) take('keep', keepAt(start));
  for (const mine of mines) take('mine', mineAt(mine));
  for (const tree of trees) take('tree', squareAt(tree));
  for (const boulder of boulders) {
    checkPoint(boulder, grid, 'the boulder');
    checkPositive(boulder.radius, 'the radius of a boulder');
    if (boulder.radius > MAX_BOULDER_RADIUS)
      throw new MapError(`a boulder has a radius of ${boulder.radius}, and the limit is ${MAX_BOULDER_RADIUS}`);
    // It may lean on a cliff or on another boulder.
    for (const cell of cellsUnder(grid, boulder)) if (grid.blocked[cell] === 0) checkFree('boulder', boulder, cell);
  }
}
