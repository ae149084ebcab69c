import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../../playwright.config.ts';
import { mean, printTable } from './measure.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** In µs: by the clock, and by the thread's own time on a core. */
  dur?: number;
  tdur?: number;
}

const SCRIPT_EVENTS = new Set(['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks', 'HandlePostMessage']);

/** Ms of script from each animation frame to the next, the worker's messages and the HUD included. */
function scriptTimes(events: TraceEvent[]): number[] {
  const main = events.find(({ name }) => name === 'FireAnimationFrame');
  const scripts = events
    .filter(({ name, pid, tid }) => SCRIPT_EVENTS.has(name) && pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: number[] = [];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of scripts) {
    if (ts < countedUntil) continue;
    countedUntil = ts + dur;
    if (name === 'FireAnimationFrame') frames.push(0);
    // Thread time leaves out the waits for a core that drawing in software causes.
    if (frames.length > 0) frames[frames.length - 1] += tdur / 1000;
  }
  return frames.slice(0, -1);
}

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

/** Needs `vite build` to have run. */
export async function benchPage(): Promise<void> {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  try {
    const browser = await chromium.launch(launchOptions);
    try {
      const rows = [];
      for (const { scene, start, from, to } of SCENES) {
        const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
        await page.goto(String(server.resolvedUrls?.local[0]));
        await start(page);
        await playUntil(page, from);
        await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
        await playUntil(page, to);
        const times = scriptTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
        rows.push({ scene, frames: times.length, 'mean ms': mean(times), 'worst ms': Math.max(...times) });
        await page.close();
      }
      printTable('The page: main-thread JavaScript a frame', rows);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}
