import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findChromium(): string {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (found && existsSync(found)) return found;
  throw new Error(
    'These tests need Chromium. Install it (on Debian: apt-get install chromium), or set CHROMIUM to its path.',
  );
}

export default defineConfig({
  testMatch: '*.e2e.ts',
  outputDir: '../test-results',
  workers: 2,
  // These limits only end a test that hangs, so they are far beyond what a busy machine needs.
  timeout: 900_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    // It would fetch the whole build for every test. The tests of the app turn it on.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 120_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
