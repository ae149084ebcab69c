import type { Page } from '@playwright/test';
import { frameTimes, withGame } from './browser.ts';
import { printTable } from './measure.ts';

/** Waits on a timer, because animation frames of its own would be counted as the game's. */
async function playUntil(page: Page, tick: number): Promise<void> {
  const reached = (wanted: number): boolean => {
    const { sandbox, match } = window.marchland;
    return ((sandbox?.game.value ?? match?.spectator.game)?.frame.tick ?? 0) >= wanted;
  };
  await page.waitForFunction(reached, tick, { polling: 250, timeout: 240_000 });
}

async function startMarch(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await page.locator('.world[data-ready]').waitFor();
  for (const name of ['Scenes', '10,000 through one gate']) await page.getByRole('button', { name }).click();
  await page.locator('[data-figure="Moving"]', { hasText: '10,000' }).waitFor();
}

async function startBattle(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Grand battle' }).click();
  await page.getByLabel('Units a side').press('End');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.locator('.world[data-ready]').waitFor();
  for (const key of ['F2', 'a']) await page.keyboard.press(key);
  const minimap = page.locator('.minimap canvas');
  const { width, height } = await minimap.boundingBox();
  await minimap.click({ position: { x: width * 0.8, y: height / 2 } });
}

/** Each is measured between two ticks: after a warm-up, and while the crowd is at its busiest. */
const SCENES = [
  { scene: '10,000 marching', start: startMarch, from: 100, to: 450 },
  { scene: '5,000 selected, fighting 5,000', start: startBattle, from: 250, to: 600 },
];

export function benchPage(): Promise<void> {
  return withGame(async (open) => {
    const rows = [];
    for (const { scene, start, from, to } of SCENES) {
      const page = await open();
      await start(page);
      await playUntil(page, from);
      rows.push({ scene, ...(await frameTimes(page, () => playUntil(page, to))) });
      await page.close();
    }
    printTable('The page: main-thread JavaScript a frame', rows);
  });
}
