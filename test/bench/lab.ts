import { Student } from '../browser/lab/player.ts';
import { frameTimes, withGame } from './browser.ts';
import { MAP_FOLDER } from './maps.ts';
import { printTable } from './measure.ts';

const MOVES = 60;

export function benchLab(): Promise<void> {
  return withGame(async (open) => {
    const page = await open('#/lab');
    const student = new Student(page);
    await page.locator('.world[data-ready]').waitFor();
    await page.locator('input[type=file]').setInputFiles(`${MAP_FOLDER}/sc1/TheFrozenSea.map`);
    await page.getByText('1024 × 1024').waitFor();
    const settle = () => page.waitForFunction(() => window.marchland.lab.code.value !== null, 0, { polling: 250 });
    const sweep = async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: MOVES });
      await page.mouse.move(from.x, from.y, { steps: MOVES });
      await page.mouse.up();
    };
    const drag = async (from, to) => sweep(...(await student.allOnScreen([from, to])));
    const deeds = {
      'dragging the goal': async () =>
        drag(await page.evaluate(() => window.marchland.lab.question.value.goal), { x: 900, y: 900 }),
      'painting a wall': async () => {
        await student.press('Wall');
        await page.getByLabel('Brush').fill('8');
        await drag({ x: 300, y: 400 }, { x: 800, y: 600 });
        await student.press('Undo');
      },
      scrubbing: async () => {
        const { x, y, width, height } = await page.getByRole('slider', { name: 'Step' }).boundingBox();
        await sweep({ x: x + width - 2, y: y + height / 2 }, { x, y: y + height / 2 });
      },
    };

    const rows = [];
    for (const algorithm of ['JPS+', 'Dijkstra', 'four side by side']) {
      if (algorithm === 'four side by side')
        for (let more = 3; more > 0; more--) await student.press('Add an algorithm beside');
      else await student.choose('Algorithm', algorithm);
      for (const [deed, act] of Object.entries(deeds)) {
        await settle();
        rows.push({ algorithm, deed, ...(await frameTimes(page, act)) });
      }
    }
    printTable('The lab on TheFrozenSea: main-thread JavaScript a frame', rows);
  });
}
