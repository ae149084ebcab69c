import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createNavigator, parseMap } from 'marchland/nav';
import { createMatch, createSimulation, findFlaws, loadMatch, readSkirmishMap } from 'marchland/sim';
import { Commander } from '../../../src/ai/commander.ts';
import { Playback } from '../../../src/replay/playback.ts';
import { readReplay } from '../../../src/replay/read.ts';
import { dice } from '../../support/maps.ts';
import { armies } from '../crowd-scenes.ts';
import { randomQueries } from '../maps.ts';
import { median, timeOf } from '../measure.ts';
import { ANSWER, FRAME, OPENING, TICK } from './inputs.ts';

const typical = (work, runs = 3) => median(Array.from({ length: runs }, () => timeOf(work)));
const node = (...args) => execFileSync(process.execPath, args, { stdio: 'ignore' });

function firstOrder({ terrain, army }) {
  const { units, orders } = armies(terrain, 1, army);
  const [{ to }] = randomQueries(terrain, 1, 'far');
  return median(
    Array.from({ length: 3 }, () => {
      const sim = createSimulation({ map: terrain, units });
      return timeOf(() => {
        sim.issue({ type: 'move', player: 0, units: orders[0].members.map((i) => i + 1), ...to });
        sim.step();
      });
    }),
  );
}

/** The slowest of the computers' turns in a minute of play. */
function slowestTurn({ contest }) {
  const { takeTurn } = Commander.prototype;
  let slowest = 0;
  Commander.prototype.takeTurn = function (eyes) {
    const began = performance.now();
    const commands = takeTurn.call(this, eyes);
    slowest = Math.max(slowest, performance.now() - began);
    return commands;
  };
  for (let tick = 0; tick < 1200; tick++) contest.step();
  Commander.prototype.takeTurn = takeTurn;
  return slowest;
}

/** As long as the map and the rules allow, with the wood to pay for it. */
function longWall({ map }) {
  const match = createMatch({ map, players: [{}, {}], stock: { gold: 1e6, wood: 1e6 } });
  const y = map.starts[0].y - 3;
  const wall = { type: 'build', player: 0, units: [...match.units(0).id], kind: 'wall', x: 0, y };
  return timeOf(() => {
    assert.ok(match.issue({ ...wall, to: { x: Math.min(map.grid.width - 1, 256), y } }).accepted);
    match.step();
  });
}

function slowestSeek({ contents, minutes }) {
  const playback = new Playback(readReplay(contents['replay.jsonl']));
  while (playback.work());
  const roll = dice('seeks');
  const seek = () => {
    playback.seek(roll.whole(0, minutes * 1200));
    while (playback.work());
  };
  return Math.max(...Array.from({ length: 20 }, () => timeOf(seek)));
}

/** Each row is a feature, what it should cost, and what it did. */
export function timeLibrary(inputs) {
  const { terrain, map, contents, contest } = inputs;
  const saved = contest.match.save();
  const match = loadMatch(saved);
  const [{ from, to }] = randomQueries(terrain, 1);
  const bare = typical(() => node('-e', ''));
  return [
    [
      'importing `marchland/sim`',
      ANSWER,
      typical(() => node('--input-type=module', '-e', "import 'marchland/sim'")) - bare,
    ],
    ['a map file to the first path', ANSWER, typical(() => createNavigator(parseMap(contents.map)).findPath(from, to))],
    ['reading a CSV map', OPENING, typical(() => parseMap(contents.csv))],
    ['placing starts and resources', OPENING, typical(() => readSkirmishMap(contents.map, { name: '', players: 4 }))],
    ['finding flaws', ANSWER, typical(() => findFlaws(map))],
    ['creating a match', OPENING, typical(() => createMatch({ map, players: [{}, {}, {}, {}] }))],
    ['the first order, with its tick', TICK, firstOrder(inputs)],
    ['a view with its fog', FRAME, typical(() => [match.view(0), match.fog(0)], 21)],
    ['the slowest turn of a computer', TICK, slowestTurn(inputs)],
    ['ordering a long wall', TICK, longWall(inputs)],
    ['saving', ANSWER, typical(match.save)],
    ['loading', OPENING, typical(() => loadMatch(saved))],
    ['the slowest of 20 seeks', 500, slowestSeek(inputs)],
  ];
}

export function timeCommand({ terrain, files, minutes }) {
  const marchland = (...args) => typical(() => node('dist/lib/cli/main.js', ...args));
  const cells = Object.values(randomQueries(terrain, 1)[0]).map(({ x, y }) => `${x},${y}`);
  return [
    ['`--version`', ANSWER, marchland('--version')],
    ['`path`', OPENING, marchland('path', files.map, ...cells)],
    ['`compare`, JPS+', OPENING, marchland('compare', files.map, '--algorithms', 'jps+')],
    ['`match`, its first minute', OPENING, marchland('match', '--map', files.json, '--minutes', '1')],
    // A hundred times real time.
    [
      '`verify`, for each minute',
      600,
      timeOf(() => node('dist/lib/cli/main.js', 'verify', files['replay.jsonl'])) / minutes,
    ],
    ['`diff`', OPENING, marchland('diff', files['save.zip'], files['save.zip'])],
  ];
}
