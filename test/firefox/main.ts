// Plays the built game in Mozilla's own Firefox, which Playwright cannot drive. Without a display, use xvfb-run.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { preview } from 'vite';
import { findProgram } from '../../playwright.config.ts';

const PICTURES = 'test-results/firefox';
/** A stage that fails to draw is flat, and its picture packs to far less than this. */
const LEAST_PICTURE_BYTES = 40_000;

const server = await preview({ preview: { port: 0 } });
const browser = await launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX_PATH ?? findProgram('firefox', 'firefox-esr'),
  headless: false,
  defaultViewport: { width: 900, height: 560 },
  // Otherwise Firefox refuses to draw in software.
  extraPrefsFirefox: { 'webgl.force-enabled': true },
});
const page = await browser.newPage();
const complaints: string[] = [];
page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
page.on('pageerror', (error) => complaints.push(String(error)));
page.setDefaultTimeout(90_000);

async function click(...selectors: string[]): Promise<void> {
  for (const selector of selectors) await page.locator(selector).click();
}

async function checkPicture(name: string): Promise<void> {
  await page.waitForSelector('.world[data-ready]');
  for (let i = 0; i < 10; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
  const middle = await page.screenshot({ clip: { x: 300, y: 130, width: 300, height: 300 } });
  await page.screenshot({ path: `${PICTURES}/${name}.png` });
  assert.ok(middle.length > LEAST_PICTURE_BYTES, `the ${name} is blank`);
  console.log(`The ${name} draws.`);
}

async function gatherGold(): Promise<void> {
  await page.waitForSelector('.world[data-ready]');
  await page.keyboard.down('Shift');
  await page.keyboard.press('F1');
  await page.keyboard.up('Shift');
  const { gold, mine } = await page.evaluate(() => {
    const { game, camera } = window.marchland.match.spectator;
    const [{ x, y }] = game.map.mines.toSorted(
      (a, b) => Math.hypot(a.x - camera.x, a.y - camera.y) - Math.hypot(b.x - camera.x, b.y - camera.y),
    );
    const { left, top, width, height } = document.querySelector('.minimap canvas').getBoundingClientRect();
    const { grid } = game.map;
    const mine = { x: left + ((x + 1.5) / grid.width) * width, y: top + ((y + 1.5) / grid.height) * height };
    return { gold: game.view.stock.gold, mine };
  });
  await page.mouse.click(mine.x, mine.y);
  await page.mouse.click(450, 280, { button: 'right' });
  for (let i = 0; i < 4; i++) await page.keyboard.press('+');
  await page.waitForFunction((was) => window.marchland.match.spectator.game.view.stock.gold > was + 100, {}, gold);
  console.log('In a match, workers that are sent to a mine bring gold.');
}

try {
  mkdirSync(PICTURES, { recursive: true });
  console.log(await browser.version());
  await page.goto(server.resolvedUrls.local[0]);
  for (const tool of ['lab', 'editor']) {
    await click(`[href="#/${tool}"]`);
    await checkPicture(tool);
    await click('[aria-label="Main menu"]');
  }
  await click('[href="#/skirmish"]', 'button[aria-label="Start"]');
  await gatherGold();
  await checkPicture('match');
  assert.deepEqual(complaints, []);
} finally {
  await browser.close();
  await server.close();
}
