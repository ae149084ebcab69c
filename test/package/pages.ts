import { expect as baseExpect } from '@playwright/test';

const expect = baseExpect.configure({ timeout: 60_000 });
/** As in the example, in pixels. */
const TILE = 20;
const UNIT_COLOUR = [0xff, 0xcc, 0x33];
const WALL_COLOUR = [0xb8, 0xb2, 0xa7];

async function visit(browser, url, job) {
  const page = await browser.newPage({ viewport: { width: 900, height: 560 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(url);
  await job(page);
  expect(faults).toEqual([]);
  await page.close();
}

/** The sandbox needs the page, its lazy chunks and a worker. */
export function checkGame(browser, url) {
  return visit(browser, url, async (page) => {
    const worker = page.waitForEvent('worker');
    await page.getByText('Sandbox', { exact: true }).click();
    await worker;
    await expect(page.locator('canvas').first()).toBeVisible();
  });
}

/** The tiles of the canvas, as [x, y], in which a screenshot shows the colour. */
async function tilesWith(page, colour) {
  const png = (await page.locator('canvas').screenshot()).toString('base64');
  return page.evaluate(
    async ({ png, colour, tile }) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const tiles = [];
      for (let y = 0; y < image.height / tile; y++)
        for (let x = 0; x < image.width / tile; x++) {
          // The middle alone, since a unit may graze a wall.
          const { data } = context.getImageData((x + 0.25) * tile, (y + 0.25) * tile, tile / 2, tile / 2);
          if (data.some((_, i) => i % 4 === 0 && colour.every((part, c) => data[i + c] === part))) tiles.push([x, y]);
        }
      return tiles;
    },
    { png, colour, tile: TILE },
  );
}

/** Judges by the picture alone, so the example needs nothing for the test's sake. */
export function checkExample(browser, url) {
  return visit(browser, url, async (page) => {
    const click = (x, y, button) => page.locator('canvas').click({ position: { x: x * TILE, y: y * TILE }, button });
    await expect.poll(async () => (await tilesWith(page, UNIT_COLOUR)).length).toBeGreaterThan(40);
    expect((await tilesWith(page, UNIT_COLOUR)).filter(([x]) => x > 20)).toEqual([]);

    // The new wall closes the way below the old one, which leaves the way above.
    await click(20.5, 19.5, 'right');
    await expect.poll(async () => (await tilesWith(page, WALL_COLOUR)).length).toBe(14 + 5);
    await click(32, 14, 'left');
    const crossings = new Set();
    const isAcross = async () => {
      const crowd = await tilesWith(page, UNIT_COLOUR);
      for (const [x, y] of crowd) if (x === 20) crossings.add(y);
      return crowd.length > 40 && crowd.every(([x]) => x > 20);
    };
    await expect.poll(isAcross, { intervals: [200] }).toBe(true);
    expect([...crossings].filter((y) => y >= 5)).toEqual([]);
  });
}
