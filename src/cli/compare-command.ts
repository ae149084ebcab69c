import Table from 'cli-table3';
import {
  type AlgorithmResult,
  compareAlgorithms,
  describeMismatch,
  spreadSample,
  verdictOn,
} from '../host/comparison.ts';
import type { Method } from '../host/methods.ts';
import { randomQueries } from '../host/random-queries.ts';
import { parseMap, parseScenario } from '../nav/index.ts';
import { withProgress } from './progress.ts';
import { readFileAs } from './read-file.ts';
import type { Terminal } from './terminal.ts';

const DEFAULT_COUNT: number = 100;

export interface CompareFlags {
  algorithms?: Method[];
  count?: number;
  seed: string;
  json?: boolean;
}

function tableOf(results: readonly AlgorithmResult[]): string {
  const table = new Table({
    head: ['algorithm', 'length', 'nodes', 'µs a query', 'set-up ms', 'check'],
    colAligns: ['left', 'right', 'right', 'right', 'right', 'left'],
    style: { head: [], border: [], compact: true },
  });
  for (const result of results) {
    const { algorithm, meanLength, meanExpanded, meanQueryMs, setupMs } = result;
    table.push([
      algorithm,
      meanLength.toFixed(2),
      meanExpanded.toFixed(1),
      (meanQueryMs * 1000).toFixed(1),
      setupMs.toFixed(1),
      verdictOn(result),
    ]);
  }
  return table.toString();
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
  const mismatch = describeMismatch(results);
  if (mismatch) throw new Error(`mismatch: ${mismatch}`);
}
