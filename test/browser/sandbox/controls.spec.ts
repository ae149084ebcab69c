import { expect } from '@playwright/test';
import { mapText } from '../../host/map-text.ts';
import { test } from './player.ts';

test('selecting, ordering and looking round', async ({ page, player }) => {
  const { units } = await player.look();
  const selected = async () => (await player.look()).units.flatMap((unit, i) => (unit.selected ? [i] : []));
  const camera = () => page.evaluate(() => ({ ...window.marchland.sandbox.camera }));
  await expect(page.getByText('Drag a box round your army')).toBeVisible();

  await player.click(units[6]);
  await page.keyboard.down('Shift');
  await player.click(units[9]);
  expect(await selected()).toEqual([6, 9]);
  await player.click(units[6]);
  await page.keyboard.up('Shift');
  expect(await selected()).toEqual([9]);
  await page.keyboard.press('h');
  await expect.poll(async () => (await player.look()).units[9].holding).toBe(1);
  await page.keyboard.press('Delete');
  await expect(player.figure('Units')).toHaveText('199');

  const minimap = page.locator('.minimap canvas');
  await page.keyboard.press('Control+a');
  await minimap.click({ button: 'right', position: { x: 130, y: 80 } });
  await expect(player.figure('Moving')).toHaveText('199');
  await page.keyboard.press('s');
  await expect(player.figure('Moving')).toHaveText('0');

  await minimap.click();
  const middle = await camera();
  expect(Math.hypot(middle.x - 112, middle.y - 80)).toBeLessThan(3);
  await player.drag(middle, { x: middle.x - 10, y: middle.y }, 'middle');
  expect((await camera()).x).toBeCloseTo(middle.x + 10, 0);

  const spot = { x: middle.x + 20, y: middle.y - 5 };
  const cursor = await player.onScreen(spot);
  await page.mouse.move(cursor.x, cursor.y);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await camera()).scale).toBeGreaterThan(middle.scale * 1.5);
  expect(await player.onScreen(spot)).toEqual({ x: expect.closeTo(cursor.x, -0.5), y: expect.closeTo(cursor.y, -0.5) });

  const { y } = await camera();
  await page.keyboard.down('ArrowDown');
  await expect.poll(async () => (await camera()).y).toBeGreaterThan(y + 1);
});

test('the tools add and remove things, also while paused', async ({ page, player }) => {
  await player.openMap('field.map', mapText(48, 20, [{ x: 30, y: 6, width: 4, height: 4 }]));
  await page.keyboard.press('Space');
  const before = (await player.look()).units.length;

  await page.keyboard.press('u');
  await player.press('Knight');
  await page.getByLabel('How many').fill('7');
  await player.click({ x: 42, y: 5 });
  await expect(player.figure('Units')).toHaveText(String(before + 7));

  await page.keyboard.press('b');
  await player.click({ x: 29, y: 8 });
  await expect(page.getByRole('alert')).toHaveText('A cliff is in the way.');
  const [[red, green]] = await player.coloursAt([{ x: 26.3, y: 9.7 }]);
  expect(red).toBeGreaterThan(green * 1.2);
  await player.click({ x: 24, y: 8 });
  await player.click({ x: 25, y: 8 });
  await page.keyboard.press('w');
  await player.drag({ x: 31.5, y: 3.5 }, { x: 32, y: 12.5 });
  await page.keyboard.press('o');
  await player.click({ x: 24, y: 13 });
  const walls = [3, 10].map((y) => ({ x: 31, y, width: 1, height: 3 }));
  await expect
    .poll(() => player.look())
    .toMatchObject({ buildings: [{ x: 21, y: 6, width: 6, height: 4 }, ...walls], obstacles: [{ radius: 1.5 }] });

  await page.keyboard.press('x');
  await player.click({ x: 22, y: 7 });
  await player.click({ x: 24, y: 13 });
  await expect.poll(() => player.look()).toMatchObject({ buildings: walls, obstacles: [] });
  await player.click({ x: 22, y: 7 }, 'right');
  await expect(page.getByRole('button', { name: 'Select', exact: true })).toHaveAttribute('aria-pressed', 'true');
});
