import { expect } from '@playwright/test';
import { mapText } from '../../host/map-text.ts';
import { isRock, type Player, test } from './player.ts';

const CRAG = { x: 26, y: 4, width: 12, height: 7 };

async function expectSharpAndAligned(player: Player, width: number, height: number, density: number): Promise<void> {
  const canvas = player.page.locator('.world canvas').first();
  await expect(canvas).toHaveAttribute('width', String(Math.round(width * density)));
  await expect(canvas).toHaveAttribute('height', String(Math.round(height * density)));
  expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width, height });

  // A row of samples just inside the crag's foot is rock, a row just outside is grass or earth, and so on the left.
  const along = [0.25, 0.4, 0.55, 0.7];
  const foot = (offset: number) => along.map((t) => ({ x: CRAG.x + CRAG.width * t, y: CRAG.y + CRAG.height + offset }));
  const flank = (offset: number) => along.map((t) => ({ x: CRAG.x - offset, y: CRAG.y + CRAG.height * t }));
  const colours = await player.coloursAt([...foot(-0.3), ...flank(-0.3), ...foot(0.3), ...flank(0.3)]);
  expect(colours.map(isRock)).toEqual(colours.map((_, i) => i < 8));

  const unit = (await player.look()).units[0];
  expect(await player.showsBlueAt([unit, { x: unit.x + 2, y: unit.y }])).toEqual([true, false]);
  await player.page.keyboard.press('Escape');
  await player.click(unit);
  expect((await player.look()).units[0].selected).toBe(1);
}

for (const density of [1, 1.5, 2]) {
  test.describe(`at pixel density ${density}`, () => {
    test.use({ deviceScaleFactor: density, viewport: { width: 800, height: 500 } });

    test('the picture is sharp and lines up with the cells, also after a resize', async ({ page, player }) => {
      await player.openMap('crag.map', mapText(44, 16, [CRAG]));
      await player.press('Hide hints');
      for (const key of ['F2', 'Delete', 'u']) await page.keyboard.press(key);
      await player.press('1');
      await player.click({ x: 16.5, y: 5.5 });
      await page.keyboard.press('Escape');
      await expect(player.figure('Units')).toHaveText('1');
      await expectSharpAndAligned(player, 800, 500, density);
      await page.keyboard.press('Escape');
      await page.setViewportSize({ width: 731, height: 563 });
      await expectSharpAndAligned(player, 731, 563, density);
    });
  });
}
