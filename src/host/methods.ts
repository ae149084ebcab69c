import { polylineLength } from '../nav/geometry.ts';
import { footprintOf } from '../nav/grid/clearance.ts';
import {
  ALGORITHMS,
  type Algorithm,
  type Cell,
  type Navigator,
  type Path,
  type PathOptions,
  type Point,
} from '../nav/index.ts';

/** A way to get from one cell to another: a grid search, or wall tracing with no search. */
export type Method = Algorithm | 'tracing';
export const METHODS: readonly Method[] = [...ALGORITHMS, 'tracing'];

/** Just under a cell across, as most units are. */
export const USUAL_RADIUS: number = 0.4;

/** For tracing, `expanded` counts steps along outlines. */
export type Outcome = Pick<Path, 'status' | 'cost' | 'expanded' | 'optimal'>;

/** Where a unit of the radius stands when it is on a cell. */
export function standingPoint({ x, y }: Cell, radius: number): Point {
  const { offset } = footprintOf(radius);
  return { x: x + offset, y: y + offset };
}

/** Only A* takes a heuristic, and the others refuse one. */
export function searchOptions(algorithm: Algorithm, options: Omit<PathOptions, 'algorithm'>): PathOptions {
  return { ...options, algorithm, heuristic: algorithm === 'astar' ? options.heuristic : undefined };
}

/** Returns the bare call of the library that a method stands for, so that it can be timed. */
export function finderFor(
  navigator: Navigator,
  method: Method,
  options: Omit<PathOptions, 'algorithm'>,
): (from: Cell, to: Cell) => Outcome {
  if (method !== 'tracing') {
    const search = searchOptions(method, options);
    return (from, to) => navigator.findPath(from, to, search);
  }
  const { radius = USUAL_RADIUS } = options;
  const shift = standingPoint({ x: 0, y: 0 }, radius);
  const pointOf = ({ x, y }: Cell): Point => ({ x: x + shift.x, y: y + shift.y });
  let steps = 0;
  const tracing = { radius, recorder: { trace: () => steps++ } };
  return (from, to) => {
    steps = 0;
    const { status, points } = navigator.traceWalls([pointOf(from), pointOf(to)], tracing);
    return { status, cost: polylineLength(points), expanded: steps, optimal: false };
  };
}

/** Runs `work` again and again until `leastMs` have passed, because a browser's clock is coarse. Returns ms a run. */
export function timeOf(work: () => void, leastMs: number): number {
  const start = performance.now();
  for (let runs = 1; ; runs++) {
    work();
    const elapsed = performance.now() - start;
    if (elapsed >= leastMs) return elapsed / runs;
  }
}
