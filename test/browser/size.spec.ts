import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './player.ts';

const BUILT = 'dist/game';

test('the menu appears with under 150 kB of gzipped script', async ({ page, complaints: _watched }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Skirmish' })).toBeVisible();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});

test('the whole game is under 2 MB before compression', () => {
  const files = readdirSync(BUILT, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = Buffer.concat(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))));
  expect(bytes.length).toBeLessThan(2_000_000);
});

test('the licences cover the fonts and the libraries of the page and of the workers', () => {
  const licences = readFileSync(join(BUILT, 'licenses.md'), 'utf8');
  for (const name of ['@fontsource/cinzel', '@fontsource/alegreya-sans', 'phaser', 'bitecs', 'simplex-noise']) {
    expect(licences).toContain(`## ${name} - `);
  }
  expect(licences).toContain('Mozilla Public License');
  expect(licences).toMatch(/Copyright \d+ David Bau/);
});
