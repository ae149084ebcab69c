import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Keeper, load, MOST_AUTOSAVES } from '../../src/host/library/keeper.ts';
import { deleteEntry, listEntries, readFile, renameEntry, writeFile } from '../../src/host/library/store.ts';
import { replayIn } from '../../src/replay/describe.ts';
import { writeSave } from '../../src/replay/save-file.ts';
import { sandboxRun } from '../support/recordings.ts';

const claimed = vi.hoisted(() => new Set<string>());
vi.mock('../../src/host/library/claims.ts', () => ({
  claim: async (id) => !claimed.has(id) && Boolean(claimed.add(id)),
  isClaimed: async (id) => claimed.has(id),
}));

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  claimed.clear();
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
});
afterEach(() => vi.restoreAllMocks());

async function kept(ticks = 30) {
  const recorder = sandboxRun(ticks, { units: 3 });
  const keeper = new Keeper({ recorder, save: () => writeSave(recorder), isOver: () => false });
  keeper.noteCommand();
  await keeper.autosave();
  return { recorder, keeper, entry: (await listEntries())[0] };
}

describe('Keeper', () => {
  it('keeps one entry for a game, under the name that it has been given', async () => {
    const { recorder, keeper, entry } = await kept();
    await renameEntry(entry.id, 'Mine');
    recorder.game.step();
    await keeper.autosave();
    expect(await listEntries()).toMatchObject([{ name: 'Mine', tick: 31, isAutosave: true }]);
  });

  it('turns the oldest autosaves into their replays, but not one that is being played', async () => {
    const [live, left] = [await kept(), await kept(45)];
    claimed.delete(left.entry.id);
    for (let i = 0; i < MOST_AUTOSAVES; i++) await kept();
    expect((await listEntries()).slice(MOST_AUTOSAVES)).toMatchObject([
      { id: left.entry.id, type: 'replay', isAutosave: false },
      { id: live.entry.id, type: 'save', isAutosave: true },
    ]);
    expect(replayIn(await readFile(left.entry.id))).toEqual(replayIn(left.keeper.replay()));
  });

  it('does not bring back an entry that was deleted while it was being rewritten', async () => {
    const { entry } = await kept();
    await deleteEntry(entry.id);
    await writeFile(entry, new Uint8Array(1), entry);
    expect(await listEntries()).toEqual([]);
  });

  it('leaves the last autosave whole when the storage aborts a write, and tries again', async () => {
    const { recorder, keeper, entry } = await kept();
    recorder.game.step();
    const { put } = IDBObjectStore.prototype;
    const failing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
      this: IDBObjectStore,
      ...values
    ) {
      // Adding a key that is there fails as a request, after the entry has been written.
      return this.name === 'files' ? this.add(...values) : put.apply(this, values);
    });
    await expect(keeper.autosave()).rejects.toMatchObject({ cause: { name: 'ConstraintError' } });
    failing.mockRestore();
    expect(await listEntries()).toEqual([entry]);
    expect((await load(entry.id)).saved.recorder.game.tick).toBe(30);
    await keeper.autosave();
    expect(await listEntries()).toMatchObject([{ tick: 31 }]);
  });
});
