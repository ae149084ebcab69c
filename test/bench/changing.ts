import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createNavigator } from 'marchland/nav';
import { emptyMap } from '../support/maps.ts';
import { MAP_FOLDER } from './maps.ts';
import { median, printTable, timeOf } from './measure.ts';

const linesOf = (file) => readFileSync(file, 'utf8').trim().split(/\r?\n/);

/** A competition scenario as a list of calls: each patch is one edit for each run of like cells in each of its rows. */
function readScenario(folder, file) {
  const lines = linesOf(join(folder, file)).map((line) => line.split(' '));
  const patches = linesOf(join(folder, lines[4][1]))
    .join('\n')
    .split(/^patch \d+\n.*\n.*\n.*\n/m)
    .slice(1);
  const calls = lines.slice(6).flatMap(([kind, , ...words]) => {
    const [a, b, c, d] = words.map(Number);
    if (kind === 'Q') return [{ from: { x: a, y: b }, to: { x: c, y: d } }];
    return patches[a].split('\n').flatMap((row, y) =>
      Array.from(row.matchAll(/([.GS]+)|[^.GS]+/g), (run) => ({
        rect: { x: b + run.index, y: c + y, width: run[0].length, height: 1 },
        blocked: !run[1],
      })),
    );
  });
  return { map: emptyMap(Number(lines[2][1]), Number(lines[1][1])), calls };
}

export function benchChanging() {
  const folder = join(MAP_FOLDER, 'changing');
  if (!existsSync(folder)) return;
  const rows = readdirSync(folder)
    .filter((file) => file.endsWith('.scen'))
    .map((file) => {
      const { map, calls } = readScenario(folder, file);
      const queries = calls.filter((call) => call.from).length;
      const play = (options) => {
        const navigator = createNavigator(map);
        const ms = timeOf(() => {
          for (const call of calls)
            call.rect ? navigator.setBlocked(call.rect, call.blocked) : navigator.findPath(call.from, call.to, options);
        });
        return (1000 * ms) / queries;
      };
      const ours = median([play(), play(), play()]);
      const astar = play({ algorithm: 'astar' });
      return { scenario: file.replace('.scen', ''), default: ours, 'our A*': astar, '×': astar / ours };
    });
  printTable('Changing maps, µs a query with the edits counted', rows);
}
