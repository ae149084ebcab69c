// npm run golden [-- --force]. Records the golden replays afresh.
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { check } from './check.ts';
import { GAMES } from './games.ts';
import { fileOf, GOLDENS, textOf } from './goldens.ts';

const { force } = parseArgs({ options: { force: { type: 'boolean' } } }).values;

// The old commands are played, as a change to the computer player alone gives other hashes under the same rules.
for (const name of force ? [] : GOLDENS.filter((one) => existsSync(fileOf(one)))) {
  const { isStale, fault } = check(textOf(name));
  if (isStale || fault === undefined) continue;
  console.error(`Nothing was recorded: ${name} plays differently under the same rules version, and ${fault}.`);
  console.error('Raise ENGINE_VERSION in src/sim/version.ts, or if this one was never released, add `-- --force`.');
  process.exit(1);
}

for (const name of GOLDENS) {
  const recorder = await GAMES[name]();
  const packed = gzipSync(recorder.text().replace(/^\{"type":"track".*\n/gm, ''), { level: 9 });
  writeFileSync(fileOf(name), packed);
  console.log(`${name}: ${recorder.game.tick} ticks, ${Math.ceil(packed.length / 1024)} kB`);
}
