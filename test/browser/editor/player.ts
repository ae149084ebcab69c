import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Point } from '../../../src/nav/index.ts';
import { Player as MatchPlayer } from '../match/player.ts';
import { test as base } from '../player.ts';

export class Player extends MatchPlayer {
  async arrive(): Promise<void> {
    await this.page.goto('./#/editor');
    await this.isAtWork();
  }

  async isAtWork(): Promise<void> {
    await expect(this.page.locator('.editor .world')).toHaveAttribute('data-ready');
    await expect(this.figure('state')).toHaveText(/Draft|kept/i);
  }

  /** A map is framed in the first picture after it is opened. */
  override async allOnScreen(world: Point[]): Promise<Point[]> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return super.allOnScreen(world);
  }

  async setSize(width: number, height: number, button: string): Promise<void> {
    await this.page.getByLabel('Width').fill(String(width));
    await this.page.getByLabel('Height').fill(String(height));
    await this.page.getByRole('dialog').getByRole('button', { name: button }).click();
    await expect(this.figure('size')).toHaveText(`${width} × ${height}`);
  }

  /** The draft, with its terrain drawn as text. */
  map() {
    return this.page.evaluate(() => {
      const { grid, ...things } = window.marchland.editor.draft.snapshot();
      const tiles = Array.from(grid.blocked, (wall, cell) => (wall ? '#' : grid.costs?.[cell] > 1 ? '~' : '.')).join(
        '',
      );
      return { ...things, teleporters: grid.teleporters ?? [], rows: tiles.match(new RegExp(`.{${grid.width}}`, 'g')) };
    });
  }

  /** From the open dialog. */
  async download(format: string): Promise<[name: string, text: string]> {
    const started = this.page.waitForEvent('download');
    await this.page.getByRole('region', { name: format }).getByRole('button').click();
    const file = await started;
    return [file.suggestedFilename(), await readFile(await file.path(), 'utf8')];
  }
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page, complaints: _watched }, use) => {
    const player = new Player(page);
    await player.arrive();
    await use(player);
  },
});
