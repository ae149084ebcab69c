import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import { timeOf } from './measure.ts';

const rowsOf = (map, tile) =>
  Array.from({ length: map.height }, (_, y) => Array.from({ length: map.width }, (_, x) => tile(y * map.width + x)));

export function l1PathFinder(map) {
  const planner = createPlanner(ndarray(map.blocked, [map.height, map.width]));
  return ({ from, to }) => planner.search(from.y, from.x, to.y, to.x, []);
}

/** µs a query for the JPS of `pathfinding`. It spoils its grid, but the copy for each query is not counted. */
export function timePathfinding(map, queries) {
  const grid = new PF.Grid(rowsOf(map, (i) => map.blocked[i]));
  const finder = PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  let ms = 0;
  for (const { from, to } of queries) {
    const copy = grid.clone();
    ms += timeOf(() => finder.findPath(from.x, from.y, to.x, to.y, copy));
  }
  return (1000 * ms) / queries.length;
}

export function easyStar(map) {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(map, (i) => (map.blocked[i] ? 0 : (map.costs?.[i] ?? 1))));
  finder.setAcceptableTiles([1, 2]);
  finder.setTileCost(2, 2);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return ({ from, to }) => {
    finder.findPath(from.x, from.y, to.x, to.y, () => {});
    finder.calculate();
  };
}
