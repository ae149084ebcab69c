import { execFileSync } from 'node:child_process';
import { createMatch } from 'marchland/sim';
import { BUNDLED_MAPS } from '../../src/host/bundled-maps.ts';
import { layOutBattle } from '../../src/host/grand-battle.ts';
import { mean, printTable, timeOf } from './measure.ts';

/**
 * The grand battle's ticks from the first blow on, when most are still alive. Each side is sent across in `bands`, and
 * one may be told to `push` through with plain moves.
 */
export function timeBattle({ bands, pushes = false }, ticks = 600) {
  const { map, units } = layOutBattle(5000);
  const match = createMatch({ map, units, mode: 'battle', players: [{}, {}] });
  const { width, height } = map.grid;
  for (const player of [0, 1]) {
    for (let band = 0; band < bands; band++) {
      const isIn = (unit) => unit.player === player && Math.floor((unit.y / height) * bands) === band;
      const type = pushes && player === 0 ? 'move' : 'attack-move';
      const goal = { x: player === 0 ? width - 20 : 20, y: ((band + 0.5) * height) / bands };
      match.issue({ type, player, units: units.flatMap((unit, i) => (isIn(unit) ? i + 1 : [])), ...goal });
    }
  }
  while (!match.events().some(({ type }) => type === 'attacked')) match.step();
  const times = Array.from({ length: ticks }, () => timeOf(match.step));
  return { times, walking: mean(Array.from(match.view().units.moving)) };
}

/** Whole runs of the command, start-up included. */
export function benchMatch() {
  const rows = [...BUNDLED_MAPS.map(({ id }) => [id, 'hard,hard']), ['four-winds', 'hard,hard,hard,hard']].map(
    ([map, ai]) => {
      let ticks = 0;
      const ms = timeOf(() => {
        const args = ['dist/lib/cli/main.js', 'match', '--map', map, '--ai', ai, '--minutes', '30', '--json'];
        ({ ticks } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })));
      });
      return {
        map,
        players: ai.split(',').length,
        'game minutes': ticks / 1200,
        seconds: ms / 1000,
        '× real time': (50 * ticks) / ms,
      };
    },
  );
  printTable('Matches between hard computer players', rows);
}
