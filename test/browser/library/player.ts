import { readFile } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { run } from '../../../src/cli/program.ts';
import { Contest } from '../../../src/host/contest.ts';
import { UNIT } from '../../../src/sim/rules/index.ts';
import { playTo, underOtherRules } from '../../support/recordings.ts';
import { MAP, Player as MatchPlayer } from '../match/player.ts';
import { test as base } from '../player.ts';

export function contestAt(tick: number, seed = 1) {
  const seats = [0, 1].map((team) => ({ team, ai: 'hard' as const }));
  return playTo(Contest.begin({ mode: 'skirmish', map: MAP, populationCap: 200, seed, seats }), tick);
}

export const withSlowerWorkers = (job) => underOtherRules(UNIT.worker, { speed: 2 }, job);

export async function verify(path: string) {
  const output = new PassThrough();
  await run(['verify', path], { stdout: output, stderr: output });
  return text(output.end());
}

export class Player extends MatchPlayer {
  /** From the main menu. */
  async importFiles(files: Record<string, string | Uint8Array>): Promise<void> {
    await this.follow('Library');
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Open file');
    const given = Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) }));
    await (await chooser).setFiles(given);
    await expect(this.page.getByText(/^(Imported|Cannot import) /)).toHaveCount(given.length);
  }

  get rows() {
    return this.page.locator('.listing tbody tr');
  }

  pressIn(row: string, name: string): Promise<void> {
    return this.rows.filter({ hasText: row }).getByRole('button', { name, exact: true }).click();
  }

  async pressAll(...names: string[]): Promise<void> {
    for (const name of names) await this.press(name);
  }

  async download(press: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), press()]);
    const path = await download.path();
    return { path, name: download.suggestedFilename(), bytes: await readFile(path) };
  }

  async seesStage(): Promise<void> {
    await expect(this.page.locator('.world')).toHaveAttribute('data-ready');
  }

  /** From the library. Leaves it paused. */
  async watch(row: string): Promise<void> {
    await this.pressIn(row, 'Watch');
    await this.seesStage();
    await this.press('Pause');
  }

  get timeline() {
    return this.page.getByRole('slider', { name: 'Timeline' });
  }

  async isShown(tick: number): Promise<void> {
    await expect(this.timeline).toHaveAttribute('aria-valuenow', String(tick));
    await expect(this.timeline).toHaveAttribute('aria-busy', 'false');
  }

  /** Where every unit that is shown stands. */
  positions() {
    return this.page.evaluate(() => [...window.marchland.match.spectator.game.view.units.x]);
  }

  /** Runs the page's 30-second timers now. */
  skipHalfAMinute(): Promise<boolean> {
    return this.page.evaluate(() => window.dispatchEvent(new Event('half-minute')));
  }

  /** A browser under test never hides a page by itself. */
  setHidden(hidden: boolean): Promise<void> {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}

/** The player begins at the main menu, in a window that is quick to draw. */
export const test = base.extend<{ player: Player }>({
  viewport: { width: 760, height: 440 },
  player: async ({ page, complaints: _watched }, use) => {
    page.on('dialog', (dialog) => dialog.accept());
    // Playwright's clock would also drive the animation frames, faster than they can be drawn in software.
    await page.addInitScript(() => {
      const { setInterval } = window;
      window.setInterval = ((job, ms) => {
        if (ms !== 30_000) return setInterval(job, ms);
        window.addEventListener('half-minute', () => job());
        return 0;
      }) as typeof setInterval;
    });
    await page.goto('./');
    await use(new Player(page));
  },
});
