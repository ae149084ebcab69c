import { expect } from '@playwright/test';
import type { Point } from '../../../src/nav/index.ts';
import { formatSkirmishMap } from '../../../src/sim/maps/file.ts';
import { UNITS } from '../../../src/sim/rules/index.ts';
import { smallMap } from '../../host/small-map.ts';
import { Player as BasePlayer, test as base } from '../player.ts';

export const MAP = smallMap();
export const KEEP = { x: 12, y: 18 };
export const MINE = { x: 11.5, y: 8.5 };
export const TREE = { x: 3.5, y: 18.5 };

export class Player extends BasePlayer {
  follow(link: string): Promise<void> {
    return this.page.getByRole('link', { name: link }).click();
  }

  /** From the main menu. */
  async startOnSmallMap(): Promise<void> {
    await this.follow('Skirmish');
    await this.chooseFile('small.json', formatSkirmishMap(MAP));
    await expect(this.page.getByRole('heading', { name: MAP.name })).toBeVisible();
    await this.start();
  }

  async start(): Promise<void> {
    await this.press('Start');
    await expect(this.page.locator('.world')).toHaveAttribute('data-ready');
    await expect(this.page.getByRole('timer')).toBeVisible();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async holding(key: string, act: () => Promise<void>): Promise<void> {
    await this.page.keyboard.down(key);
    await act();
    await this.page.keyboard.up(key);
  }

  async hover(world: Point): Promise<void> {
    const { x, y } = await this.onScreen(world);
    await this.page.mouse.move(x, y);
  }

  async clickMinimap(world: Point, button: 'left' | 'right' = 'left'): Promise<void> {
    const { x, y } = await this.page.evaluate(({ x, y }) => {
      const { left, top, width, height } = document.querySelector('.minimap canvas').getBoundingClientRect();
      const { grid } = window.marchland.match.spectator.game.map;
      return { x: left + (x / grid.width) * width, y: top + (y / grid.height) * height };
    }, world);
    await this.page.mouse.click(x, y, { button });
  }

  selectWorkers(): Promise<void> {
    return this.drag({ x: KEEP.x + 6, y: KEEP.y + 5 }, { x: KEEP.x - 6, y: KEEP.y - 6 });
  }

  /** The newest state that the page has had from the match. */
  look() {
    return this.page.evaluate(
      (kinds) => {
        const { game, camera, outcome } = window.marchland.match.spectator;
        const { tick, stock, structures, units } = game.view;
        const all = Array.from(units.id, (_, i) => ({
          kind: kinds[units.kind[i]],
          player: units.player[i],
          x: units.x[i],
          y: units.y[i],
          moving: units.moving[i],
          holding: units.holding[i],
          selected: game.army.selected[i],
        }));
        return {
          tick,
          stock,
          structures,
          units: all.filter(({ player }) => player === 0),
          enemies: all.filter(({ player }) => player !== 0),
          legs: game.legs.map(({ type }) => type),
          camera: { x: camera.x, y: camera.y, scale: camera.scale },
          outcome: outcome.value,
        };
      },
      UNITS.map(({ name }) => name),
    );
  }

  async ticksOver(frames: number): Promise<number> {
    const { tick } = await this.look();
    for (let i = 0; i < frames; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return (await this.look()).tick - tick;
  }

  comesToRest(): Promise<void> {
    return expect.poll(() => this.ticksOver(10)).toBe(0);
  }

  sees<Seen>(pick: (state: Awaited<ReturnType<Player['look']>>) => Seen) {
    return expect.poll(async () => pick(await this.look()), { intervals: [100] });
  }
}

/** The player begins at the main menu. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, complaints: _watched }, use) => {
    await page.goto('./');
    await use(new Player(page));
  },
});
