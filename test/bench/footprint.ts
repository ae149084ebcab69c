import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';
import { dice, fill, movingAiText, randomRect } from '../support/maps.ts';
import { islands, publicMaps, randomQueries, speckled } from './maps.ts';
import { printTable } from './measure.ts';

const IN_A_FRESH_PROCESS = `
  import { readFileSync } from 'node:fs';
  import { createNavigator, parseMap } from 'marchland/nav';
  const [file, queries] = [process.argv[1], JSON.parse(process.argv[2])];
  const [before, began] = [process.memoryUsage.rss(), performance.now()];
  const navigator = createNavigator(parseMap(readFileSync(file, 'utf8')));
  navigator.findPath(queries[0].from, queries[0].to);
  const [first, afterFirst] = [performance.now() - began, process.memoryUsage.rss()];
  navigator.prepare();
  const [prepared, afterPreparing] = [performance.now() - began, process.memoryUsage.rss()];
  for (const { from, to } of queries) navigator.findPath(from, to);
  const query = (performance.now() - began - prepared) / queries.length;
  const peak = (Math.max(afterFirst, afterPreparing, process.memoryUsage.rss()) - before) / 1e6;
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const kept = (heapUsed + arrayBuffers) / 1e6;
  navigator.findPath(queries[0].from, queries[0].to);
  console.log(JSON.stringify({ 'first path, ms': first, 'full speed, ms': prepared, 'a query, ms': query, 'kept, MB': kept, 'peak, MB': peak }));
`;

function csvWithSlowGround(roll, map) {
  const dressed = { ...map, tiles: Array.from(map.blocked, () => 'E') };
  for (let i = 0; i < map.blocked.length / 1000; i++) fill(dressed, randomRect(roll, map, 32), 'S', 'tiles');
  const row = (y) =>
    dressed.tiles
      .slice(y * map.width, (y + 1) * map.width)
      .map((tile, x) => (map.blocked[y * map.width + x] ? 'W' : tile));
  return Array.from({ length: map.height }, (_, y) => row(y).join()).join('\n');
}

export function benchMemory() {
  const roll = dice('memory');
  const folder = mkdtempSync(join(tmpdir(), 'marchland-'));
  const cases = [
    ...publicMaps()
      .filter(({ map }) => map.width === 1024)
      .map(({ name, map }) => [name, () => map]),
    ['islands 1024², slow ground', () => islands(roll, 1024), (map) => csvWithSlowGround(roll, map)],
    ['random 1024², 10%', () => speckled(roll, 1024, 0.1)],
    ['islands 4096²', () => islands(roll, 4096)],
    ['islands 4096², slow ground', () => islands(roll, 4096), (map) => csvWithSlowGround(roll, map)],
    ['random 4096², 10%', () => speckled(roll, 4096, 0.1)],
    ['islands 65,536 × 256', () => islands(roll, 65_536, 256)],
  ];
  const rows = cases.map(([name, make, write = movingAiText]) => {
    const map = make();
    const file = join(folder, 'map');
    writeFileSync(file, write(map));
    const queries = JSON.stringify(randomQueries(map, map.blocked.length > 2e6 ? 10 : 200));
    const output = execFileSync(process.execPath, [
      '--expose-gc',
      '--input-type=module',
      '-e',
      IN_A_FRESH_PROCESS,
      file,
      queries,
    ]);
    return { map: name, ...JSON.parse(output) };
  });
  rmSync(folder, { recursive: true });
  printTable('Large maps, each in a fresh process. The peak is on top of Node itself', rows);
}

export async function benchSize() {
  const rows = [];
  for (const entry of ['nav', 'sim']) {
    const bundle = await rolldown({ input: `dist/lib/${entry}/index.js`, platform: 'browser' });
    const [chunk] = (await bundle.generate({ minify: true })).output;
    rows.push({ 'entry point': `marchland/${entry}`, kB: gzipSync(chunk.code).length / 1000 });
  }
  printTable('Bundled with its dependencies, minified and gzipped', rows);
}
