export function timeOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

/** µs an item for each contender: the median of five passes, taken in turn, after one to warm up. */
export function race(items, contenders, passes = 5) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  // A short list is repeated, so that a pass is long enough to time.
  const repeats = {};
  for (let pass = 0; pass <= passes; pass++) {
    for (const [name, run] of Object.entries(contenders)) {
      const rounds = repeats[name] ?? 1;
      const ms = timeOf(() => {
        for (let round = 0; round < rounds; round++) for (const item of items) run(item);
      });
      repeats[name] = Math.min(Math.ceil((20 * rounds) / ms), 100);
      if (pass > 0) times[name].push((1000 * ms) / items.length / rounds);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

export const evenly = (items, count) => items.filter((_, i) => i % Math.ceil(items.length / count) === 0);

const rounded = (value) =>
  typeof value === 'number' ? Number(value.toPrecision(3)).toLocaleString('en') : (value ?? '');

/** Prints rows as a Markdown table, ready for docs/performance.md. */
export function printTable(title, rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n`);
  line(columns);
  line(columns.map(() => '---'));
  for (const row of rows) line(columns.map((column) => rounded(row[column])));
}
