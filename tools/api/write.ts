/** `pnpm docs:api` writes the API reference to `docs/api/`. With `--check` it only fails if a page is out of date. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { referencePages } from './reference.js';

const root = join(import.meta.dirname, '..', '..');
const GUIDES = { engine: '[The engine](../engine.md)', bots: '[The bots](../bots.md)', sim: '[The farm](../farm.md)' };

const entries = Object.entries(GUIDES).map(([name, guide]) => ({
  page: join('docs', 'api', `${name}.md`),
  specifier: `arrakis/${name}`,
  file: join(root, 'packages', name, 'src', 'index.ts'),
  introduction: `Every export, written from the source by \`pnpm docs:api\`. ${guide} explains how they fit together.`,
}));

const pages = referencePages(root, entries);
mkdirSync(join(root, 'docs', 'api'), { recursive: true });
for (const [at, { page }] of entries.entries()) {
  const path = join(root, page);
  const text = await format(pages[at] ?? '', { ...(await resolveConfig(path)), filepath: path });
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, 'utf8').replaceAll('\r\n', '\n') !== text) {
    console.error(`${page} is out of date. Run: pnpm docs:api`);
    process.exitCode = 1;
  }
}
