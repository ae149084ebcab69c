import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { editorService } from '../../../src/host/editor/service.ts';
import { keepOnce, MAPS, readMap } from '../../../src/host/library/map-store.ts';
import { Desk } from '../../../src/view/editor/desk.ts';
import { smallMap } from '../../host/small-map.ts';

let listeners: Set<unknown>;

beforeEach(() => {
  const session = new Map();
  listeners = new Set();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('sessionStorage', { getItem: (key) => session.get(key), setItem: (key, id) => session.set(key, id) });
  vi.stubGlobal('addEventListener', (_, listener) => listeners.add(listener));
  vi.stubGlobal('removeEventListener', (_, listener) => listeners.delete(listener));
});
afterEach(() => vi.restoreAllMocks());

/** As a page that has just been loaded. */
async function openTab() {
  const desk = new Desk();
  desk.attach({ api: editorService, crashed: new Promise(() => {}), setLastWish() {} });
  const settle = () => {
    desk.sync();
    return desk.run('wait', async () => {});
  };
  await desk.run('wait', async () => {});
  await settle();
  const rename = (name) => {
    desk.work.value.draft.change({ name });
    return settle();
  };
  return { desk, settle, rename, name: () => desk.work.value.draft.map.name };
}

const shelf = async () => (await MAPS.list()).map(({ name, draft }) => `${draft ? 'draft' : 'kept'} ${name}`).sort();

it('a draft comes back, and leaving is questioned only until it is stored', async () => {
  const stored = (await openTab()).rename('Moor');
  expect(listeners.size).toBe(1);
  await stored;
  expect(listeners.size).toBe(0);
  expect((await openTab()).name()).toBe('Moor');
});

it('another map leaves a draft with work in it behind, and takes the place of one without', async () => {
  const { desk, rename, settle } = await openTab();
  await rename('Moor');
  for (const name of ['Fen', 'Heath']) {
    await desk.open(name, () => ({ ...smallMap(), name }));
    await settle();
  }
  expect(await shelf()).toEqual(['draft Heath', 'draft Moor']);
});

it('a kept map changes only when it is kept again', async () => {
  const first = await openTab();
  await first.rename('Moor');
  await first.desk.keep();
  expect(await shelf()).toEqual(['kept Moor']);
  await first.rename('Fen');
  expect(await shelf()).toEqual(['draft Fen', 'kept Moor']);
  await (await openTab()).desk.keep();
  expect(await shelf()).toEqual(['kept Fen']);
});

it('two tabs on one draft, or on one kept map, end with one each', async () => {
  const one = await openTab();
  await one.rename('Moor');
  await one.desk.keep();
  await one.rename('Shared');
  const other = await openTab();
  await other.rename('Fen');
  await one.rename('Heath');
  expect(one.desk.remark.value.text).toContain('Another tab');
  expect(await shelf()).toEqual(['draft Fen', 'draft Heath', 'kept Moor']);
  await one.desk.keep();
  await other.desk.keep();
  expect(other.desk.remark.value.text).toContain('second map');
  expect(await shelf()).toEqual(['kept Fen', 'kept Heath']);
});

it('a map from the lab replaces the open one only if it differs', async () => {
  const { desk, rename, settle } = await openTab();
  await rename('Moor');
  const work = desk.work.value;
  await desk.receive(work.draft.snapshot());
  expect(desk.work.value).toBe(work);
  await desk.receive({ ...smallMap(), name: 'Scene', boulders: [{ x: 12, y: 18, radius: 1 }] });
  expect(desk.problem.value.text).toBe('The boulder at (12, 18) overlaps a keep, and is left out.');
  await settle();
  expect(await shelf()).toEqual(['draft Moor', 'draft Scene']);
});

it('a full store is named, and work is given up only when asked', async () => {
  const { desk, rename, name } = await openTab();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await rename('Moor');
  expect(desk.trouble.value).toBe('the browser’s storage is full');
  await desk.keep();
  expect(desk.problem.value.text).toBe('Cannot keep the map: the browser’s storage is full.');
  for (const isTaken of [false, true]) {
    await desk.open('Fen', () => ({ ...smallMap(), name: 'Fen' }));
    desk.decide(isTaken);
    expect(name()).toBe(isTaken ? 'Fen' : 'Moor');
  }
});

it('a forbidden store is named, and the editor still opens', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const { desk } = await openTab();
  expect(desk.trouble.value).toBe('this browser does not let the page use its storage');
  expect(desk.work.value.flaws.value).toMatchObject([{ kind: 'starts' }]);
});

it('a draft from a newer version is left as it is', async () => {
  await (await openTab()).rename('Moor');
  const [{ id }] = await MAPS.list();
  const text = '{"format":"marchland-skirmish-map","version":2}';
  await MAPS.transact('readwrite', (transaction) => transaction.objectStore('files').put(text, id));
  await (await openTab()).rename('Fen');
  await expect(readMap(id)).rejects.toThrow('needs a newer Marchland');
  expect(await shelf()).toEqual(['draft Fen', 'draft Moor']);
});

it('a file that is opened twice is kept once', async () => {
  const id = await keepOnce(smallMap());
  expect(await keepOnce(smallMap())).toBe(id);
  expect(await keepOnce({ ...smallMap(), about: 'Another' })).not.toBe(id);
});
