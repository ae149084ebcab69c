import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../../playwright.config.ts';
import { mean, printTable } from './measure.ts';

/** After a warm-up, and before the first units arrive. */
const FIRST_TICK = 100;
const LAST_TICK = 450;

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
  const reached = (wanted: number): boolean => (window.marchland.sandbox.game.value?.frame.tick ?? 0) >= wanted;
  await page.waitForFunction(reached, tick, { polling: 250, timeout: 120_000 });
}

/** Needs `vite build` to have run. */
export async function benchPage(): Promise<void> {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  try {
    const browser = await chromium.launch(launchOptions);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.goto(`${server.resolvedUrls?.local[0]}#/sandbox`);
      await page.locator('.world[data-ready]').waitFor();
      for (const name of ['Scenes', '10,000 through one gate']) await page.getByRole('button', { name }).click();
      await page.locator('[data-figure="Moving"]', { hasText: '10,000' }).waitFor();
      await playUntil(page, FIRST_TICK);
      await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
      await playUntil(page, LAST_TICK);
      const moving = await page.locator('[data-figure="Moving"]').textContent();
      const times = scriptTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
      printTable('The page: main-thread JavaScript a frame', [
        { 'units moving': moving, frames: times.length, 'mean ms': mean(times), 'worst ms': Math.max(...times) },
      ]);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}
