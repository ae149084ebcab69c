import { expect } from '@playwright/test';
import { Player as BasePlayer, test as base } from '../player.ts';

export class Player extends BasePlayer {
  async arrive(): Promise<void> {
    await this.page.goto('./#/sandbox');
    await expect(this.page.locator('.world')).toHaveAttribute('data-ready');
    await expect(this.figure('Units')).toHaveText('200');
  }

  async openMap(name: string, text: string): Promise<void> {
    await this.chooseFile(name, text);
    await expect(this.page.locator('.map-name')).toHaveText(name);
  }

  async openScene(name: string): Promise<void> {
    await this.press('Scenes');
    await this.press(name);
    await expect(this.page.locator('.message.scene')).toContainText(name);
  }

  /** The newest state that the page has had from the simulation. */
  look() {
    return this.page.evaluate(() => {
      const game = window.marchland.sandbox.game.value;
      if (!game) throw new Error('no game is open');
      const { x, y, moving, holding } = game.army.latest;
      const { selected } = game.army;
      return {
        tick: game.frame.tick,
        routes: game.frame.routes,
        ...game.layout,
        units: Array.from(x, (_, i) => ({
          x: x[i],
          y: y[i],
          moving: moving[i],
          holding: holding[i],
          selected: selected[i],
        })),
      };
    });
  }
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page, complaints: _watched }, use) => {
    const player = new Player(page);
    await player.arrive();
    await use(player);
  },
});
