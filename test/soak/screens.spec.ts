import { expect } from '@playwright/test';
import { contestAt, Player } from '../browser/library/player.ts';
import { test } from '../browser/player.ts';
import { Gauges } from './gauges.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 50);
const ROUNDS_A_READING = Math.ceil(ROUNDS / 5);
/** Compiled code still grows a little. A game that was kept in each round would add 8 MB in fifty. */
const SLACK_MB = 2;

test(`${ROUNDS} rounds of match, lab, replay, editor and sandbox leave nothing behind`, async ({
  page,
  complaints: _watched,
}) => {
  const player = new Player(page);
  const gauges = await Gauges.on(page);
  const visit = async (link: string, act: () => Promise<void>) => {
    await player.follow(link);
    await player.seesStage();
    await act();
    await player.press('Main menu');
  };
  await page.goto('./');
  await player.importFiles({ 'Duel.replay': contestAt(600).recorder.text() });
  await player.follow('Main menu');

  const readings = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await player.follow('Skirmish');
    await player.start();
    await player.keys('F1');
    await page.mouse.click(300, 200, { button: 'right' });
    await player.pressAll('Menu', 'Quit', 'Quit');
    await visit('Path lab', () => player.keys('Space', 'u'));
    await player.follow('Library');
    await player.watch('Duel');
    await player.keys('End');
    await player.pressAll('Menu', 'Quit');
    await player.follow('Main menu');
    await visit('Map editor', () => page.mouse.click(380, 220).then(() => player.keys('Control+z')));
    await visit('Sandbox', () => player.keys('r'));
    if (round % ROUNDS_A_READING !== 0) continue;
    await expect.poll(() => page.workers().length).toBe(0);
    readings.push({ round, ...(await gauges.ofPage()) });
  }

  console.table(readings);
  const [first, last] = [readings[0], readings.at(-1)];
  expect(last.pageMB - first.pageMB).toBeLessThan(SLACK_MB);
  expect(last).toMatchObject({ listeners: first.listeners, contexts: 0, sounds: 0 });
});
