import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { DIFFICULTIES } from '../ai/temperament.ts';
import { BUNDLED_MAPS } from '../host/bundled-maps.ts';
import { METHODS } from '../host/methods.ts';
import { ALGORITHMS, type Cell } from '../nav/index.ts';
import { HEURISTICS } from '../nav/search/metric.ts';
import { POPULATION_CAPS } from '../sim/rules/economy.ts';
import {
  parseAlgorithms,
  parseCell,
  parseCount,
  parseDifficulties,
  parsePort,
  parseRadius,
  parseTeams,
} from './arguments.ts';
import type { CompareFlags } from './compare-command.ts';
import type { MatchFlags } from './match-command.ts';
import { type PathFlags, runPath } from './path-command.ts';
import type { PlayFlags } from './play-command.ts';
import { printable, type Terminal } from './terminal.ts';
import type { JsonFlag } from './verify-command.ts';

const FAILURE: number = 1;
const BAD_USAGE: number = 2;
/** A browser keeps saves by address, so the port stays the same from one run to the next. */
const DEFAULT_PORT: number = 7420;
const MANIFEST: string = 'marchland/package.json';
const MAP_HELP: string = 'a Moving AI .map file or a CSV map';
const PATH_EXAMPLES: readonly string[] = [
  'marchland path arena.map 1,11 47,46',
  'marchland path castle.csv 0,0 12,7 --algorithm astar --radius 0.9 --json',
];
const COMPARE_EXAMPLES: readonly string[] = [
  'marchland compare arena.map arena.map.scen',
  'marchland compare castle.csv --algorithms astar,jps+ --count 500 --json',
];
const MATCH_EXAMPLES: readonly string[] = [
  'marchland match --ai easy,hard --seed 7',
  'marchland match --map four-winds --ai hard,normal,hard,normal --teams 0,1,0,1 --json',
];

const require: NodeJS.Require = createRequire(import.meta.url);

function examples(...commands: readonly string[]): string {
  return `\nExamples:\n  ${commands.join('\n  ')}`;
}

function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('serve the game on localhost')
    .option('--port <number>', 'or 0 for any free one; the browser keeps saves by port', parsePort, DEFAULT_PORT)
    .action(async (flags: PlayFlags) => {
      // Loaded here, so that other commands start without its libraries.
      const { runPlay } = await import('./play-command.ts');
      await runPlay(join(dirname(require.resolve(MANIFEST)), 'dist/game'), flags, terminal);
    });
}

function addPath(program: Command, terminal: Terminal): void {
  program
    .command('path')
    .description('find the shortest path between two cells')
    .argument('<map>', MAP_HELP)
    .argument('<from>', 'the start as X,Y, counted from 0,0 at the top left', parseCell)
    .argument('<to>', 'the goal as X,Y', parseCell)
    .addOption(new Option('--algorithm <name>', 'jps+ unless a heuristic is named').choices(ALGORITHMS))
    .option('--radius <cells>', "the unit's radius; up to 0.5 fits one cell", parseRadius)
    .addOption(new Option('--directions <count>', 'of a step').choices(['4', '8']).default('8'))
    .addOption(new Option('--heuristic <name>', 'for astar').choices(Object.keys(HEURISTICS)))
    .option('--json', 'print JSON')
    .addHelpText('after', examples(...PATH_EXAMPLES))
    .action((map: string, from: Cell, to: Cell, flags: PathFlags) => runPath(map, from, to, flags, terminal));
}

function addCompare(program: Command, terminal: Terminal): void {
  program
    .command('compare')
    .description('compare the length, nodes and time of each algorithm')
    .argument('<map>', MAP_HELP)
    .argument('[queries]', 'a Moving AI .scen file, whose lengths are checked; without one, random queries')
    .option('--algorithms <names>', `some of ${METHODS.join(',')} (default: all)`, parseAlgorithms)
    .option('--count <number>', 'how many queries (default: the whole file, or 100 random ones)', parseCount)
    .option('--seed <text>', 'for random queries', '1')
    .option('--json', 'print JSON')
    .addHelpText('after', examples(...COMPARE_EXAMPLES))
    .action(async (map: string, queries: string | undefined, flags: CompareFlags) => {
      const { runCompare } = await import('./compare-command.ts');
      await runCompare(map, queries, flags, terminal);
    });
}

function addMatch(program: Command, terminal: Terminal): void {
  program
    .command('match')
    .description('play a match between computer players')
    .option('--map <map>', `${BUNDLED_MAPS.map(({ id }) => id).join(', ')}, random, or a map file`)
    .option('--ai <levels>', `two to four of ${DIFFICULTIES.join(', ')}`, parseDifficulties, ['normal', 'normal'])
    .option('--teams <numbers>', 'the team of each player, from 0, such as 0,1,0,1 (default: one each)', parseTeams)
    .option('--seed <text>', 'for the players, and for a random map', '1')
    .addOption(new Option('--cap <population>', 'of each player').choices(POPULATION_CAPS.map(String)).default('200'))
    .option('--minutes <number>', 'of game time, after which nobody has won', parseCount, 60)
    .option('--record <file>', 'write its replay')
    .option('--json', 'print JSON')
    .addHelpText('after', examples(...MATCH_EXAMPLES))
    .action(async (flags: MatchFlags) => {
      const { runMatch } = await import('./match-command.ts');
      await runMatch(flags, terminal);
    });
}

function addChecks(program: Command, terminal: Terminal): void {
  program
    .command('verify')
    .description('play a replay again and check its hashes')
    .argument('<file>', 'a replay, or a save with its replay in it')
    .option('--json', 'print JSON')
    .action(async (file: string, flags: JsonFlag) =>
      (await import('./verify-command.ts')).runVerify(file, flags, terminal),
    );
  program
    .command('diff')
    .description('name the entities and fields in which two saves differ')
    .argument('<left>', "a save, or what a simulation's save() returned")
    .argument('<right>', 'another')
    .option('--json', 'print JSON')
    .action(async (left: string, right: string, flags: JsonFlag) =>
      (await import('./verify-command.ts')).runDiff([left, right], flags, terminal),
    );
}

function explainUsage(message: string): string {
  // To commander, a cell with a negative x looks like an option.
  const explained = message.replace(/unknown option ('-\d.*')/, '$1 is off the map: cells are counted from 0');
  return explained.split('\n').map(printable).join('\n');
}

function createProgram(terminal: Terminal): Command {
  const { version } = require(MANIFEST) as { version: string };
  const program = new Command('marchland')
    .description('Play Marchland, find and compare paths, run computer matches and check replays.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: (text, write) => write(explainUsage(text)),
    })
    .addHelpText('after', examples('marchland play', PATH_EXAMPLES[0], COMPARE_EXAMPLES[0], MATCH_EXAMPLES[0]));
  addPlay(program, terminal);
  addPath(program, terminal);
  addCompare(program, terminal);
  addMatch(program, terminal);
  addChecks(program, terminal);
  return program;
}

/** Runs the command and returns its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await createProgram(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
    terminal.stderr.write(`error: ${printable(error instanceof Error ? error.message : String(error))}\n`);
    // The navigator throws these for a cell off the map and for options that do not go together.
    return error instanceof RangeError ? BAD_USAGE : FAILURE;
  }
}
