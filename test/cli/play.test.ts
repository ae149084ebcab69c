import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runPlay } from '../../src/cli/play-command.ts';

const folder = mkdtempSync(join(tmpdir(), 'marchland-'));
afterAll(() => rmSync(folder, { recursive: true }));
const GAME = join(folder, 'game');
mkdirSync(GAME);
writeFileSync(join(GAME, 'index.html'), '<title>Game</title>');
writeFileSync(join(GAME, 'worker.js'), 'postMessage(1)');
writeFileSync(join(folder, 'outside.txt'), 'not part of the game');

async function play(game = GAME, port = 0) {
  let out = '';
  const server = await runPlay(game, { port }, { stdout: { write: (text) => (out += text) } });
  onTestFinished(() => server.close().closeAllConnections());
  return { url: /http:\S+/.exec(out)[0], ...server.address() };
}

test('serves the page and its scripts at the address it prints, on the loopback address alone', async () => {
  const { url, address, port } = await play();
  expect([url, address]).toEqual([`http://localhost:${port}/`, '127.0.0.1']);
  expect(await (await fetch(url)).text()).toBe('<title>Game</title>');
  expect((await fetch(`${url}worker.js`)).headers.get('content-type')).toBe('text/javascript');
});

test('serves nothing else, and outlives a bad request', async () => {
  const { url } = await play();
  for (const path of ['missing.js', '..%2foutside.txt', '%', '%00']) expect((await fetch(url + path)).status).toBe(404);
  expect(await (await fetch(url, { headers: { range: 'bytes=5-2' } })).text()).toBe('<title>Game</title>');
});

test('says when the port is in use, or the game is not built', async () => {
  const { port } = await play();
  await expect(play(GAME, port)).rejects.toThrow(`port ${port}: address already in use. Choose another with --port`);
  await expect(play(folder)).rejects.toThrow('the game is not built');
});
