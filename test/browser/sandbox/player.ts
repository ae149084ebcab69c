import { expect } from '@playwright/test';
import type { Point } from '../../../src/nav/index.ts';
import { Player as BasePlayer, test as base } from '../player.ts';

export const isRock = ([, green, blue]: number[]) => blue > green * 0.87;

export class Player extends BasePlayer {
  async arrive(): Promise<void> {
    await this.page.goto('./#/sandbox');
    await expect(this.page.locator('.world')).toHaveAttribute('data-ready');
    await expect(this.figure('Units')).toHaveText('200');
  }

  async openMap(name: string, text: string): Promise<void> {
    await this.chooseFile(name, text);
    await expect(this.page.getByRole('button', { name: 'Choose a map' })).toHaveText(name);
  }

  async openScene(name: string): Promise<void> {
    await this.press('Scenes');
    await this.press(name);
    await expect(this.page.locator('.message.scene')).toContainText(name);
  }

  /** Whether the player's colour is within a third of a cell of each point. */
  async showsBlueAt(points: Point[]): Promise<boolean[]> {
    const near = [-0.3, -0.15, 0, 0.15, 0.3].flatMap((dx, _, steps) => steps.map((dy) => [dx, dy]));
    const colours = await this.coloursAt(
      points.flatMap(({ x, y }) => near.map(([dx, dy]) => ({ x: x + dx, y: y + dy }))),
    );
    return points.map(() => colours.splice(0, near.length).some(([red, , blue]) => blue > Math.max(red * 1.4, 150)));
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
