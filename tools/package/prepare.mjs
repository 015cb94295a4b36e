/**
 * Lays out `lib/`, which is all the code that the `arrakis` package ships. npm runs this before it packs the checkout
 * or installs it from git, so it is plain JavaScript with no dependencies.
 */
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf, packages, root } from './workspace.mjs';

const lib = join(root, 'lib');
const COMMANDS = { arrakis: 'sim', 'arrakis-server': 'server' };

function build() {
  const pnpm = 'npx --yes pnpm@10';
  const options = { cwd: root, stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true', ARRAKIS_PREPARING: '1' } };
  execSync(`${pnpm} install --frozen-lockfile`, options);
  // Turborepo lays a cached build over whatever is there.
  for (const folder of packages) rmSync(join(folder, 'dist'), { recursive: true, force: true });
  execSync(`${pnpm} build`, options);
}

/** In a node_modules of their own the packages find each other by name, exactly as in the workspace. */
function copyPackages() {
  for (const from of packages) {
    const { name, version, type, exports } = manifestOf(from);
    const to = join(lib, 'node_modules', name);
    cpSync(join(from, 'dist'), join(to, 'dist'), { recursive: true, filter: (path) => !path.endsWith('.map') });
    writeFileSync(join(to, 'package.json'), JSON.stringify({ name, version, type, exports }));
  }
}

/** `exports` may not point into a node_modules, so each entry is a one-line file: `./bots` gives `@arrakis/bots`. */
function writeEntries() {
  const { exports, bin } = manifestOf(root);
  for (const [entry, file] of Object.entries(exports)) {
    for (const each of [file, file.replace(/\.js$/, '.d.ts')])
      writeFileSync(join(root, each), `export * from '@arrakis/${entry.slice('./'.length)}';\n`);
  }
  for (const [command, file] of Object.entries(bin)) {
    const script = `#!/usr/bin/env node\nimport './node_modules/@arrakis/${COMMANDS[command]}/dist/cli.js';\n`;
    writeFileSync(join(root, file), script, { mode: 0o755 });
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
