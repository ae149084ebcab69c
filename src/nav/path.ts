import type { Ground } from './grid/ground.ts';
import type { Directions, Heuristic } from './search/metric.ts';
import type { Algorithm, PathCell, Recorder } from './search/types.ts';

export interface SizeOptions {
  /** Of the unit, in cells. Anything up to 0.5, the default, fits one cell. */
  radius?: number;
}

export interface PathOptions extends SizeOptions {
  /** Default `jps+`, or `astar` when a heuristic is named. */
  algorithm?: Algorithm;
  /** Default 8. Corners are never cut. */
  directions?: Directions;
  /** For `astar`. Default `octile` with eight directions and `manhattan` with four. */
  heuristic?: Heuristic;
  recorder?: Recorder;
}

export interface Path {
  /** `nearest`: no goal can be reached, and the path ends at the reachable cell closest to one in a straight line. */
  status: 'found' | 'nearest';
  /** The start, each turn and the end. Each leg is straight, diagonal or a teleport. */
  cells: PathCell[];
  cost: number;
  /** How many nodes the search closed. */
  expanded: number;
  /** False where the algorithm or heuristic that was named cannot promise the cheapest path. */
  optimal: boolean;
  /** Which of several goals the path leads to. 0 for a single goal. */
  goalIndex: number;
  /** Add this to a cell's x and y to get the unit's centre: 0.5, or 1 for a unit that spans an even number of cells. */
  offset: number;
}

export function costOfPath(cells: readonly PathCell[], { costs, width }: Ground): number {
  let cost = 0;
  for (let i = 1; i < cells.length; i++) {
    const from = cells[i - 1];
    const to = cells[i];
    if (to.teleport !== undefined) {
      cost++;
      continue;
    }
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    let entered = steps;
    if (costs !== undefined) {
      const stride = Math.sign(to.y - from.y) * width + Math.sign(to.x - from.x);
      entered = 0;
      for (let step = 1; step <= steps; step++) entered += costs[from.y * width + from.x + step * stride];
    }
    cost += to.x !== from.x && to.y !== from.y ? entered * Math.SQRT2 : entered;
  }
  return cost;
}

/** The same path, walked from its other end. */
export function reversedPath(cells: readonly PathCell[]): PathCell[] {
  return cells.map(({ x, y }, i): PathCell => (cells[i + 1]?.teleport ? { x, y, teleport: true } : { x, y })).reverse();
}
