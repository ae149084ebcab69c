// npm run test:engines. Checks every hash of the golden replays in four JavaScript engines.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'rolldown';
import { launchOptions } from '../../playwright.config.ts';
import { GOLDENS, textOf } from './goldens.ts';

const LONGEST_RUN_MS = 8 * 60_000;

const { output } = await build({
  input: fileURLToPath(new URL('verifier.ts', import.meta.url)),
  platform: 'browser',
  treeshake: { moduleSideEffects: true },
  write: false,
  output: { format: 'iife' },
});
const verifier = output[0].code;
const call = `checkAll(${JSON.stringify(GOLDENS.map(textOf))})`;
const folder = mkdtempSync(join(tmpdir(), 'marchland-engines-'));
const script = join(folder, 'verifier.cjs');
writeFileSync(script, `${verifier}\n(globalThis.print ?? console.log)(${call});`);

async function inShell(command, debianPackage) {
  try {
    return (await promisify(execFile)(command, [script], { timeout: LONGEST_RUN_MS })).stdout;
  } catch (error) {
    if (error.code === 'ENOENT') throw new Error(`${command} is missing; Debian has it in ${debianPackage}`);
    throw new Error(error.killed ? 'it did not finish' : `${error.message}${error.stdout}`);
  }
}

async function inChromium() {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: verifier });
    return await page.evaluate(call);
  } finally {
    await browser.close();
  }
}

// The slowest comes first, as two run at a time.
const waiting = Object.entries({
  SpiderMonkey: () => inShell('js102', 'libmozjs-102-dev'),
  JavaScriptCore: () => inShell('jsc', 'libjavascriptcoregtk-4.0-bin'),
  Chromium: inChromium,
  Node: () => inShell(process.execPath, 'nodejs'),
});

function fail(message) {
  console.error(`FAILED ${message}`);
  process.exitCode = 1;
}

async function work() {
  while (waiting.length > 0) {
    const [engine, run] = waiting.shift();
    try {
      const results = JSON.parse(await run());
      for (const [i, name] of GOLDENS.entries()) {
        const { fault, checkpoints } = results[i];
        if (fault === undefined) console.log(`${engine}, ${name}: all ${checkpoints} hashes match`);
        else fail(`${engine}, ${name}: ${fault}`);
      }
    } catch (error) {
      fail(`${engine}: ${error.message}`);
    }
  }
}

await Promise.all([work(), work()]);
rmSync(folder, { recursive: true });
