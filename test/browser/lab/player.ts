import { expect } from '@playwright/test';
import { test as base, Player } from '../player.ts';

export const centre = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });

export class Student extends Player {
  async enter(address = './#/lab'): Promise<void> {
    await this.page.goto(address);
    await this.page.locator('.world[data-ready]').waitFor();
  }

  async pick(shelf: 'Scenes' | 'Maps', name: string): Promise<void> {
    await this.press(shelf);
    await this.press(name);
  }

  async choose(label: string, option: string, pane = 0): Promise<void> {
    const select = this.page.getByRole('combobox', { name: label }).nth(pane);
    await select.selectOption({ label: option });
  }

  async hover(world: { x: number; y: number }): Promise<void> {
    const { x, y } = await this.onScreen(world);
    await this.page.mouse.move(x, y);
  }

  /** A cell's own middle can lie under a line, so this looks beside it. */
  async expectColour(x: number, y: number, isRight: (rgb: number[]) => boolean): Promise<void> {
    await expect.poll(async () => isRight((await this.coloursAt([{ x: x + 0.3, y: y + 0.3 }]))[0])).toBe(true);
  }

  async downloaded(button: string): Promise<{ name: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    const chunks = await (await download.createReadStream()).toArray();
    return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
  }
}

export const test = base.extend<{ student: Student }>({
  student: async ({ page, complaints: _ }, use) => use(new Student(page)),
});
