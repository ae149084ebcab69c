import { expect } from '@playwright/test';
import { contestAt, test } from './player.ts';

test('files are imported, renamed, downloaded and deleted, and bad ones change nothing', async ({ page, player }) => {
  const contest = contestAt(900);
  const [replay, save] = [contest.recorder.text(), contest.save()];
  await player.importFiles({
    'whole.jsonl': replay,
    'kept.save.zip': save,
    'notes.txt': 'Buy milk',
    'torn.zip': save.subarray(0, 5000),
    'future.jsonl': replay.replace('"formatVersion":1', '"formatVersion":99'),
  });
  await expect(page.getByRole('alert')).toHaveText([/not a Marchland/, /damaged/, /newer Marchland/]);
  await expect(player.rows).toHaveText([/^keptSave.*Small field.*Hard.*0:45Undecided\d+ kB/, /^wholeReplay/]);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const megabyte = new Blob([new Uint8Array(2 ** 20)]);
    dataTransfer.items.add(new File(Array(513).fill(megabyte), 'huge.jsonl'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(page.getByRole('alert')).toHaveText(/huge.jsonl: it is past the limit of 512 MB/);
  await player.dropFile('half.jsonl', replay.slice(0, -100));
  await expect(player.rows).toHaveText([/^half.*cut off/, /^kept/, /^whole/]);

  await player.pressIn('whole', 'Rename');
  await page.keyboard.type('<b>Mine</b>\n');
  await player.pressIn('kept', 'Rename');
  await player.keys('x', 'Escape');
  await player.pressIn('kept', 'Delete');
  await player.press('Keep');
  await player.pressIn('half', 'Delete');
  await player.press('Delete for good');
  await expect(player.rows).toHaveCount(2);
  await page.reload();
  await expect(player.rows).toHaveText([/^kept/, /^<b>Mine<\/b>/]);
  expect((await player.download(() => player.pressIn('Mine', 'Download'))).bytes.toString()).toBe(replay);
  const fetched = await player.download(() => player.pressIn('kept', 'Download'));
  expect([fetched.name, fetched.bytes.equals(save)]).toEqual(['kept.save.zip', true]);
});

test('without storage the library says so, and the menu still works', async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await page.reload();
  await player.follow('Library');
  await expect(page.getByRole('alert')).toContainText('does not let the page use its storage');
});
