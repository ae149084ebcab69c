import * as v from 'valibot';
import { type Bindings, bindingsFrom } from './match/key-bindings.ts';
import { Stored } from './stored.ts';

export const SCROLL_SPEEDS = { least: 0.25, most: 3 } as const;

export interface Settings {
  /** 0 to 1. */
  volume: number;
  edgeScroll: 'always' | 'full-screen' | 'never';
  /** A multiple of the usual. */
  scrollSpeed: number;
  /** `auto` zooms for a mouse and pans for a trackpad. */
  wheel: 'auto' | 'zoom' | 'pan';
  /** In full screen, the cursor cannot leave for another monitor. */
  lockCursor: boolean;
  healthBars: 'hurt' | 'always';
  hints: boolean;
  keys: Bindings;
}

export function loadSettings(): Stored<Settings> {
  const schema = v.object({
    volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.6),
    edgeScroll: v.fallback(v.picklist(['always', 'full-screen', 'never']), 'always'),
    scrollSpeed: v.fallback(v.pipe(v.number(), v.minValue(SCROLL_SPEEDS.least), v.maxValue(SCROLL_SPEEDS.most)), 1),
    wheel: v.fallback(v.picklist(['auto', 'zoom', 'pan']), 'auto'),
    lockCursor: v.fallback(v.boolean(), true),
    healthBars: v.fallback(v.picklist(['hurt', 'always']), 'hurt'),
    hints: v.fallback(v.boolean(), true),
    keys: v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(bindingsFrom)), bindingsFrom({})),
  });
  return new Stored<Settings>('settings', 1, schema);
}

export const settings: Stored<Settings> = loadSettings();
