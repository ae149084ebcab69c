import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCsv, formatMovingAi } from 'marchland/nav';
import { formatSkirmishMap, settleMap } from 'marchland/sim';
import { Contest } from '../../../src/host/contest.ts';
import { dice } from '../../support/maps.ts';
import { islands } from '../maps.ts';

/** In ms: what a job may take before a person notices. */
export const FRAME = 16;
export const TICK = 50;
export const ANSWER = 100;
export const OPENING = 1000;

export const SIZES = {
  usual: { terrainSide: 512, matchSide: 160, populationCap: 200, minutes: 7, army: 1000 },
  tenfold: { terrainSide: 1620, matchSide: 512, populationCap: 2000, minutes: 16, army: 10_000 },
};

/** Generated from `BENCH_SEED`, and written to a folder for the command and the page. The caller removes that. */
export function makeInputs(size) {
  const roll = dice(process.env.BENCH_SEED ?? 'features');
  const terrain = islands(roll, size.terrainSide);
  const map = settleMap(islands(roll, size.matchSide), { name: 'Bench', players: 4 });
  const seats = [0, 1, 2, 3].map((team) => ({ team, ai: 'hard' }));
  const contest = Contest.begin({ mode: 'skirmish', map, seats, seed: 1, populationCap: size.populationCap });
  while (contest.match.tick < size.minutes * 1200) contest.step();

  const folder = mkdtempSync(join(tmpdir(), 'marchland-'));
  const texts = { map: formatMovingAi(terrain), csv: formatCsv(terrain), json: formatSkirmishMap(map) };
  const contents = { ...texts, 'save.zip': contest.save(), 'replay.jsonl': contest.recorder.text() };
  const files = Object.fromEntries(Object.keys(contents).map((ending) => [ending, join(folder, `bench.${ending}`)]));
  for (const [ending, content] of Object.entries(contents)) writeFileSync(files[ending], content);
  return { ...size, terrain, map, contest, contents, folder, files };
}
