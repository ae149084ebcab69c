import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../../playwright.config.ts';
import { mean } from './measure.ts';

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

/** The main thread's script time a frame while `act` runs. */
export async function frameTimes(page: Page, act: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await act();
  const times = scriptTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
  return { frames: times.length, 'mean ms': mean(times), 'worst ms': Math.max(...times) };
}

/** Serves what `vite build` has made. `open` gives a fresh page at an address of the game. */
export async function withGame<Result>(use: (open: (address?: string) => Promise<Page>) => Promise<Result>) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  try {
    await using browser = await chromium.launch(launchOptions);
    return await use(async (address = '') => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.goto(server.resolvedUrls.local[0] + address);
      return page;
    });
  } finally {
    await server.close();
  }
}
