import { rmSync } from 'node:fs';
import { withGame } from '../browser.ts';
import { printTable } from '../measure.ts';
import { makeInputs, SIZES } from './inputs.ts';
import { timeCommand, timeLibrary } from './library.ts';
import { timePage } from './page.ts';

const INTERFACES = {
  library: timeLibrary,
  command: timeCommand,
  page: (inputs) => withGame((open) => timePage(open, inputs)),
};

/** Every feature through every interface, the furthest from what it should cost first. `BENCH_THROUGH` names some. */
export async function benchFeatures() {
  const rows = new Map();
  for (const [name, size] of Object.entries(SIZES)) {
    const inputs = makeInputs(size);
    console.log(`${name}: ${inputs.contest.match.units().count} units in the match`);
    try {
      for (const through of process.env.BENCH_THROUGH?.split(',') ?? Object.keys(INTERFACES)) {
        for (const [feature, aim, ms] of await INTERFACES[through](inputs))
          rows.set(through + feature, { feature, through, ...rows.get(through + feature), [name]: ms, aim });
      }
    } finally {
      rmSync(inputs.folder, { recursive: true });
    }
  }
  const listed = [...rows.values()].map(({ feature, through, usual, tenfold, aim }) => ({
    feature,
    through,
    usual,
    tenfold,
    aim,
    '÷ aim': Math.max(usual, tenfold) / aim,
  }));
  printTable(
    'Features, ms',
    listed.sort((a, b) => b['÷ aim'] - a['÷ aim']),
  );
}
