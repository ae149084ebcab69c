import { expect } from '@playwright/test';
import { test } from './player.ts';

test('waypoints, a formation line, following and a patrol', async ({ page, player }) => {
  const badges = () => page.evaluate(() => window.marchland.sandbox.itinerary.shown.map(({ type }) => type));
  const units = async () => (await player.look()).units;
  await player.openScene('Searchers beside wall-tracers');
  await expect(player.figure('Moving')).toHaveText('18');
  for (const key of ['F2', 's', '+', '+']) await page.keyboard.press(key);
  await expect(player.figure('Moving')).toHaveText('0');
  await player.drag({ x: 50, y: 14.5 }, { x: 1, y: 0.5 });

  await player.click({ x: 5, y: 4 }, 'right');
  await page.keyboard.down('Shift');
  await player.click({ x: 24, y: 4 }, 'right');
  await player.drag({ x: 6, y: 11 }, { x: 22, y: 11 }, 'right');
  await page.keyboard.up('Shift');
  expect(await badges()).toEqual(['move', 'move', 'formation']);
  await expect.poll(badges).toEqual([]);
  const line = (await units()).slice(0, 9).sort((a, b) => a.x - b.x);
  for (const [i, { x, y }] of line.entries()) expect(Math.hypot(x - 6 - 2 * i, y - 11)).toBeLessThan(1);

  const follower = async () => (await units()).filter(({ selected }) => selected)[0];
  await player.click(line[0]);
  await player.click(line[8], 'right');
  expect(await badges()).toEqual(['follow']);
  await expect.poll(async () => (await follower()).x).toBeGreaterThan(17);

  await page.keyboard.press('p');
  await player.click({ x: 4, y: 4 });
  await expect.poll(async () => (await follower()).x, { intervals: [100] }).toBeLessThan(10);
  await expect.poll(async () => (await follower()).x, { intervals: [100] }).toBeGreaterThan(13);
});
