import { test as base, expect, type Page } from '@playwright/test';
import type { Point } from '../../src/nav/index.ts';
import type {} from '../../src/ui/exposed.ts';

/** Plays through the mouse and the keys. It reads the page's state, but never changes it directly. */
export class Player {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async chooseFile(name: string, text: string): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Open file');
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  async dropFile(name: string, text: string, repeats = 1): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, text, repeats }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text.repeat(repeats)], name));
        return transfer;
      },
      { name, text, repeats },
    );
    await this.page.locator('main').dispatchEvent('drop', { dataTransfer });
  }

  press(name: string): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  figure(name: string) {
    return this.page.locator(`[data-figure="${name}"]`);
  }

  async onScreen(world: Point): Promise<Point> {
    return (await this.allOnScreen([world]))[0];
  }

  allOnScreen(world: Point[]): Promise<Point[]> {
    return this.page.evaluate((points) => {
      const { sandbox, lab, editor, match } = window.marchland;
      const { camera } = sandbox ?? lab ?? editor ?? match.spectator;
      const { left, top } = document.querySelector('.world').getBoundingClientRect();
      const [pane] = camera.panes;
      return points
        .map((point) => camera.toScreen(point))
        .map(({ x, y }) => ({ x: x + left + pane.x, y: y + top + pane.y }));
    }, world);
  }

  async click(world: Point, button: 'left' | 'right' = 'left'): Promise<void> {
    const { x, y } = await this.onScreen(world);
    await this.page.mouse.click(x, y, { button });
  }

  async drag(from: Point, to: Point, button: 'left' | 'middle' | 'right' = 'left'): Promise<void> {
    const [start, end] = await this.allOnScreen([from, to]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up({ button });
  }

  /** The red, green and blue that a screenshot shows at each world point. */
  async coloursAt(points: Point[]): Promise<number[][]> {
    const picture = (await this.page.screenshot()).toString('base64');
    return this.page.evaluate(
      async ({ picture, points }) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
        if (!pen) throw new Error('no 2D canvas');
        pen.drawImage(image, 0, 0);
        return points.map(({ x, y }) => [
          ...pen.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data.slice(0, 3),
        ]);
      },
      { picture, points: await this.allOnScreen(points) },
    );
  }
}

/** A test fails on any console error, any failed request, and any request that leaves the game's own folder. */
export const test = base.extend<{ complaints: string[] }>({
  complaints: async ({ page, baseURL }, use) => {
    const complaints: string[] = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(String(baseURL))) complaints.push(request.url());
    });
    await use(complaints);
    expect(complaints).toEqual([]);
  },
});
