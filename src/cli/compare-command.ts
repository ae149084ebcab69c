import Table from 'cli-table3';
import { type AlgorithmResult, compareAlgorithms } from '../host/comparison.ts';
import { randomQueries } from '../host/random-queries.ts';
import { type Algorithm, parseMap, parseScenario } from '../nav/index.ts';
import { formatCell } from './arguments.ts';
import { withProgress } from './progress.ts';
import { readFileAs } from './read-file.ts';
import type { Terminal } from './terminal.ts';

const DEFAULT_COUNT: number = 100;

export interface CompareFlags {
  algorithms?: Algorithm[];
  count?: number;
  seed: string;
  json?: boolean;
}

/** Query files run from short to long, so their first lines would be no fair sample. */
function spreadSample<T>(items: T[], count: number = items.length): T[] {
  if (count >= items.length) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]);
}

function tableOf(results: readonly AlgorithmResult[]): string {
  const table = new Table({
    head: ['algorithm', 'length', 'nodes', 'µs a query', 'set-up ms', 'check'],
    colAligns: ['left', 'right', 'right', 'right', 'right', 'left'],
    style: { head: [], border: [], compact: true },
  });
  for (const { algorithm, meanLength, meanExpanded, meanQueryMs, setupMs, optimal, mismatches } of results) {
    const verdict = optimal ? 'ok' : 'not optimal';
    table.push([
      algorithm,
      meanLength.toFixed(2),
      meanExpanded.toFixed(1),
      (meanQueryMs * 1000).toFixed(1),
      setupMs.toFixed(1),
      mismatches.length > 0 ? `${mismatches.length} wrong` : verdict,
    ]);
  }
  return table.toString();
}

function checkResults(results: readonly AlgorithmResult[]): void {
  const failed = results.findLast(({ mismatches }) => mismatches.length > 0);
  if (failed === undefined) return;
  const [{ from, to, line, length, status, cost }] = failed.mismatches;
  const answer = status === 'found' ? `a length of ${cost.toFixed(4)}` : 'no path';
  const source = line === undefined ? 'another algorithm' : `line ${line} of the query file`;
  throw new Error(
    `mismatch: from ${formatCell(from)} to ${formatCell(to)}, ${failed.algorithm} finds ${answer}, but ${source} gives ${length}`,
  );
}

export async function runCompare(
  mapFile: string,
  queryFile: string | undefined,
  { algorithms, count, seed, json }: CompareFlags,
  { stdout, stderr }: Terminal,
): Promise<void> {
  const map = await readFileAs(mapFile, parseMap);
  const queries =
    queryFile === undefined
      ? randomQueries(map, count ?? DEFAULT_COUNT, seed)
      : spreadSample(await readFileAs(queryFile, (text) => parseScenario(text, map)), count);
  const results = withProgress(stderr, '{value}/{total} searches, now {algorithm}', (report) =>
    compareAlgorithms(map, queries, {
      algorithms,
      onProgress: (done, total, algorithm) => report(done, total, { algorithm }),
    }),
  );
  const { width, height } = map;
  const published = queryFile !== undefined;
  if (json) {
    stdout.write(`${JSON.stringify({ width, height, queries: queries.length, published, results })}\n`);
  } else {
    const subject = `${queries.length} ${published ? 'published' : 'random'} ${queries.length === 1 ? 'query' : 'queries'}`;
    stdout.write(`${width} × ${height} map, means of ${subject}\n${tableOf(results)}\n`);
    if (results[0].unreached > 0) stdout.write(`Goals that cannot be reached: ${results[0].unreached}\n`);
  }
  checkResults(results);
}
