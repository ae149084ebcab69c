import { expect } from '@playwright/test';
import { playTo, sandboxRun } from '../../support/recordings.ts';
import { contestAt, test, verify, withSlowerWorkers } from './player.ts';

const positionsIn = (contest) => [...contest.match.view().units.x];

test('a replay is sought both ways, seen as a player and taken over, and plays alike after another', async ({
  page,
  player,
}) => {
  const contest = contestAt(200);
  const early = positionsIn(contest);
  const late = positionsIn(playTo(contest, 1200));
  await player.importFiles({
    'first.jsonl': contest.recorder.text(),
    'second.jsonl': contestAt(400, 2).recorder.text(),
  });

  await player.watch('first');
  await player.keys('End');
  await player.isShown(1200);
  expect(await player.positions()).toEqual(late);
  await player.keys('Home', 'l', 'l', 'j');
  await player.isShown(200);
  expect(await player.positions()).toEqual(early);
  await player.keys('.');
  await player.isShown(201);
  const { x, y, width, height } = await player.timeline.boundingBox();
  await page.mouse.move(x + width * 0.75, y + height / 2);
  await page.mouse.down();
  await expect(page.getByRole('timer')).toHaveText(/^0:4[45] /);
  await page.mouse.move(x - 20, y - 50);
  await page.mouse.up();
  await player.isShown(0);

  await player.press('Library');
  await player.watch('second');
  await player.keys('End');
  await player.isShown(400);
  await player.press('Library');
  await player.watch('first');
  await player.keys('r', '+', '+', '+', '+', '+', 'Space');
  await expect(page.locator('.speed')).toHaveText('32×');
  await expect(page.getByText('The replay ends here')).toBeVisible();
  expect(await player.positions()).toEqual(late);
  await expect(page.getByLabel('Route legend')).toBeVisible();
  const routes = await page.evaluate(() => window.marchland.match.spectator.game.frame.routes);
  expect(routes).toHaveLength(contest.match.routes().length);

  await player.keys('Space', 'Home', 'l');
  await player.isShown(200);
  await player.press('See as Orange');
  await player.sees(({ units, enemies }) => [units.length, enemies.length > 0]).toEqual([0, true]);
  await player.press('Take over as Orange');
  await expect(page.getByText('You play')).toBeVisible();
  await player.seesStage();
  expect((await player.look()).tick).toBe(200);
  await player.keys('Backspace', 'q');
  await expect(page.getByRole('region', { name: 'Commands' })).toBeVisible();
  await player.press('Play on');
  await player.sees(({ tick }) => tick).toBeGreaterThan(210);
  await player.pressAll('Menu', 'Surrender', 'Surrender');
  await expect(page.getByRole('dialog', { name: 'Defeat' }).getByRole('row')).toContainText([
    'Blue (hard)',
    'Orange (you)',
  ]);
  await player.press('Main menu');
  await player.follow('Library');
  const { path } = await player.download(() => player.pressIn('Blue won', 'Download'));
  expect(await verify(path)).toMatch(/^ok/);
});

test('under other rules a replay is shown from its track, and a save plays on', async ({ page, player }) => {
  const old = await withSlowerWorkers(() => {
    const contest = contestAt(300);
    return { replay: contest.recorder.text(), save: contest.save(), positions: positionsIn(contest) };
  });
  await player.importFiles({ 'film.jsonl': old.replay, 'kept.zip': old.save });
  await expect(player.rows).toHaveText([/other rules/, /other rules/]);
  await player.watch('film');
  await expect(page.getByRole('note')).toContainText('recorded under other rules');
  await expect(page.getByRole('button', { name: /Take over|See as|Routes/ })).toHaveCount(0);
  await player.keys('End');
  await player.isShown(300);
  expect(await player.positions()).toEqual(old.positions.map((x) => expect.closeTo(x, 0)));

  await player.press('Library');
  await player.pressIn('kept', 'Load');
  await expect(page.getByRole('alert')).toContainText('saved under other rules');
  await player.press('Play on');
  await player.sees(({ tick }) => tick).toBeGreaterThan(305);
});

test('a sandbox run is watched and taken over, and is kept only once something is done', async ({ page, player }) => {
  await player.importFiles({ 'run.jsonl': sandboxRun(300).text() });
  await player.watch('run');
  await player.keys('Home', 'l');
  await player.isShown(200);
  await player.keys('r');
  await expect
    .poll(() => page.evaluate(() => window.marchland.sandbox.game.value.frame.routes.length))
    .toBeGreaterThan(0);
  await player.press('Take over');
  await expect(player.figure('Units')).toHaveText('61');
  await player.pressAll('Save or load', 'Save');
  await expect(page.getByRole('status').filter({ hasText: 'Saved as run 0:' })).toBeVisible();
  await player.pressAll('Back', 'Scenes');
  await page.locator(':popover-open button').first().click();
  const scene = (await page.locator('.message.scene strong').textContent()).slice(0, -1);
  await player.pressAll('Select all', 'Stop', 'Main menu');
  await expect(page.getByRole('button', { name: 'Continue' })).toContainText(scene);
  await player.follow('Library');
  await expect(player.rows).toHaveText([/Autosave/, /Save/, /Replay/]);
  expect(await verify((await player.download(() => player.pressIn('Autosave', 'Download'))).path)).toMatch(/^ok/);
});
