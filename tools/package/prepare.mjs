/**
 * Lays out `lib/`, which is all that the `arrakis` package ships. npm runs this before it packs the checkout or
 * installs it from git, so it is plain JavaScript with no dependencies.
 */
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');
const lib = join(root, 'lib');
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function build() {
  const pnpm = 'npx --yes pnpm@10';
  const options = { cwd: root, stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true', ARRAKIS_PREPARING: '1' } };
  execSync(`${pnpm} install --frozen-lockfile`, options);
  execSync(`${pnpm} build`, options);
}

/** In a node_modules of their own the packages find each other by name, exactly as in the workspace. */
function copyPackages() {
  for (const name of ['engine', 'table', 'bots', 'sim', 'server', 'web']) {
    const [from, to] = [join(root, 'packages', name), join(lib, 'node_modules', '@arrakis', name)];
    const { version, type, exports } = manifestOf(from);
    cpSync(join(from, 'dist'), join(to, 'dist'), { recursive: true, filter: (path) => !path.endsWith('.map') });
    writeFileSync(join(to, 'package.json'), JSON.stringify({ name: `@arrakis/${name}`, version, type, exports }));
  }
}

/** `exports` may not point into a node_modules, so each entry is a one-line file. */
function writeEntries() {
  for (const name of ['engine', 'bots', 'sim']) {
    for (const file of [`${name}.js`, `${name}.d.ts`])
      writeFileSync(join(lib, file), `export * from '@arrakis/${name}';\n`);
  }
  for (const [command, name] of [
    ['arrakis', 'sim'],
    ['arrakis-server', 'server'],
  ]) {
    const script = `#!/usr/bin/env node\nimport './node_modules/@arrakis/${name}/dist/cli.js';\n`;
    writeFileSync(join(lib, `${command}.js`), script, { mode: 0o755 });
  }
}

// pnpm runs this after every install in the checkout, where there is nothing to ship, and after the one in `build`.
const isWorkspaceInstall = /pnpm/.test(process.env.npm_execpath ?? '') && process.env.npm_command !== 'pack';

if (!isWorkspaceInstall && !process.env.ARRAKIS_PREPARING) {
  build();
  rmSync(lib, { recursive: true, force: true });
  mkdirSync(lib);
  copyPackages();
  writeEntries();
}
