import { BUNDLED_MAPS } from '../../src/host/bundled-maps.ts';
import { Contest } from '../../src/host/contest.ts';
import { recordSimulation } from '../../src/replay/recorder.ts';
import { dice, randomRect, walled } from './maps.ts';

export const computers = (...levels) => levels.map((ai, team) => ({ ai, team }));

export async function skirmish(seats = computers('hard', 'hard'), mapIndex = 0, seed = 1) {
  return Contest.begin({ mode: 'skirmish', map: await BUNDLED_MAPS[mapIndex].load(), populationCap: 200, seed, seats });
}

export const battle = (armySize, seed = 1) =>
  Contest.begin({ mode: 'battle', armySize, seed, seats: computers('normal', 'hard') });

export function playTo(contest, tick, watch = () => {}) {
  while (contest.match.tick < tick) {
    contest.step();
    watch(contest.match);
  }
  return contest;
}

/** A sandbox run in which a crowd is sent to and fro while buildings come and go. */
export function sandboxRun(ticks, { units = 60, seed = 1, watch = (_simulation) => {} } = {}) {
  const roll = dice(`sandbox ${seed}`);
  const map = walled(70, 50, [[34, 0, 2, 20]]);
  const recorder = recordSimulation(
    { map, seed, obstacles: [{ x: 50.2, y: 30.7, radius: 1.5 }], units: [{ x: 60, y: 5, radius: 0.9 }] },
    'Yard',
  );
  const { game } = recorder;
  game.issue({ type: 'spawn', x: 10, y: 25, count: units });
  while (game.tick < ticks) {
    const ids = game.units().map(({ id }) => id);
    if (game.tick % 150 === 1)
      game.issue({ type: 'move', player: 0, units: ids, x: roll.between(2, 68), y: roll.between(2, 48) });
    if (game.tick % 7 === 3) game.issue({ type: roll.chance(0.6) ? 'block' : 'unblock', ...randomRect(roll, map, 3) });
    game.step();
    watch(game);
  }
  return recorder;
}

/** Lets a playback finish its seeking and indexing. */
export function settle(playback) {
  while (playback.work());
  return playback;
}

export function seek(playback, tick) {
  playback.seek(tick);
  while (playback.soughtTick !== undefined) playback.work();
  return playback.shown;
}

/** Runs a job while a figure in a rules table is another. */
export async function underOtherRules(rule, changes, job) {
  const before = { ...rule };
  Object.assign(rule, changes);
  try {
    return await job();
  } finally {
    Object.assign(rule, before);
  }
}
