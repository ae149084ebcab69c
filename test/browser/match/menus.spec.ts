import { expect, type Page } from '@playwright/test';
import { mapText } from '../../host/map-text.ts';
import { test } from './player.ts';

async function countListeners(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  for (const expression of ['window', 'document', 'document.documentElement', 'screen.orientation']) {
    const { result } = await session.send('Runtime.evaluate', { expression });
    count += (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length;
  }
  return count;
}

test('a match is two clicks away, and leaving leaves nothing behind', async ({ page, player }) => {
  await player.follow('Skirmish');
  await player.follow('Main menu');
  const listeners = await countListeners(page);
  const expectNothingLeft = async () => {
    await expect(page.getByRole('navigation')).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(0);
    await expect.poll(() => countListeners(page)).toBe(listeners);
    expect(await page.evaluate(() => window.marchland)).toEqual({});
  };
  await player.follow('Skirmish');
  await player.start();
  const game = await page.evaluateHandle(() => new WeakRef(window.marchland.match.spectator.game));
  for (const button of ['Menu', 'Quit', 'Quit']) await player.press(button);
  await expectNothingLeft();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Settings' })).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.requestGC().then(() => game.evaluate((held) => held.deref() === undefined))).toBe(true);
  await player.follow('Map editor');
  await expect(page.locator('.world')).toHaveAttribute('data-ready');
  await page.mouse.click(450, 300);
  await page.goBack();
  await expectNothingLeft();
  await player.follow('Sandbox');
  await expect(page.locator('.world')).toHaveAttribute('data-ready');
  await page.goBack();
  await expectNothingLeft();
});

test('set-up explains a bad map, remembers its choices, and seats four', async ({ page, player }) => {
  const choose = (group: string, option: string) => page.getByRole('radiogroup', { name: group }).getByLabel(option);
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await player.follow('Skirmish');
  await player.dropFile('<b>closet</b>.map', mapText(8, 8));
  await expect(page.getByRole('alert')).toContainText('Cannot play <b>closet</b>.map. ');
  await expect(start).toBeDisabled();

  await player.press('Generated');
  await page.getByLabel('Seed').fill('moor');
  await choose('Orange’s team', '1').check();
  await expect(start).toBeDisabled();
  for (let i = 0; i < 2; i++) await player.press('Add a computer player');
  await choose('Crimson’s difficulty', 'Hard').check();
  await choose('Population cap', '500').check();
  await page.reload();
  await expect(page.getByRole('heading', { name: /moor/ })).toBeVisible();
  await expect(choose('Population cap', '500')).toBeChecked();
  await player.start();
  expect(new Set((await player.look()).enemies.map((ally) => ally.player))).toEqual(new Set([1]));

  for (const button of ['Menu', 'Surrender', 'Surrender']) await player.press(button);
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toContainText('The others fight on');
  await expect(page.getByRole('row', { name: /Crimson \(hard\)/ })).toBeVisible();
  await player.press('Keep watching');
  const { tick } = await player.look();
  await player.sees((state) => state.tick).toBeGreaterThan(tick);
});

test('damaged settings are replaced, and a rebound key works in a grand battle', async ({ page, player }) => {
  await page.evaluate(() => localStorage.setItem('marchland.settings', '{"version":1,"keys":'));
  await page.reload();
  await player.follow('Settings');
  await player.press('Attack A');
  await player.keys('1');
  await expect(page.getByRole('status')).toContainText('kept for control groups');
  await player.keys('h');
  await expect(page.getByRole('status')).toContainText('“Hold” had it, and is now A');

  await page.goto('./#/battle');
  await page.reload();
  await page.getByLabel('Units a side').press('Home');
  await player.start();
  await expect(player.figure('population')).toHaveText('50');
  await player.keys('F2', 'h');
  await player.clickMinimap(await page.evaluate(() => window.marchland.match.spectator.game.map.starts[1]));
  await player.sees(({ legs }) => legs).toContain('attack');
  await player.keys('+', '+', '+');
  await expect(page.getByRole('log')).toContainText('Your units are under attack');
  await player.keys('F3');
  await player.comesToRest();
  const [enemy] = (await player.look()).enemies;
  await player.clickMinimap(enemy);
  await player.click(enemy);
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText('Orange (enemy)');
  await expect(page.getByRole('region', { name: 'Commands' })).toBeHidden();
});
