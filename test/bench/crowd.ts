import { createSimulation } from 'marchland/sim';
import { dice } from '../support/maps.ts';
import { armies, headOn, oneGate, separateGoals } from './crowd-scenes.ts';
import { timeDetour } from './detour.ts';
import { islands, publicMaps } from './maps.ts';
import { timeBattle } from './match.ts';
import { mean, printTable, timeOf } from './measure.ts';

const TICKS = 600;

/** Each tick's time, with the issuing of its commands. The first has all the orders. */
function timeTicks({ map, units, orders }, ticks = TICKS, commandsFor = (_sim, _tick) => []) {
  const sim = createSimulation({ map, units });
  const moves = orders.map(({ members, x, y }) => ({
    type: 'move',
    player: 0,
    units: members.map((i) => i + 1),
    x,
    y,
  }));
  const times = Array.from({ length: ticks }, (_, tick) => {
    const commands = tick === 0 ? moves : commandsFor(sim, tick);
    return timeOf(() => {
      for (const command of commands) sim.issue(command);
      sim.step();
    });
  });
  return { times, walking: mean(Array.from(sim.unitColumns().moving)) };
}

/** Drops a building just ahead of some unit on every tick, and takes each away five seconds later. */
function buildingEveryTick(map) {
  const roll = dice('buildings');
  const placed = [];
  return (sim) => {
    const { x, y, facingX, facingY, count } = sim.unitColumns();
    const standing = placed.length < 100 ? [] : [{ type: 'unblock', ...placed.shift() }];
    for (;;) {
      const i = roll.whole(0, count - 1);
      const rect = {
        x: Math.floor(x[i] + 12 * facingX[i]),
        y: Math.floor(y[i] + 12 * facingY[i]),
        width: 3,
        height: 3,
      };
      const cells = Array.from(
        { length: 9 },
        (_, k) => map.blocked[(rect.y + Math.floor(k / 3)) * map.width + rect.x + (k % 3)],
      );
      if (rect.x < 0 || rect.x + 3 > map.width || cells.some((cell) => cell !== 0)) continue;
      placed.push(rect);
      return [...standing, { type: 'block', ...rect }];
    }
  };
}

export async function benchCrowd() {
  const maps = publicMaps();
  const mapOr = (name, size) => maps.find((entry) => entry.name === name)?.map ?? islands(dice('crowd'), size);
  const small = armies(mapOr('BigGameHunters', 512), 10, 100);
  const large = armies(mapOr('TheFrozenSea', 1024), 50, 200);
  const results = {
    '1,000 marching': timeTicks(small),
    '1,000 marching, DetourCrowd': await timeDetour(small, 200),
    '10,000 marching': timeTicks(large),
    '10,000 marching, DetourCrowd': await timeDetour(large, 200),
    '10,000 through one gate': timeTicks(oneGate()),
    '5,000 against 5,000, head-on': timeTicks(headOn()),
    '10,000 with a building every tick': timeTicks(large, TICKS, buildingEveryTick(large.map)),
    '10,000 separate goals': timeTicks(separateGoals(large)),
    '5,000 fighting 5,000, in line': timeBattle({ bands: 20 }),
    '5,000 fighting 5,000, one order each': timeBattle({ bands: 1 }),
    '5,000 pushing through 5,000 who fight': timeBattle({ bands: 1, pushes: true }),
    '10,000 at rest': timeTicks({ ...large, orders: [] }),
    '50,000 marching': timeTicks(armies(large.map, 250, 200), 300),
  };
  const marching = mean(results['10,000 marching'].times);
  printTable(
    'Crowds, ms a tick',
    Object.entries(results).map(([scene, { times, walking }]) => ({
      scene,
      mean: mean(times),
      worst: Math.max(...times),
      'mean ÷ 10,000 marching': mean(times) / marching,
      'still walking, %': 100 * walking,
    })),
  );
  console.log(
    `\nPeak memory of the whole run, DetourCrowd included: ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`,
  );
}
