import { access, constants, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import Table from 'cli-table3';
import type { Difficulty } from '../ai/temperament.ts';
import { BUNDLED_MAPS } from '../host/bundled-maps.ts';
import { formatClock } from '../host/clock.ts';
import { Contest } from '../host/contest.ts';
import {
  generateMap,
  type Match,
  type PopulationCap,
  readSkirmishMap,
  type SkirmishMap,
  TICKS_PER_SECOND,
} from '../sim/index.ts';
import { withProgress } from './progress.ts';
import { readFileAs, withFile } from './read-file.ts';
import { printable, type Terminal } from './terminal.ts';

const TICKS_A_MINUTE: number = 60 * TICKS_PER_SECOND;

export interface MatchFlags {
  map?: string;
  ai: Difficulty[];
  teams?: number[];
  seed: string;
  cap: string;
  minutes: number;
  record?: string;
  json?: boolean;
}

function findMap({ map: name, ai: { length: players }, seed }: MatchFlags): Promise<SkirmishMap> | SkirmishMap {
  if (name === undefined) return (BUNDLED_MAPS.find((map) => map.players >= players) ?? BUNDLED_MAPS[0]).load();
  if (name === 'random') return generateMap({ seed, players });
  const bundled = BUNDLED_MAPS.find(({ id }) => id === name.toLowerCase());
  return bundled?.load() ?? readFileAs(name, (text) => readSkirmishMap(text, { name: basename(name), players }));
}

function describeMatch(match: Match, map: SkirmishMap, levels: readonly Difficulty[]): string {
  const table = new Table({
    head: ['player', 'level', 'team', 'gathered', 'killed', 'lost', 'result'],
    style: { head: [], border: [], compact: true },
  });
  const { defeated } = match.view();
  for (const [player, tallies] of match.history().entries()) {
    const { gathered, killed, lost } = tallies[tallies.length - 1];
    const result = match.teams[player] === match.winner ? 'won' : defeated[player] ? 'defeated' : '';
    table.push([player, levels[player], match.teams[player], gathered, killed, lost, result]);
  }
  const outcome = match.winner === undefined || match.winner === null ? 'Nobody has won' : `Team ${match.winner} won`;
  return `${outcome} on ${printable(map.name)} after ${formatClock(match.tick)}\n${table.toString()}`;
}

export async function runMatch(flags: MatchFlags, { stdout, stderr }: Terminal): Promise<void> {
  const { ai, teams = [...ai.keys()], seed, minutes, record } = flags;
  if (teams.length !== ai.length)
    throw new RangeError(`there are ${ai.length} players, but ${teams.length} teams are given`);
  const map = await findMap(flags);
  const seats = ai.map((level, player) => ({ ai: level, team: teams[player] }));
  const contest = Contest.begin({
    mode: 'skirmish',
    map,
    seats,
    seed,
    populationCap: Number(flags.cap) as PopulationCap,
  });
  const { match } = contest;
  // Better to learn now than after the match that the file cannot be written.
  if (record !== undefined) await withFile(record, () => access(dirname(record), constants.W_OK));
  withProgress(stderr, '{value} of at most {total} game minutes', (report) => {
    while (match.winner === undefined && match.tick < minutes * TICKS_A_MINUTE) {
      contest.step();
      if (match.tick % TICKS_A_MINUTE === 0) report(match.tick / TICKS_A_MINUTE, minutes);
    }
  });
  if (record !== undefined) await withFile(record, () => writeFile(record, contest.recorder.text()));
  const team = match.winner ?? null;
  const winner = team === null ? null : teams.indexOf(team);
  const summary = { winner, team, ticks: match.tick, hash: match.hash() };
  stdout.write(`${flags.json ? JSON.stringify(summary) : describeMatch(match, map, ai)}\n`);
}
