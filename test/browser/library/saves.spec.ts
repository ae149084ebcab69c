import { expect } from '@playwright/test';
import { formatClock } from '../../../src/host/clock.ts';
import { MINE } from '../match/player.ts';
import { Player, test, verify } from './player.ts';

test('a match is saved, hidden, continued after a reload, loaded and verified', async ({ page, player }) => {
  await player.startOnSmallMap();
  await player.keys('Shift+F1');
  await player.click(MINE, 'right');
  await player.keys('Backspace');
  await player.keys('q');
  await player.sees(({ tick }) => tick).toBeGreaterThan(40);
  await player.pressAll('Pause', 'Menu', 'Save or load');
  await page.getByLabel('Name of the save').fill('Opening');
  await player.keys('Enter');
  await expect(page.getByText('Saved as Opening')).toBeVisible();
  await player.comesToRest();
  const saved = await player.positions();
  await player.pressAll('Back');
  await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();
  const { tick: savedTick } = await player.look();
  await player.sees(({ tick }) => tick).toBeGreaterThan(savedTick + 20);

  await player.setHidden(true);
  await player.comesToRest();
  const { tick: hiddenTick } = await player.look();
  await player.setHidden(false);
  await player.sees(({ tick }) => tick).toBeGreaterThan(hiddenTick);
  await player.setHidden(true);
  await player.comesToRest();
  const [{ tick }, left] = [await player.look(), await player.positions()];
  await page.reload();
  await expect(page.getByRole('button', { name: 'Continue' })).toContainText(`Small field at ${formatClock(tick)}`);
  await page.getByRole('button', { name: 'Continue' }).click();
  await player.seesStage();
  expect([(await player.look()).tick, await player.positions()]).toEqual([tick, left]);

  await player.pressAll('Menu', 'Surrender', 'Surrender', 'Watch the replay');
  await player.seesStage();
  await expect(player.timeline).toBeVisible();
  await player.press('Library');
  await expect(player.rows).toHaveText([/^Small fieldReplay.*Orange won/, /^OpeningSave/]);
  const { path, bytes } = await player.download(() => player.pressIn('Orange won', 'Download'));
  expect(bytes.toString()).toMatch(/"gather","player":0.*"train","player":0/s);
  expect(await verify(path)).toMatch(/^ok/);
  await player.follow('Main menu');
  await expect(page.getByRole('link', { name: 'Skirmish' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  await player.follow('Library');
  await player.pressIn('Opening', 'Load');
  await player.seesStage();
  expect(await player.positions()).toEqual(saved);
});

test('a second tab, a full disk and an error in a tick are told of, and harm no save', async ({
  page,
  player,
  complaints,
}) => {
  await player.startOnSmallMap();
  await player.sees(({ tick }) => tick).toBeGreaterThan(20);
  await player.press('Pause');
  await player.comesToRest();
  const time = formatClock((await player.look()).tick);
  await player.skipHalfAMinute();

  const other = new Player(await page.context().newPage());
  await other.page.goto('./');
  await other.page.getByRole('button', { name: `Continue Small field at ${time}` }).click();
  await expect(other.page.getByRole('alert')).toContainText('open in another tab');
  await other.pressAll('Menu', 'Surrender', 'Surrender', 'Main menu');
  await other.follow('Library');
  await expect(other.rows).toHaveText([/Replay.*Orange won/, /Autosave/]);
  const fetchAutosave = async () => (await other.download(() => other.pressIn('Autosave', 'Download'))).bytes;
  const [before, listed] = [await fetchAutosave(), await other.rows.last().textContent()];

  const [worker] = page.workers();
  const put = await worker.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === 'files') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, values);
    };
    return put;
  });
  await player.press('Resume');
  await expect(page.getByRole('timer')).not.toHaveText(time);
  await player.skipHalfAMinute();
  await expect(page.getByRole('alert')).toContainText('The autosave failed: the browser’s storage is full');
  await player.pressAll('Dismiss', 'Menu', 'Save or load', 'Save');
  await expect(page.getByRole('alert')).toContainText('Not saved: the browser’s storage is full');
  expect(await verify((await player.download(() => player.press('Download'))).path)).toMatch(/^ok/);

  await worker.evaluate((sound) => {
    IDBObjectStore.prototype.put = sound;
    Math.sqrt = () => {
      throw new Error('no roots today');
    };
  }, put);
  await player.keys('Escape');
  await expect(page.getByRole('alert')).toContainText(/simulation stopped.*no roots today/);
  expect(await verify((await player.download(() => player.press('Download the replay'))).path)).toMatch(/^ok/);
  await expect(other.rows).toHaveText([/up to an error/, /Orange won/, listed]);
  expect((await fetchAutosave()).equals(before)).toBe(true);
  expect(complaints.splice(0).filter((text) => !text.includes('no roots today'))).toEqual([]);
});
