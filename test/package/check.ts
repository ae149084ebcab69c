// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a stranger would.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { chromium } from '@playwright/test';
import manifest from '../../package.json';
import { launchOptions } from '../../playwright.config.ts';
import { checkExample, checkGame } from './pages.ts';

const CHECKOUT = process.cwd();
const STALE = ['stale.js', 'game/stale.js', 'lib/stale.js', 'lib/cli/stale.js', 'lib/sim/gone/stale.d.ts'];
const SHIPPED =
  /^(package\.json|LICENSE|README\.md|CHANGELOG\.md|docs\/.+|dist\/game\/.+(?<!\.map)|dist\/lib\/.+\.(js|d\.ts))$/;
const NEEDED = ['LICENSE', 'README.md', 'docs/example/main.ts', 'dist/game/index.html', 'dist/game/licenses.md'];

const scratch = mkdtempSync(join(tmpdir(), 'marchland-'));
const servers = [];
process.on('exit', () => {
  for (const server of servers) server.kill();
  rmSync(scratch, { recursive: true });
});

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd })).stdout;
}

const tool = (folder, name) => join(folder, 'node_modules/.bin', name);
const installedIn = (project) => join(project, 'node_modules/marchland');
const install = (project, ...specs) =>
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);

/** Starts a server, and returns the first address that it prints. */
async function serve(cwd, command, ...args) {
  const server = spawn(command, args, { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  servers.push(server);
  await once(server, 'spawn');
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\S+/.exec(stripVTControlCharacters(line))?.[0];
    if (url) return url;
  }
  assert.fail(`${command} printed no address`);
}

async function step(name, job) {
  const start = performance.now();
  const result = await job();
  console.log(`ok  ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  return result;
}

async function pack() {
  for (const stale of STALE.map((name) => join(CHECKOUT, 'dist', name))) {
    mkdirSync(dirname(stale), { recursive: true });
    writeFileSync(stale, '');
  }
  await run(CHECKOUT, 'npm', 'pack', '--pack-destination', scratch);
  for (const name of STALE) rmSync(join(CHECKOUT, 'dist', name), { force: true });
  return join(scratch, `marchland-${manifest.version}.tgz`);
}

/** A repository of the checkout as it is now, committed or not. */
async function commit() {
  const repository = join(scratch, 'marchland.git');
  await run(scratch, 'git', 'init', '--bare', repository);
  const git = (...args) => run(CHECKOUT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  await git('add', '--all');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

async function newProject(name, spec) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await install(project, spec);
  return project;
}

function checkContents(project) {
  const folder = installedIn(project);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1));
  const needless = files.filter((file) => !SHIPPED.test(file) || file.includes('stale'));
  const missing = NEEDED.filter((file) => !files.includes(file));
  assert.deepEqual({ needless, missing }, { needless: [], missing: [] });

  const code = files.filter((file) => /^dist\/lib\/.+\.js$/.test(file)).map((file) => readFileSync(join(folder, file)));
  const imported = Array.from(code.join('\n').matchAll(/^import .* from "(?!\.|node:)(.+)";$/gm), ([, name]) => name);
  // A dependency that is not imported is either needless, or bundled and so in need of its licence notice.
  assert.deepEqual(new Set(imported), new Set(Object.keys(manifest.dependencies)));
}

async function checkLibraries(project) {
  cpSync('test/package/consumer.ts', join(project, 'consumer.ts'));
  const options = '--strict --module nodenext --moduleResolution nodenext --target es2022 --skipLibCheck false';
  await run(project, tool(CHECKOUT, 'tsc'), ...options.split(' '), 'consumer.ts');
  assert.deepEqual(JSON.parse(await run(project, 'node', 'consumer.js')), { cost: 6, x: 2.5, y: 0.5 });
}

async function checkCommands(project) {
  const marchland = (line) => run(project, tool(project, 'marchland'), ...line.split(' '));
  const json = async (line) => JSON.parse(await marchland(`${line} --json`));
  assert.equal(await marchland('--version'), `${manifest.version}\n`);
  assert.match(await marchland('--help'), /play.*path.*compare.*match.*verify.*diff/s);

  writeFileSync(join(project, 'wall.csv'), 'E,W,E\nE,W,E\nE,E,E');
  assert.equal((await json('path wall.csv 0,0 2,0')).cost, 6);
  assert.match(await marchland('compare wall.csv --count 5'), /jps\+/);

  const { hash } = await json('match --ai easy,hard --seed 1 --minutes 1 --record match.jsonl');
  assert.deepEqual(await json('verify match.jsonl'), {
    ok: true,
    ticks: 1200,
    hash,
    cutOff: false,
    firstBadTick: null,
  });

  cpSync('test/fixtures/format-1/match-save.zip', join(project, 'save.zip'));
  assert.deepEqual(await json('diff save.zip save.zip'), []);
}

/** Sets up the documented example as its page says, type-checks it, and builds it. */
async function buildExample(project) {
  await install(project, ...['phaser', 'vite'].map((name) => `${name}@${lockedVersion(name)}`));
  cpSync(join(installedIn(project), 'docs/example'), project, { recursive: true });
  // Phaser's own declarations need skipLibCheck, which Vite's templates set too.
  const options = '--strict --noEmit --module esnext --moduleResolution bundler --target es2022 --skipLibCheck';
  await run(project, tool(CHECKOUT, 'tsc'), ...options.split(' '), 'main.ts');
  await run(project, tool(project, 'vite'), 'build');
}

function lockedVersion(name) {
  return JSON.parse(readFileSync('package-lock.json', 'utf8')).packages[`node_modules/${name}`].version;
}

async function use(source, spec, viteMode) {
  const project = await step(`${source}: installs`, () => newProject(source, spec));
  const start = (name, mode) => serve(project, tool(project, name), mode, '--port', '0');
  await step(`${source}: holds what it should`, () => checkContents(project));
  await step(`${source}: the libraries and their types work in Node`, () => checkLibraries(project));
  await step(`${source}: the commands work`, () => checkCommands(project));
  await step(`${source}: play serves the game`, async () => checkGame(browser, await start('marchland', 'play')));
  await step(`${source}: the example builds in a Vite project`, () => buildExample(project));
  await step(`${source}: its crowd gets round the walls under vite ${viteMode}`, async () =>
    checkExample(browser, await start('vite', viteMode)),
  );
}

async function useTarball() {
  const tarball = await step('npm pack', pack);
  await step('publint', () => run(CHECKOUT, tool(CHECKOUT, 'publint'), tarball, '--strict'));
  await step('attw', () => run(CHECKOUT, tool(CHECKOUT, 'attw'), tarball, '--profile', 'esm-only'));
  await use('tarball', tarball, 'preview');
}

const browser = await chromium.launch(launchOptions);
const uses = [use('git', await commit(), 'dev'), useTarball()];
// A failure waits for the other, so that no npm is left writing to a folder that is being removed.
await Promise.allSettled(uses);
await browser.close();
await Promise.all(uses);
process.exit();
