import { expect } from '@playwright/test';
import seedrandom from 'seedrandom';
import { LAB_SCENES } from '../../../src/host/lab/scenes.ts';
import { centre, test } from './player.ts';

const isClosed = ([red, green, blue]) => blue > green && blue > red + 30;
const isNotClosed = (rgb) => !isClosed(rgb);
const mapText = (rows: string[]) =>
  `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}\n`;

test('the route follows the goal, the paint and the settings, and a link brings it all back', async ({
  page,
  student,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Path lab' }).click();
  await page.locator('.world[data-ready]').waitFor();
  await student.pick('Maps', 'Blank');
  const length = student.figure('Length');
  await expect(length).toHaveText('35.00');

  const [goal, nearer] = await student.allOnScreen([centre(41, 14), centre(26, 14)]);
  await page.mouse.move(goal.x, goal.y);
  await page.mouse.down();
  await page.mouse.move(nearer.x, nearer.y);
  await expect(length, 'before the button is up').toHaveText('20.00');
  await page.mouse.up();
  await student.drag(centre(6, 14), centre(16, 14));
  await expect(length).toHaveText('10.00');

  await page.keyboard.press('w');
  await student.drag(centre(21, 12), centre(21, 27));
  await expect(length).toHaveText((4 + 6 * Math.SQRT2).toFixed(2));
  await page.getByRole('radio', { name: '4' }).click();
  await expect(length).toHaveText('16.00');
  await page.getByLabel('Unit radius').fill('1.5');
  await expect(length).toHaveText('18.00');
  await page.getByLabel('Unit radius').fill('0.4');
  await student.press('Slow');
  await student.drag(centre(23, 0), centre(23, 27));
  await expect(length).toHaveText('17.00');
  await student.press('Teleporter');
  await student.drag(centre(16, 18), centre(26, 18));
  await expect(length).toHaveText('9.00');
  await page.keyboard.press('x');
  await student.click(centre(16, 18));
  await expect(length).toHaveText('17.00');
  await page.keyboard.press('Control+z');
  await expect(length).toHaveText('9.00');

  const boulders = () => page.evaluate(() => window.marchland.lab.draft.map.boulders);
  await page.keyboard.press('o');
  await student.drag({ x: 35, y: 6 }, { x: 37, y: 6 });
  await student.drag({ x: 35, y: 8 }, { x: 35, y: 9 });
  expect(await boulders()).toEqual([
    { x: expect.closeTo(35, 0), y: expect.closeTo(6, 0), radius: expect.closeTo(3, 0) },
  ]);

  await student.press('Add an algorithm beside');
  await student.choose('Algorithm', 'Dijkstra', 1);
  await student.choose('Heuristic', 'Chebyshev');
  const drawn = await boulders();
  await student.press('Share');
  await expect(page.getByLabel('Link')).toHaveValue(/scene=/);
  const link = await page.getByLabel('Link').inputValue();
  await page.goto('about:blank');
  await student.enter(link);
  await expect(length).toHaveText(['9.00', '9.00']);
  await expect(page.getByLabel('Heuristic', { exact: true })).toHaveValue('chebyshev');
  expect(await boulders()).toEqual(drawn);

  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await expect(length).toHaveText(['9.00', '9.00']);
});

test('a search plays, steps and scrubs, and shows its stages, its tables and its unit', async ({ page, student }) => {
  // The label beside the pointer is on a canvas.
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      window.written.add(args[0]);
      fillText.apply(this, args);
    };
  });
  const written = () => page.evaluate(() => [...window.written]);
  await student.enter();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  const step = student.figure('Step');
  await expect(student.figure('Nodes')).toHaveText(['162', '2']);
  await student.expectColour(8, 17, isClosed);
  await page.getByRole('slider', { name: 'Step' }).click({ position: { x: 2, y: 8 } });
  await expect(step).toHaveText('Step 0 of 162');
  await student.expectColour(8, 17, isNotClosed);
  await page.keyboard.press('.');
  await expect(step).toHaveText('Step 1 of 162');
  await student.hover(centre(4, 13));
  await expect.poll(written).toContainEqual(expect.stringMatching(/open.*g 1\.00 \+ h 25\.66 = f 26\.66/));
  await student.press('Play');
  await expect(step).toHaveText(/Step \d\d of/);
  await student.press('Pause');
  await page.keyboard.press('End');

  await student.choose('Overlay', 'JPS+ distances');
  await student.hover(centre(9, 7));
  await expect.poll(written).toContain('7');
  await student.choose('Overlay', 'Clearance');
  await student.hover(centre(12, 12));
  await expect.poll(written).toContainEqual(expect.stringContaining('fits 3 across'));
  await student.pick('Scenes', 'An unreachable goal');
  await expect(page.getByLabel('Overlay')).toHaveValue('regions');
  await student.expectColour(31, 14, ([red, green]) => red > green + 30);

  await student.pick('Scenes', 'A cup of boulders');
  await expect(step).toHaveText('Step 56 of 56');
  await expect(student.figure('Nodes'), 'the other steps are of tracing').toHaveText('24');
  const isTraced = async () =>
    (await student.coloursAt([centre(9, 9), centre(9.4, 9)])).some(
      ([red, green, blue]) => blue > 230 && red > green + 40,
    );
  await page.getByLabel('Coarse route').uncheck();
  await expect.poll(isTraced).toBe(true);
  await page.getByLabel('Traced').uncheck();
  await expect.poll(isTraced).toBe(false);
  await student.press('Send a unit');
  await expect.poll(() => page.evaluate(() => window.marchland.lab.walks.value[0]?.army.x[0])).toBeCloseTo(27.5);

  await student.press('Scenes');
  await expect(page.locator('.picker-list').first().locator('strong')).toHaveText(
    LAB_SCENES.map(({ map }) => map.name),
  );
  await student.press('Corridors');
  await expect(student.figure('Length')).toHaveText(Array(4).fill('229.56'));
});

test('all algorithms are compared, checked and exported, and a large scene is shared as a file', async ({
  page,
  student,
}) => {
  await student.enter();
  await student.dropFile('<b>yard.map', mapText(['.....', '..@..', '.....']));
  await expect(page.locator('.top-bar h2')).toHaveText('<b>yard.map 5 × 3');
  const queries = (length: number) => `version 1\n0\tyard.map\t5\t3\t0\t1\t4\t1\t${length}\n`;
  await student.dropFile('yard.map.scen', queries(4.83));
  const checks = page.locator('tbody td:last-child');
  await expect(checks).toHaveText(['not optimal', 'ok', 'ok', 'ok', 'ok', 'all reached']);
  const { text } = await student.downloaded('Export CSV');
  expect(text).toMatch(/^algorithm,queries,mean_length,.*\n(.*\n){4}jps\+,1,4\.8284,.*,ok\ntracing,/);
  await student.dropFile('wrong.scen', queries(4));
  await expect(page.getByRole('alert')).toContainText('line 2 of the query file gives 4');
  await student.press('Back');

  const random = seedrandom('noise');
  const noise = Array.from({ length: 400 }, () =>
    Array.from({ length: 400 }, () => (random() < 0.2 ? '@' : '.')).join(''),
  );
  await student.dropFile('noise.map', mapText(noise));
  await expect(page.locator('.top-bar h2')).toContainText('400 × 400');
  await student.press('Compare all');
  await page.getByRole('radio', { name: '1,000' }).click();
  await expect(page.getByText('Running Breadth-first')).toBeVisible();
  await student.press('Cancel');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole('radio', { name: '20', exact: true }).click();
  await expect(checks).toHaveCount(6);
  await student.press('Back');

  const length = await student.figure('Length').innerText();
  await student.press('Share');
  await expect(page.getByText('too large for a link')).toBeVisible();
  const file = await student.downloaded('Download the scene');
  await student.press('Back');
  await student.pick('Maps', 'Blank');
  await student.dropFile(file.name, file.text);
  await expect(student.figure('Length')).toHaveText(length);
  await student.dropFile('bad.csv', 'E,E\nE,?');
  await expect(page.getByRole('alert')).toContainText('Cannot open bad.csv. Line 2');
  await expect(student.figure('Length')).toHaveText(length);
});
