import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { strFromU8 } from 'fflate';
import { Contest } from '../../src/host/contest.ts';
import { examineFile, replayIn } from '../../src/replay/describe.ts';
import { fightsIn } from '../../src/replay/fights.ts';
import { ReplayError } from '../../src/replay/format.ts';
import { isMatch } from '../../src/replay/game.ts';
import { Playback } from '../../src/replay/playback.ts';
import { readSave, writeSave } from '../../src/replay/save-file.ts';
import { BUILDING, loadMatch, loadSimulation, readSkirmishMap, UNITS } from '../../src/sim/index.ts';
import { dice } from '../support/maps.ts';
import { computers, playTo, seek } from '../support/recordings.ts';
import { mutateMap, mutateReplay, mutateZip } from './mutations.ts';
import { matchFiles, sandboxFiles } from './samples.ts';

/** A case takes hundredths of a second and a few megabytes, so these only stop one that runs away. */
const WATCHDOG_MS = 20_000;
const MOST_BYTES = 400 << 20;
const TICKS = 25;
const ENGINE_WORDS =
  /Cannot (read|set|destr|conv)|is not (a function|iterable)|typed array|Array should|array length|out of bounds|allocation|call stack|Unexpected end of JSON input$/;

function insist(isSo, what) {
  if (!isSo) throw new Error(what);
}

/** Asks for all that the page would draw. */
function look(shown) {
  const units = isMatch(shown) ? shown.view().units : shown.unitColumns();
  insist([...units.x, ...units.y, ...units.radius].every(Number.isFinite), 'a unit is nowhere');
  shown.routes();
  if (!isMatch(shown)) return [shown.terrain(), shown.buildings(), shown.obstacles()];
  const { structures } = shown.view();
  const isPlayer = (player) => shown.teams[player] !== undefined;
  insist(units.kind.every((kind) => kind in UNITS) && units.player.every(isPlayer), 'a unit is of no kind or player');
  insist(
    structures.every(({ kind, player }) => kind === 'mine' || (Object.hasOwn(BUILDING, kind) && isPlayer(player))),
    'a building is of no kind or player',
  );
  return shown.teams.map((_, player) => [
    [shown.view(player), shown.fog(player), shown.trees(player), shown.events(player), shown.history()],
    shown.orders(player, [...units.id]),
  ]);
}

function play(game, step = game.step) {
  look(game);
  for (let tick = 0; tick < TICKS; tick++) step();
  look(game);
}

function watch(playback) {
  fightsIn(playback.replay);
  try {
    for (const share of [1, 0.2]) {
      look(seek(playback, playback.lastTick * share));
      playback.step();
      look(playback.shown);
    }
  } catch (error) {
    // One that goes wrong and has no track can only say so once it gets there.
    if (!(error instanceof ReplayError && error.message.includes('no track'))) throw error;
  }
}

// Each reader opens a file, where it may refuse, and returns the use of it, which may not fail.
function openMap(bytes) {
  const map = readSkirmishMap(strFromU8(bytes), { name: 'Map', players: 2 });
  return () => {
    const contest = Contest.begin({
      mode: 'skirmish',
      map,
      populationCap: 200,
      seed: 1,
      seats: computers('hard', 'easy'),
    });
    look(playTo(contest, TICKS).match);
  };
}

function openReplay(bytes) {
  examineFile(bytes);
  return () => watch(new Playback(replayIn(bytes)));
}

function openSave(bytes) {
  const saved = readSave(bytes);
  return () => {
    const { game } = saved.recorder;
    const contest = isMatch(game) ? Contest.resume(saved) : undefined;
    play(game, () => (contest ?? game).step());
    readSave(writeSave(saved.recorder));
  };
}

const openState = (load) => (bytes) => {
  const game = load(bytes);
  return () => {
    play(game);
    load(game.save());
  };
};

const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url)));
const [match, sandbox] = [matchFiles(), sandboxFiles()];

/** The fixtures are of other rules, so they take the other way through each reader. */
export const READERS = {
  map: { samples: [fixture('map.json')], mutate: mutateMap, open: openMap },
  replay: {
    samples: [match.replay, sandbox.replay, fixture('match-replay.jsonl'), fixture('sandbox-replay.jsonl')],
    mutate: mutateReplay,
    open: openReplay,
  },
  save: {
    samples: [match.save, sandbox.save, fixture('match-save.zip'), fixture('sandbox-save.zip')],
    mutate: mutateZip,
    open: openSave,
  },
  match: { samples: [match.state, fixture('match-state.zip')], mutate: mutateZip, open: openState(loadMatch) },
  simulation: {
    samples: [sandbox.state, fixture('sandbox-state.zip')],
    mutate: mutateZip,
    open: openState(loadSimulation),
  },
};

function attempt(open, bytes) {
  let use: () => void;
  try {
    use = open(bytes);
  } catch ({ message }) {
    insist(/^.{10,400}$/.test(message) && !ENGINE_WORDS.test(message), `an unclear refusal: ${message.slice(0, 200)}`);
    return 'refused';
  }
  use();
  return 'loaded';
}

const watched = createContext({});

/** `outcome` is `loaded`, `refused` or `fault`. */
export function fuzz(reader, seed) {
  const { samples, mutate, open } = READERS[reader];
  const roll = { ...dice(`${reader} ${seed}`), notes: [`sample ${seed % samples.length}`] };
  const bytes = mutate(roll, samples[seed % samples.length]);
  const before = process.memoryUsage().arrayBuffers;
  try {
    watched.job = () => attempt(open, bytes);
    const outcome = runInContext('job()', watched, { timeout: WATCHDOG_MS });
    insist(process.memoryUsage().arrayBuffers - before < MOST_BYTES, 'it took too much memory');
    return { outcome };
  } catch (error) {
    const where = error.stack?.split('\n').find((line) => line.includes('/src/')) ?? '';
    return { outcome: 'fault', fault: `${reader} ${seed} (${roll.notes.join(' ')}): ${error.message}${where}` };
  }
}
