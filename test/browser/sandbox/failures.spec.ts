import { expect } from '@playwright/test';
import { test } from './player.ts';

test('without WebGL the page says so', async ({ playwright, launchOptions, baseURL }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ['--disable-3d-apis'] });
  const page = await browser.newPage({ baseURL });
  await page.goto('./#/sandbox');
  await expect(page.getByRole('alert')).toContainText('Marchland needs WebGL');
  await browser.close();
});

test('an error in a tick is shown, and the game can be restarted', async ({ page, player, complaints }) => {
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new Error('broken clock');
    };
  });
  await expect(page.getByRole('alert')).toContainText(/simulation stopped.*broken clock/);
  await player.press('Restart');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(async () => (await player.look()).tick).toBeGreaterThan(5);
  expect(complaints.splice(0).filter((text) => !text.includes('broken clock'))).toEqual([]);
});
