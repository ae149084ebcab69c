import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal.ts';

/** A run that ends sooner would only flash its bar. */
const DELAY_MS: number = 300;

export type Report = (done: number, total: number, fields?: object) => void;

/** Runs a job with a bar on a terminal. `caption` may name `{value}`, `{total}` and any of the reported fields. */
export function withProgress<Result>(
  stream: Terminal['stderr'],
  caption: string,
  job: (report: Report) => Result,
): Result {
  const bar = new SingleBar({
    stream,
    format: `{bar} ${caption}`,
    barsize: 30,
    clearOnComplete: true,
    // Otherwise the bar turns wrapping off, and Ctrl+C would leave the terminal so.
    linewrap: true,
  });
  const showAt = performance.now() + DELAY_MS;
  try {
    return job((done, total, fields = {}) => {
      if (bar.isActive) bar.update(done, fields);
      else if (performance.now() >= showAt) bar.start(total, done, fields);
    });
  } finally {
    bar.stop();
  }
}
