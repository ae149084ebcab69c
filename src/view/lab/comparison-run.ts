import { type Signal, signal } from '@preact/signals';
import { csvFormat } from 'd3-dsv';
import { type AlgorithmResult, verdictOn } from '../../host/comparison.ts';
import { Connection, reasonOf } from '../../host/connection.ts';
import type { CompareService, ComparisonJob, Progress } from '../../host/lab/compare-worker.ts';

export interface Report {
  queries: number;
  results: AlgorithmResult[];
}

/** One comparison in a worker of its own, which ends with `lifetime`: that is how it is cancelled. */
export class ComparisonRun {
  readonly progress: Signal<Progress | undefined> = signal();
  readonly report: Signal<Report | undefined> = signal();
  readonly problem: Signal<string | undefined> = signal();

  constructor(job: Promise<ComparisonJob>, lifetime: AbortSignal) {
    const worker = new Worker(new URL('../../host/lab/compare-worker.ts', import.meta.url), { type: 'module' });
    const connection = new Connection<CompareService>(worker, lifetime);
    worker.addEventListener('message', ({ data }) => {
      if (data.progress) this.progress.value = data.progress;
    });
    connection
      .attempt(async (api) => api.compare(await job))
      .then(
        (report) => (this.report.value = report),
        (error) => (this.problem.value = reasonOf(error)),
      )
      .finally(() => connection.close());
  }
}

export function csvOf({ queries, results }: Report): string {
  const rows = results.map((result) => ({
    algorithm: result.algorithm,
    queries,
    mean_length: result.meanLength.toFixed(4),
    mean_nodes: result.meanExpanded.toFixed(1),
    mean_microseconds: (result.meanQueryMs * 1000).toFixed(1),
    setup_milliseconds: result.setupMs.toFixed(1),
    unreached: result.unreached,
    mismatches: result.mismatches.length,
    check: verdictOn(result),
  }));
  return `${csvFormat(rows)}\n`;
}
