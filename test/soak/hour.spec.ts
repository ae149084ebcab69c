import { expect } from '@playwright/test';
import { recordMatch } from '../../src/replay/recorder.ts';
import { writeSave } from '../../src/replay/save-file.ts';
import { generateMap } from '../../src/sim/maps/generate.ts';
import { Player } from '../browser/library/player.ts';
import { test } from '../browser/player.ts';
import { Gauges } from './gauges.ts';

const TICKS_A_MINUTE = 1200;
/** Deeper than any catapult shoots. */
const ROCK_ROWS = 24;
const SLACK_MB = 3;

/** Each of the four has one house deep in the rock below the map, so that nobody can be knocked out. */
function endlessMatch(): Uint8Array {
  const field = generateMap({ seed: 'soak', players: 4 });
  const { width } = field.grid;
  const height = field.grid.height + ROCK_ROWS;
  const grid = { width, height, blocked: new Uint8Array(width * height).fill(1) };
  grid.blocked.set(field.grid.blocked);
  const buildings = field.starts.map((_, player) => ({
    kind: 'house' as const,
    player,
    x: 8 + 16 * player,
    y: height - 6,
  }));
  for (const { x, y } of buildings) {
    for (let row = y; row < y + 4; row++) grid.blocked.fill(0, row * width + x, row * width + x + 4);
  }
  // The person looks on through the eyes of an ally.
  const seats = [{ team: 0 }, { team: 0, ai: 'hard' }, { team: 1, ai: 'normal' }, { team: 2, ai: 'normal' }] as const;
  const players = seats.map(({ team }) => ({ team }));
  return writeSave(recordMatch({ map: { ...field, grid }, seed: 1, players, buildings }, seats));
}

test('an hour of four players grows by no more than its recording', async ({ page, complaints: _watched }) => {
  const player = new Player(page);
  const gauges = await Gauges.on(page);
  await page.goto('./');
  await player.importFiles({ 'Endless.save': endlessMatch() });
  await player.pressIn('Endless', 'Load');
  await player.seesStage();
  await player.keys('+', '+', '+', '+');

  const readings = [];
  for (let minute = 1; minute <= 60; minute++) {
    await page.waitForFunction(
      (tick) => window.marchland.match.spectator.game.view.tick >= tick,
      minute * TICKS_A_MINUTE,
    );
    const { units, enemies, outcome } = await player.look();
    expect(outcome).toBeUndefined();
    await player.clickMinimap(enemies.at(-1) ?? { x: 1, y: 1 });
    if (minute > 1 && minute % 10 !== 0) continue;
    await player.keys('F3');
    const recordingMB = await page.evaluate(
      async () => Math.round((await window.marchland.match.spectator.game.fileOf('replay')).length / 1e4) / 100,
    );
    const inSight = units.length + enemies.length;
    readings.push({ minute, inSight, recordingMB, workerMB: await gauges.workerMB(), ...(await gauges.ofPage()) });
    console.log(JSON.stringify(readings.at(-1)));
    await player.keys('F3');
  }

  // From the tenth minute, by when the bases stand and the code is compiled.
  const growth = (name: string) => readings.at(-1)[name] - readings[1][name];
  expect(growth('pageMB')).toBeLessThan(SLACK_MB);
  expect(growth('workerMB') - growth('recordingMB')).toBeLessThan(SLACK_MB);
  expect(readings.at(-1)).toMatchObject({ workers: 1, contexts: 1 });
});
