import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig, type LaunchOptions } from '@playwright/test';

const PORT = 4517;
// Served from a sub-path, so that every test also shows that the build needs no particular address.
const SUB_PATH = '/games/marchland/';

/** Undefined leaves the choice to Playwright. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser'),
  args: ['--disable-quic', '--enable-unsafe-swiftshader'],
};

export default defineConfig({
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
  projects: [
    { name: 'chromium', testDir: 'test/browser' },
    {
      name: 'soak',
      testDir: 'test/soak',
      default: false,
      timeout: 3_600_000,
      use: { viewport: { width: 640, height: 400 } },
    },
  ],
  webServer: {
    command: `npx vite build && npx vite preview --port ${PORT} --strictPort --base ${SUB_PATH}`,
    url: `http://localhost:${PORT}${SUB_PATH}`,
  },
});
