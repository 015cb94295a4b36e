// `pnpm test:e2e [--all] [Playwright's own arguments]`. With --all, a solo game is played as each of the 12 factions.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const given = process.argv.slice(2).filter((argument) => argument !== '--');
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const config = fileURLToPath(new URL('playwright.config.ts', import.meta.url));

const { status } = spawnSync(
  process.execPath,
  [playwright, 'test', '--config', config, ...given.filter((argument) => argument !== '--all')],
  { stdio: 'inherit', env: { ...process.env, ARRAKIS_ALL_FACTIONS: given.includes('--all') ? '1' : '' } },
);
process.exit(status ?? 1);
