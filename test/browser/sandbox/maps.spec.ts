import { expect } from '@playwright/test';
import { mapText } from '../../host/map-text.ts';
import { isRock, test } from './player.ts';

test('a bad file is explained and leaves the game running; a good one replaces it', async ({ page, player }) => {
  await page.keyboard.press('F2');
  await player.chooseFile('<img src=x>.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n.?.\n');
  await expect(page.getByRole('alert')).toHaveText(/Cannot open <img src=x>\.map\. Line 6: .*\?/);
  await player.dropFile('film.mp4', '0123456789', 9_000_000);
  await expect(page.getByRole('alert')).toHaveText(/film\.mp4\. It is 86 MB, .* at most 80 MB/);

  const { tick } = await player.look();
  await expect.poll(async () => (await player.look()).tick).toBeGreaterThan(tick);
  await expect(page.getByRole('heading', { name: '200 selected' })).toBeVisible();

  await player.dropFile('<b>yard</b>.map', mapText(16, 10));
  await expect(page.getByRole('button', { name: 'Choose a map' })).toHaveText('<b>yard</b>.map');
  await expect(player.figure('Units')).toHaveText('10');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await player.press('Choose a map');
  await player.press('Old Citadel');
  await expect(page.getByRole('button', { name: 'Choose a map' })).toHaveText('Old Citadel');
  await expect(player.figure('Units')).toHaveText('200');
});

test('a map wider than any texture is drawn at its far end', async ({ page, player }) => {
  await player.openMap('long.map', mapText(65_536, 30, [{ x: 0, y: 0, width: 65_500, height: 30 }]));
  const { units } = await player.look();
  await page.keyboard.press('c');
  const ground = await player.coloursAt([
    { x: 65_493, y: 10 },
    { x: 65_529, y: 10 },
  ]);
  expect(ground.map(isRock)).toEqual([true, false]);
  expect(await player.showsBlueAt([units[100]])).toEqual([true]);
});
