import { expect } from '@playwright/test';
import { formatSkirmishMap } from '../../../src/sim/maps/file.ts';
import { mapText } from '../../host/map-text.ts';
import { MAP } from '../match/player.ts';
import { isRock } from '../sandbox/player.ts';
import { test } from './player.ts';

const cell = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });

test.use({ viewport: { width: 760, height: 420 } });

test('each shape paints with symmetry, and the map is undone, resized, exported and imported', async ({
  page,
  player,
}) => {
  await player.press('New');
  await player.setSize(12, 6, 'Begin blank');
  await player.keys('[', '[', '[', '[');
  await player.press('Half turn');
  await player.drag(cell(0, 0), cell(1, 0));
  await player.press('Mirror left and right');
  await player.press('Line');
  await player.drag(cell(0, 2), cell(2, 4));
  await player.press('No symmetry');
  await player.keys('r');
  await player.drag(cell(6, 1), cell(5, 0));
  await player.keys('s', 'f');
  await player.click(cell(11, 3));
  await player.keys('p');
  await player.click(cell(3, 1));
  await player.click(cell(7, 4));
  const painted = await player.map();
  expect(painted.rows).toEqual([
    '##...##.....',
    '.....##.....',
    '#..........#',
    '.#........#~',
    '..#......#~~',
    '..........##',
  ]);
  expect(painted.teleporters).toHaveLength(2);
  expect((await player.coloursAt([{ x: 6, y: 0.8 }, cell(5, 4)])).map(isRock)).toEqual([true, false]);

  await player.keys('Control+z', 'Control+z');
  await player.press('Undo');
  expect((await player.map()).rows.slice(0, 2)).toEqual(['##..........', '............']);
  await player.keys('Control+y', 'Control+Shift+z');
  await player.press('Redo');
  expect(await player.map()).toEqual(painted);

  await player.press('Resize');
  await player.press('Top left');
  await player.setSize(13, 5, 'Resize');
  expect((await player.map()).rows).toEqual(painted.rows.slice(0, 5).map((row) => `${row}.`));
  await player.keys('m');
  await player.click(cell(5, 3));
  await page.getByLabel('Name').fill('');
  await page.keyboard.type('Crag\n');
  await expect(page.getByRole('button', { name: 'Gold' })).toHaveAttribute('aria-pressed', 'true');

  const whole = await player.map();
  const formats = [
    ['Skirmish map', 'Holds all', whole],
    ['CSV', 'Leaves out 1 gold mine.', { ...whole, mines: [] }],
    [
      'Moving AI',
      'Leaves out 1 teleporter and the cost of 3 cells of slow ground.',
      { ...whole, mines: [], teleporters: [], rows: whole.rows.map((row) => row.replaceAll('~', '.')) },
    ],
  ] as const;
  for (const [format, warning, expected] of formats) {
    await player.press('Export');
    await expect(page.getByRole('region', { name: format })).toContainText(warning);
    const file = await player.download(format);
    await page.getByLabel('Name').fill('Before');
    await player.dropFile(...file);
    await expect.poll(() => player.map()).toEqual(expected);
  }
  await player.dropFile('<b>bad</b>.csv', 'E,E\nE,X\n');
  await expect(page.getByRole('alert').filter({ hasText: 'Cannot open <b>bad</b>.csv: Line 2' })).toBeVisible();
});

test('flaws are pointed out until they are mended, and one click tries the map', async ({ page, player }) => {
  const flaws = page.getByRole('region', { name: 'Flaws' });
  await player.press('Play');
  await expect(page.getByRole('alert')).toContainText('Put two starts');
  await player.press('New');
  await player.setSize(61, 31, 'Begin blank');
  await player.press('Mirror left and right');
  await player.keys('k');
  await player.click({ x: 10, y: 15 });
  await player.keys('c', 'f');
  await player.click(cell(30, 15));
  await expect(flaws.getByRole('button', { name: /^Start 2/ })).toHaveText([/cut off/, /no gold/, /no trees/, /room/]);
  await player.press('Play');
  await expect(page.getByRole('alert')).toContainText(/Start . .* Mend that first/);
  const [[red, green]] = await player.coloursAt([{ x: 51, y: 10.6 }]);
  expect(red).toBeGreaterThan(green * 1.1);
  await player.press('Start 2 has no gold mine within a short walk');
  await player.hover({ x: 51, y: 15 });
  expect(await page.evaluate(() => window.marchland.editor.camera.x)).toBeCloseTo(51);

  await player.keys('Home', 'Control+z', 't', 'r');
  await player.drag(cell(0, 0), cell(2, 30));
  await player.keys('m');
  await player.click(cell(10, 4));
  await player.keys('o');
  await player.click({ x: 25, y: 25 });
  await player.click({ x: 25, y: 5 });
  await player.keys('x');
  await player.drag(cell(24, 4), cell(26, 6));
  await expect(flaws).toContainText('Ready to play');
  const made = await player.map();
  expect(made.boulders).toHaveLength(2);
  const comeBack = async (leave: () => Promise<unknown>) => {
    await expect(page.locator('.world').first()).toHaveAttribute('data-ready');
    await leave();
    await player.isAtWork();
    expect(await player.map()).toEqual(made);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  };

  await player.press('Play');
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await page.evaluate(() => window.marchland.match.spectator.game.map.starts)).toEqual(made.starts);
  await comeBack(() => player.press('Back to the editor'));
  await player.press('Sandbox');
  await expect(page.getByRole('button', { name: 'Choose a map' })).toHaveText('Untitled');
  const layout = await page.evaluate(() => window.marchland.sandbox.game.value.layout);
  expect([layout.obstacles.length, layout.buildings.length]).toEqual([made.trees.length + 2, 2]);
  const savedMines = await page.evaluate(async () => {
    const replay = new TextDecoder().decode(await window.marchland.sandbox.game.value.fileOf('replay'));
    return JSON.parse(replay.split('\n')[0]).map.mines;
  });
  expect(savedMines).toHaveLength(2);
  await comeBack(() => player.press('Back to the editor'));
  await player.press('Lab');
  await expect(page.getByRole('heading', { name: 'Untitled 61 × 31' })).toBeVisible();
  await comeBack(() => player.press('Open in the editor'));

  await player.press('Main menu');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('drafts and kept maps outlast the page, and the map picker offers those that are kept', async ({
  page,
  player,
}) => {
  const name = page.getByLabel('Name');
  await player.press('4 players');
  await expect(page.getByText('Ready to play')).toBeVisible();
  await name.fill('<i>Moor</i>');
  await expect(player.figure('state')).toHaveText('Draft');
  const draft = await player.map();
  await page.reload();
  await player.isAtWork();
  expect(await player.map()).toEqual(draft);

  await player.press('New');
  await page.getByLabel('Seed').fill('fen');
  await player.press('Generate');
  await expect(name).toHaveValue(/fen/);
  await player.press('New');
  await player.press('Thornwood');
  await expect(name).toHaveValue('Thornwood');
  await player.keys('Control+s');
  await expect(player.figure('state')).toHaveText('Kept');
  await player.press('Open');
  await player.press('Delete Thornwood');
  await player.press('Delete for good');
  await expect(page.getByRole('region', { name: 'Kept maps' })).toContainText('None yet');
  await player.press('Open <i>Moor</i>');
  await expect.poll(() => player.map()).toEqual(draft);
  await player.press('Keep');
  await expect(player.figure('state')).toHaveText('Kept');

  await player.press('Main menu');
  await player.follow('Skirmish');
  await player.press('<i>Moor</i>');
  await expect(page.getByRole('heading', { name: '<i>Moor</i>' })).toBeVisible();
  await player.dropFile('small.json', formatSkirmishMap(MAP));
  await expect(page.getByRole('button', { name: MAP.name })).toHaveAttribute('aria-pressed', 'true');
  await player.dropFile('plain.map', mapText(50, 50));
  await expect(page.getByRole('button', { name: 'plain' })).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'plain' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeEnabled();
});
