import { expect } from '@playwright/test';
import { BUILDING, STARTING_STOCK, STARTING_WORKERS, UNIT } from '../../../src/sim/rules/index.ts';
import { KEEP, MAP, MINE, TREE, test } from './player.ts';

test.beforeEach(({ player }) => player.startOnSmallMap());

test('selecting, grouping and ordering', async ({ page, player }) => {
  const selected = () => player.sees(({ units }) => units.filter((unit) => unit.selected).length);
  const panel = page.getByRole('region', { name: 'Selection' });
  await player.keys('F3');
  const { units } = await player.look();
  await player.click(units[0]);
  await player.holding('Shift', () => player.click(units[3]));
  await selected().toBe(2);
  await player.keys('Shift+1', 'F1', 'g', '2');
  await expect(page.getByRole('button', { name: 'Group 1: 2' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Group 2: 1' })).toHaveAttribute('aria-pressed', 'true');
  await player.holding('Control', () => player.click(units[0]));
  await selected().toBe(STARTING_WORKERS);
  await player.keys('Control+2', '1');
  await selected().toBe(2);
  await expect(page.getByRole('button', { name: `Group 2: ${STARTING_WORKERS}` })).toBeVisible();
  const { x, y } = await player.onScreen(units[0]);
  await page.mouse.dblclick(x, y);
  await selected().toBe(STARTING_WORKERS);

  await player.hover(TREE);
  await expect(page.locator('.world')).toHaveAttribute('data-cursor', 'gather');
  await player.click(MINE);
  await expect(panel).toContainText('gold left');
  await player.clickMinimap(MAP.starts[1]);
  await player.click({ x: MAP.starts[1].x + 3, y: MAP.starts[1].y + 3 });
  await expect(panel).toHaveCount(0);

  await player.keys('Backspace', '2');
  await player.clickMinimap({ x: 26, y: 30 }, 'right');
  await player.holding('Shift', async () => {
    await player.keys('A');
    await player.click({ x: 24, y: 12 });
  });
  await player.keys('Escape', 'F3');
  await player.sees(({ legs }) => [...new Set(legs)]).toEqual(['move', 'attack']);
  await player.keys('h');
  await player.sees(({ units }) => units.every(({ holding }) => holding)).toBe(true);
  await player.keys('+', '+', '+');
  await player.drag({ x: 20, y: 9 }, { x: 20, y: 23 }, 'right');
  await player.sees(({ units }) => units.every((unit) => Math.abs(unit.x - 20) < 1 && !unit.moving)).toBe(true);
  await player.keys('p');
  await player.click({ x: 26, y: 16 });
  await player.sees(({ legs }) => legs).toContain('patrol');
});

test('building, walls, queues and rally points', async ({ page, player }) => {
  const own = (kind: string) =>
    player.sees(({ structures }) => structures.filter((built) => built.kind === kind && built.player === 0));
  await player.selectWorkers();
  await page.getByRole('button', { name: 'Stable' }).hover();
  await expect(page.getByRole('tooltip')).toContainText(`${BUILDING.stable.cost.wood} wood`);
  await player.keys('l');
  await expect(page.getByRole('alert')).toHaveText('Needs a barracks.');
  await player.press('House');
  await player.click({ x: MINE.x + 3, y: MINE.y });
  await expect(page.getByRole('alert')).toHaveText('Too close to a gold mine.');
  await player.click({ x: 19.5, y: 14.5 });
  await own('house').toMatchObject([{ x: 18, y: 13 }]);
  await player.keys('w');
  await player.holding('Shift', () => player.drag({ x: 24.5, y: 12.5 }, { x: 24.5, y: 17.5 }));
  await own('wall').toHaveLength(6);
  await expect(player.figure('wood')).toHaveText(
    String(STARTING_STOCK.wood - BUILDING.house.cost.wood - 6 * BUILDING.wall.cost.wood),
  );

  await player.keys('Escape', '-', 'Backspace', 'q', 'q', 'q');
  await page.getByRole('button', { name: 'Cancel worker' }).nth(2).click();
  await expect(player.figure('gold')).toHaveText(String(STARTING_STOCK.gold - 2 * UNIT.worker.cost.gold));
  await player.click(MINE, 'right');
  await own('keep').toMatchObject([{ production: { rally: MINE } }]);
  await player.keys('Delete');
  await expect(page.getByRole('alert')).toHaveText('Press again to demolish.');

  await player.keys('+', '+', '+');
  await expect(page.getByRole('log')).toContainText('House built');
  await player.clickMinimap({ x: 60, y: 30 });
  await player.keys('Space');
  await player.sees(({ camera }) => camera.x).toBeCloseTo(19.5);
});

test('the camera, and the cursor in full screen', async ({ page, player }) => {
  const { camera } = await player.look();
  await page.mouse.move(899, 250);
  await player.sees(({ camera }) => camera.x).toBeGreaterThan(camera.x + 3);
  await page.mouse.move(450, 250);
  await player.keys('Backspace');
  await page.mouse.wheel(40, 0);
  await player
    .sees(({ camera }) => camera)
    .toMatchObject({ x: expect.closeTo(KEEP.x + 40 / camera.scale), scale: camera.scale });
  await player.holding('Control', () => page.mouse.wheel(0, -20));
  await player.sees(({ camera }) => camera.scale).toBeGreaterThan(camera.scale);

  await player.press('Full screen');
  await expect(page.locator('.locked-cursor')).toBeVisible();
  // A locator cannot click here, because the browser sends every event to the body.
  const pause = await page.getByRole('button', { name: 'Pause' }).boundingBox();
  await page.mouse.click(pause.x + 9, pause.y + 9);
  await expect(page.getByText('Paused')).toBeVisible();
  await player.keys('F10');
  await expect(page.locator('.locked-cursor')).toBeHidden();
  await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();
  await expect(page.locator('.locked-cursor')).toBeVisible();
});

test('a hidden tab and the menu pause; Back asks first; a surrender ends it', async ({ page, player }) => {
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await player.comesToRest();
  await hide(false);
  await expect.poll(() => player.ticksOver(10)).toBeGreaterThan(0);

  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog', { name: 'Game menu' })).toBeVisible();
  await player.comesToRest();
  for (const button of ['Surrender', 'Surrender']) await player.press(button);
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
  await player.press('Play again');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(player.figure('gold')).toHaveText(String(STARTING_STOCK.gold));
  await expect.poll(() => page.workers().length).toBe(1);
});
