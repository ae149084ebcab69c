import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig, type LaunchOptions } from '@playwright/test';

const PORT = 4517;
// Served from a sub-path, so that every test also shows that the build needs no particular address.
const SUB_PATH = '/games/marchland/';

/** Undefined leaves the choice to Playwright, which then wants its own download. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = folders.flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--enable-unsafe-swiftshader'],
};

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  // Without a GPU, one browser drawing in software takes every core it can get.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}${SUB_PATH}`,
    viewport: { width: 900, height: 560 },
    screenshot: 'only-on-failure',
    launchOptions,
  },
  webServer: {
    command: `npx vite build && npx vite preview --port ${PORT} --strictPort --base ${SUB_PATH}`,
    url: `http://localhost:${PORT}${SUB_PATH}`,
  },
});
