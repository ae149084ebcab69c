import { expect } from '@playwright/test';
import { mapText } from '../../host/map-text.ts';
import { test } from './player.ts';

/** A ridge with a gate straight ahead of the army, at y 2 to 4, and a wider one far below, at y 15 to 19. */
const TWO_GATES = mapText(48, 20, [
  { x: 22, y: 0, width: 3, height: 2 },
  { x: 22, y: 5, width: 3, height: 10 },
]);
const GOAL = { x: 38, y: 6 };

test('an army marches, meets a new building and arrives another way', async ({ page, player }) => {
  await player.openMap('two-gates.map', TWO_GATES);
  await page.keyboard.press('Space');
  await player.drag({ x: 20, y: 18 }, { x: 0.5, y: 1 });
  const { units } = await player.look();
  expect(units.length).toBeGreaterThan(40);
  await expect(page.getByRole('heading', { name: `${units.length} selected` })).toBeVisible();

  await player.press('Routes');
  await player.click(GOAL, 'right');
  for (let i = 0; i < 4; i++) await page.keyboard.press('.');
  await expect(player.figure('Moving')).toHaveText(String(units.length));
  const lowestPoint = async () =>
    Math.max(...(await player.look()).routes.flatMap(({ refined }) => refined.map(({ y }) => y)));
  expect((await player.look()).routes.some(({ refined }) => refined.every(({ y }) => y < 14))).toBe(true);

  await player.press('Building');
  await player.press('Tower');
  await player.click({ x: 23.5, y: 3.5 });
  await expect.poll(async () => (await player.look()).buildings).toEqual([{ x: 22, y: 2, width: 3, height: 3 }]);
  await page.keyboard.press('Escape');
  for (let i = 0; i < 12; i++) await page.keyboard.press('.');
  await expect.poll(async () => (await player.look()).routes.map(({ cause }) => cause)).toContain('replan');
  await expect.poll(lowestPoint).toBeGreaterThan(15);

  for (const button of ['Faster', 'Faster', 'Resume']) await player.press(button);
  await expect(player.figure('Moving')).toHaveText('0', { timeout: 60_000 });
  const arrived = (await player.look()).units.filter(({ x, y }) => Math.hypot(x - GOAL.x, y - GOAL.y) < 8);
  expect(arrived).toHaveLength(units.length);
});
