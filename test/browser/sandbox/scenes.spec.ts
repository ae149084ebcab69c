import { expect } from '@playwright/test';
import { test } from './player.ts';

test('a scene plays by itself, takes orders for both sides and replays', async ({ page, player }) => {
  await page.keyboard.press('Space');
  await player.openScene('Head-on in single file');
  await expect(player.figure('Moving')).toHaveText('12');
  await expect.poll(async () => (await player.look()).units[0].x).toBeGreaterThan(11);

  await page.keyboard.press('F2');
  await page.keyboard.press('h');
  await expect.poll(async () => (await player.look()).units.filter(({ holding }) => holding).length).toBe(12);

  await player.press('Run again');
  await expect(player.figure('Moving')).toHaveText('12');
});
