import type { Page } from '@playwright/test';
import { Player } from '../../browser/match/player.ts';
import { frameTimes } from '../browser.ts';
import { ANSWER, FRAME, OPENING } from './inputs.ts';

/** How long a player is taken to look at the set-up before starting. */
const CHOOSING_MS = 3000;

async function waitedFor(act: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

const until = (page: Page, holds, given?) => page.waitForFunction(holds, given, { polling: 20, timeout: 60_000 });
const isDrawn = (page: Page) => until(page, () => document.querySelector('.world[data-ready]'));
const give = (page: Page, file: string) => page.locator('input[type=file]').first().setInputFiles(file);

/** Of the frames from a deed until it has surely been shown. */
function framesOf(page: Page, act: () => Promise<unknown>) {
  return frameTimes(page, async () => {
    await page.waitForTimeout(300);
    await act();
    await page.waitForTimeout(1500);
  });
}
const worstFrame = async (page: Page, act) => (await framesOf(page, act))['worst ms'];

async function skirmish(open, { files }, rows) {
  const page = await open();
  const player = new Player(page);
  rows.push([
    'the menu',
    OPENING,
    await page.evaluate(
      () =>
        new Promise((done) =>
          new PerformanceObserver((list) => done(list.getEntries().at(-1).startTime)).observe({
            type: 'largest-contentful-paint',
            buffered: true,
          }),
        ),
    ),
  ]);
  await player.follow('Skirmish');
  const isOffered = (name) =>
    until(
      page,
      (text) => [...document.querySelectorAll('h2')].some((heading) => heading.textContent.startsWith(text)),
      name,
    );
  rows.push([
    'importing terrain to play on',
    OPENING,
    await waitedFor(() => give(page, files.map).then(() => isOffered('bench'))),
  ]);
  await give(page, files.json);
  await isOffered('Bench');
  await page.waitForTimeout(CHOOSING_MS);
  rows.push(['starting a match', OPENING, await waitedFor(() => player.press('Start').then(() => isDrawn(page)))]);

  await player.keys('Shift+F1', 'w');
  await page.mouse.move(400, 200);
  for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, 400);
  await page.waitForTimeout(1500);
  const dragWall = async () => {
    await page.mouse.down();
    await page.mouse.move(880, 420, { steps: 20 });
    await page.mouse.up();
  };
  rows.push(['dragging a long wall, worst frame', FRAME, await worstFrame(page, dragWall)]);
  await page.close();
}

async function library(open, { files, minutes }, rows) {
  const page = await open('#/library');
  const player = new Player(page);
  await page.getByRole('button', { name: 'Open file' }).waitFor();
  await give(page, files['replay.jsonl']);
  await page.getByRole('button', { name: 'Watch', exact: true }).waitFor();
  rows.push([
    'opening a replay on a fresh page',
    OPENING,
    await waitedFor(() => player.press('Watch').then(() => isDrawn(page))),
  ]);
  await player.press('Pause');
  const seek = (tick) => async () => {
    await page.evaluate((to) => window.marchland.match.spectator.game.seek(to), tick);
    await until(page, (to) => window.marchland.match.spectator.game.frame.tick === to, tick);
  };
  rows.push(['seeking to its end at once', OPENING, await waitedFor(seek(minutes * 1200 - 300))]);
  const catchUp = () => until(page, () => window.marchland.match.spectator.viewer.status.soughtTick === undefined);
  rows.push(['indexing, for each minute', 600, (await waitedFor(catchUp)) / minutes]);
  rows.push(['seeking back', 500, await waitedFor(seek(minutes * 1200 - 1111))]);

  await player.press('Library');
  await page.getByRole('button', { name: 'Open file' }).waitFor();
  await give(page, files['save.zip']);
  await page.getByRole('button', { name: 'Load', exact: true }).waitFor();
  rows.push(['loading a save', OPENING, await waitedFor(() => player.press('Load').then(() => isDrawn(page)))]);
  await page.waitForTimeout(1000);
  rows.push([
    'a frame with fog and minimap',
    FRAME,
    (await framesOf(page, () => page.waitForTimeout(2000)))['mean ms'],
  ]);
  rows.push([
    'saving',
    OPENING,
    await waitedFor(() => page.evaluate(() => window.marchland.match.spectator.game.save('Bench'))),
  ]);
  await page.close();
}

async function sandbox(open, { files, army }, rows) {
  const page = await open('#/sandbox');
  const player = new Player(page);
  await isDrawn(page);
  await give(page, files.map);
  await until(page, () => window.marchland.sandbox.source.value?.name === 'bench.map');
  await player.keys('u');
  await page.getByLabel('How many').fill(String(army));
  await page.getByLabel('How many').press('Tab');
  await page.mouse.click(640, 360);
  await until(page, (count) => window.marchland.sandbox.game.value.army.count >= count, army);
  await player.keys('q');
  rows.push(['selecting an army, worst frame', FRAME, await worstFrame(page, () => player.keys('F2'))]);
  const { x, y } = await page.locator('.minimap canvas').boundingBox();
  const order = () => page.mouse.click(x + 20, y + 20, { button: 'right' });
  rows.push(['its first order, worst frame', FRAME, await worstFrame(page, order)]);
  await page.close();
}

async function editor(open, { terrainSide }, rows) {
  const page = await open('#/editor');
  const player = new Player(page);
  await isDrawn(page);
  await player.press('New');
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill(String(terrainSide));
  await player.press('Begin blank');
  await page.getByText(`${terrainSide} × ${terrainSide}`).waitFor();
  await player.keys('c', 'f');
  await page.waitForTimeout(1500);
  rows.push(['filling a whole map, worst frame', ANSWER, await worstFrame(page, () => page.mouse.click(640, 360))]);
  rows.push(['undoing that, worst frame', ANSWER, await worstFrame(page, () => player.keys('Control+z'))]);
  await page.close();
}

/** Waits are by the clock, and so include drawing in software. Frames are the main thread's JavaScript. */
export async function timePage(open, inputs) {
  const rows = [];
  for (const screen of [skirmish, library, sandbox, editor]) await screen(open, inputs, rows);
  return rows;
}
