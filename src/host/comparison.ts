import { type Cell, createNavigator, type GridMap, type Path, type PathOptions } from '../nav/index.ts';
import { finderFor, METHODS, type Method, type Outcome, timeOf } from './methods.ts';

/** Some query files give two decimals, and the others six figures. */
const ABSOLUTE_TOLERANCE: number = 0.01;
const RELATIVE_TOLERANCE: number = 1e-5;
/** Queries that take less than this together are timed again, now that the engine is warm. */
const RETIMED_BELOW_MS: number = 1000;
const LEAST_TIMED_MS: number = 40;

export interface ComparisonQuery {
  from: Cell;
  to: Cell;
  /** The published length. Without one, the first algorithm that promises the shortest path sets it for the rest. */
  length?: number;
  /** In its query file. */
  line?: number;
}

interface Mismatch extends ComparisonQuery {
  length: number;
  status: Path['status'];
  cost: number;
}

export interface AlgorithmResult {
  algorithm: Method;
  /** Whether it promises the shortest path on this map. One that does not is never a mismatch for a longer path. */
  optimal: boolean;
  meanLength: number;
  meanExpanded: number;
  /** Making the navigator and its tables. */
  setupMs: number;
  meanQueryMs: number;
  /** How many goals could not be reached. */
  unreached: number;
  mismatches: Mismatch[];
}

export interface ComparisonOptions extends Pick<PathOptions, 'directions' | 'heuristic' | 'radius'> {
  /** Default all. */
  algorithms?: readonly Method[];
  /** Called after each search, outside the measured time. */
  onProgress?(done: number, total: number, algorithm: Method): void;
}

function agrees({ status, cost, optimal }: Outcome, length: number, isPublished: boolean): boolean {
  // Query files give 0 where there is no path.
  if (isPublished && status === 'nearest') return length === 0;
  const tolerance = ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * length;
  return cost >= length - tolerance && (!optimal || cost <= length + tolerance);
}

/** Fills the gaps in `lengths` where the algorithm is optimal. */
function measure(
  map: GridMap,
  queries: readonly ComparisonQuery[],
  lengths: (number | undefined)[],
  algorithm: Method,
  options: Omit<ComparisonOptions, 'algorithms' | 'onProgress'>,
  afterSearch: () => void,
): AlgorithmResult {
  const setupStart = performance.now();
  const navigator = createNavigator(map);
  // Only jps+ uses the landmarks. A search that goes nowhere builds what the others make on first use.
  if (algorithm === 'jps+') navigator.prepare(options);
  const find = finderFor(navigator, algorithm, options);
  const { optimal } = find(queries[0].from, queries[0].from);
  const setupMs = performance.now() - setupStart;

  const total = { length: 0, expanded: 0, ms: 0, unreached: 0 };
  const mismatches: Mismatch[] = [];
  queries.forEach(({ from, to, line, length: published }, i) => {
    const start = performance.now();
    const path = find(from, to);
    total.ms += performance.now() - start;
    total.length += path.cost;
    total.expanded += path.expanded;
    if (path.status !== 'found') total.unreached++;
    if (optimal) lengths[i] ??= path.cost;
    const length = lengths[i];
    // Tracing is not bound to the grid, so it can be shorter than the shortest path.
    if (algorithm !== 'tracing' && length !== undefined && !agrees(path, length, published !== undefined)) {
      mismatches.push({ from, to, line, length, status: path.status, cost: path.cost });
    }
    afterSearch();
  });
  if (total.ms < RETIMED_BELOW_MS) {
    total.ms = timeOf(() => {
      for (const { from, to } of queries) find(from, to);
    }, LEAST_TIMED_MS);
  }
  return {
    algorithm,
    optimal,
    meanLength: total.length / queries.length,
    meanExpanded: total.expanded / queries.length,
    setupMs,
    meanQueryMs: total.ms / queries.length,
    unreached: total.unreached,
    mismatches,
  };
}

/** Runs the same queries through each algorithm, on a navigator of its own so that none gains from another's tables. */
export function compareAlgorithms(
  map: GridMap,
  queries: readonly ComparisonQuery[],
  { algorithms = METHODS, onProgress, ...options }: ComparisonOptions = {},
): AlgorithmResult[] {
  if (queries.length === 0) throw new RangeError('a comparison needs at least one query');
  const lengths = queries.map(({ length }) => length);
  const total = algorithms.length * queries.length;
  let done = 0;
  return algorithms.map((algorithm) =>
    measure(map, queries, lengths, algorithm, options, () => onProgress?.(++done, total, algorithm)),
  );
}

/** Query files run from short to long, so their first lines would be no fair sample. */
export function spreadSample<T>(items: T[], count: number = items.length): T[] {
  if (count >= items.length) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]);
}

export function verdictOn({ algorithm, optimal, mismatches, unreached }: AlgorithmResult): string {
  if (mismatches.length > 0) return `${mismatches.length} wrong`;
  if (algorithm === 'tracing') return unreached > 0 ? `${unreached} not reached` : 'all reached';
  return optimal ? 'ok' : 'not optimal';
}

/** Undefined if every length agrees. */
export function describeMismatch(results: readonly AlgorithmResult[]): string | undefined {
  const failed = results.findLast(({ mismatches }) => mismatches.length > 0);
  if (failed === undefined) return undefined;
  const [{ from, to, line, length, status, cost }] = failed.mismatches;
  const answer = status === 'found' ? `a length of ${cost.toFixed(4)}` : 'no path';
  const source = line === undefined ? 'another algorithm' : `line ${line} of the query file`;
  return `from ${from.x},${from.y} to ${to.x},${to.y}, ${failed.algorithm} finds ${answer}, but ${source} gives ${length}`;
}
