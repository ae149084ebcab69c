import { BUNDLED_MAPS } from '../../src/host/bundled-maps.ts';
import { Contest } from '../../src/host/contest.ts';
import { recordSimulation } from '../../src/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../../src/sim/index.ts';
import { dice, fill, randomRect, walled } from '../support/maps.ts';
import { battle, computers, playTo } from '../support/recordings.ts';

const LONGEST_MATCH = 30 * 60 * TICKS_PER_SECOND;

/** The first seed that ends in a victory soon enough, so that no change of balance makes the check slow. */
async function fourPlayers() {
  const maps = await Promise.all(BUNDLED_MAPS.map(({ load }) => load()));
  const map = maps.find(({ name }) => name === 'Four Winds');
  const seats = computers('hard', 'normal', 'hard', 'easy').map(({ ai }, player) => ({ ai, team: player % 2 }));
  for (let seed = 1; seed <= 5; seed++) {
    const contest = Contest.begin({ mode: 'skirmish', map, populationCap: 200, seed, seats });
    while (contest.match.winner === undefined && contest.match.tick < LONGEST_MATCH) contest.step();
    if (typeof contest.match.winner === 'number') return contest.recorder;
  }
  throw new Error('no four-player match ended in a victory within 30 minutes');
}

/** Every sandbox command, on a map with a marsh and a teleporter, while a town of small buildings goes up. */
function sandbox() {
  const roll = dice('golden');
  const map = {
    ...walled(140, 100, [[70, 0, 2, 70]], [[70, 30, 2, 5]]),
    costs: new Float64Array(140 * 100).fill(1),
    teleporters: [{ from: { x: 60, y: 5 }, to: { x: 130, y: 90 } }],
  };
  fill(map, { x: 40, y: 40, width: 20, height: 30 }, 2.5, 'costs');
  const recorder = recordSimulation({ map, seed: 1 }, 'Town');
  const { game } = recorder;
  const somewhere = () => ({ x: roll.between(2, 138), y: roll.between(2, 98) });
  const kinds = [{ count: 150 }, { count: 30, radius: 0.9, turnRate: 120 }, { count: 20, navigation: 'tracing' }];
  for (const [player, kind] of kinds.entries()) game.issue({ type: 'spawn', player, ...somewhere(), ...kind });
  while (game.tick < 2000) {
    if (game.tick % 40 === 1) {
      const player = roll.whole(0, kinds.length - 1);
      const units = game.units().flatMap((unit) => (unit.player === player && roll.chance(0.8) ? unit.id : []));
      const type = roll.pick(['move', 'move', 'move', 'move', 'patrol', 'formation', 'follow', 'hold', 'stop']);
      const aim = { formation: { line: [somewhere(), somewhere()] }, follow: { target: roll.whole(1, 200) } }[type];
      game.issue({ type, player, units, queue: roll.chance(0.2), ...(aim ?? somewhere()) });
    }
    if (game.tick % 4 === 2) game.issue({ type: roll.chance(0.85) ? 'block' : 'unblock', ...randomRect(roll, map, 3) });
    if (game.tick % 50 === 3) game.issue({ type: 'add-obstacle', ...somewhere(), radius: roll.between(0.3, 2) });
    if (game.tick % 200 === 99) game.issue({ type: 'remove-obstacle', id: roll.pick(game.obstacles()).id });
    game.step();
  }
  return recorder;
}

/** By the name of each golden replay: plays its game, and returns the recorder. */
export const GAMES = {
  'four-players': fourPlayers,
  battle: () => playTo(battle(1000), 60 * TICKS_PER_SECOND).recorder,
  sandbox,
};
