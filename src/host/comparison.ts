import { ALGORITHMS, type Algorithm, type Cell, createNavigator, type GridMap, type Path } from '../nav/index.ts';

/** Some query files give two decimals, and the others six figures. */
const ABSOLUTE_TOLERANCE: number = 0.01;
const RELATIVE_TOLERANCE: number = 1e-5;

export interface ComparisonQuery {
  from: Cell;
  to: Cell;
  /** The published length. Without one, the first algorithm that promises the shortest path sets it for the rest. */
  length?: number;
  /** In its query file. */
  line?: number;
}

export interface Mismatch extends ComparisonQuery {
  length: number;
  status: Path['status'];
  cost: number;
}

export interface AlgorithmResult {
  algorithm: Algorithm;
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

export interface ComparisonOptions {
  /** Default all. */
  algorithms?: readonly Algorithm[];
  /** Called after each search, outside the measured time. */
  onProgress?(done: number, total: number, algorithm: Algorithm): void;
}

function agrees({ status, cost, optimal }: Path, length: number, isPublished: boolean): boolean {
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
  algorithm: Algorithm,
  afterSearch: () => void,
): AlgorithmResult {
  const options = { algorithm };
  const setupStart = performance.now();
  const navigator = createNavigator(map);
  // Only jps+ uses the landmarks. A search that goes nowhere builds what the others make on first use.
  if (algorithm === 'jps+') navigator.prepare();
  const { optimal } = navigator.findPath(queries[0].from, queries[0].from, options);
  const setupMs = performance.now() - setupStart;

  const total = { length: 0, expanded: 0, ms: 0, unreached: 0 };
  const mismatches: Mismatch[] = [];
  queries.forEach(({ from, to, line, length: published }, i) => {
    const start = performance.now();
    const path = navigator.findPath(from, to, options);
    total.ms += performance.now() - start;
    total.length += path.cost;
    total.expanded += path.expanded;
    if (path.status !== 'found') total.unreached++;
    if (optimal) lengths[i] ??= path.cost;
    const length = lengths[i];
    if (length !== undefined && !agrees(path, length, published !== undefined)) {
      mismatches.push({ from, to, line, length, status: path.status, cost: path.cost });
    }
    afterSearch();
  });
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
  { algorithms = ALGORITHMS, onProgress }: ComparisonOptions = {},
): AlgorithmResult[] {
  if (queries.length === 0) throw new RangeError('a comparison needs at least one query');
  const lengths = queries.map(({ length }) => length);
  const total = algorithms.length * queries.length;
  let done = 0;
  return algorithms.map((algorithm) =>
    measure(map, queries, lengths, algorithm, () => onProgress?.(++done, total, algorithm)),
  );
}
