import { expose } from 'comlink';
import { type GridMap, parseScenario } from '../../nav/index.ts';
import { type AlgorithmResult, type ComparisonOptions, compareAlgorithms, spreadSample } from '../comparison.ts';
import type { Method } from '../methods.ts';
import { randomQueries } from '../random-queries.ts';

const PROGRESS_MS: number = 100;

export interface ComparisonJob extends Omit<ComparisonOptions, 'onProgress'> {
  map: GridMap;
  /** The text of a query file. Without one, the queries are random. */
  queryText: string | undefined;
  /** Undefined for the whole file. */
  count: number | undefined;
}

/** Sent as a plain message, because the worker is too busy to keep up a conversation. */
export interface Progress {
  share: number;
  method: Method;
}

function compare({ map, queryText, count, ...options }: ComparisonJob): {
  queries: number;
  results: AlgorithmResult[];
} {
  const queries =
    queryText === undefined ? randomQueries(map, count ?? 1, '1') : spreadSample(parseScenario(queryText, map), count);
  let reportedAt = 0;
  const onProgress = (done: number, total: number, method: Method): void => {
    if (performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    postMessage({ progress: { share: done / total, method } satisfies Progress });
  };
  return { queries: queries.length, results: compareAlgorithms(map, queries, { ...options, onProgress }) };
}

const api = { compare };
export type CompareService = typeof api;

expose(api);
