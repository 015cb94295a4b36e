/** Hashes of bots' code, by which a resumed run or a remote worker notices another version. None of the code is run. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { InputError, messageOf } from '../input/error.js';
import { onDisk } from '../input/system.js';
import { buildFingerprint, splitBuildBot } from './build-spec.js';
import { OWN_PACKAGE } from './own-packages.js';
import { MODULE, type BotSpec } from './spec.js';

/** By each bot's `source`. The built-in bots have none, since they are part of the build. */
export type Fingerprints = Record<string, string>;

/** A word of a command that is code. Other files may be the program's output, or an interpreter. */
const SCRIPT = /\.([cm]?[jt]s|py|rb|sh|pl|php|lua|r|jl|jar|go|java|wasm|exe)$/i;

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Leaves out the farm's own packages, machine code, and imports that lead nowhere, which may be optional. */
const whatIsThere: Plugin = {
  name: 'what-is-there',
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData || kind === 'entry-point') return null;
      if (OWN_PACKAGE.test(path)) return { external: true };
      const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: true });
      return /\.([cm]?[jt]sx?|json)$/i.test(found.path) && !found.external ? { path: found.path } : { external: true };
    });
  },
};

/** A module and all that it imports, packages included. */
async function moduleFiles(path: string): Promise<string[]> {
  const { build } = await import('esbuild');
  try {
    const { metafile } = await build({
      entryPoints: [resolve(path)],
      absWorkingDir: process.cwd(),
      bundle: true,
      write: false,
      metafile: true,
      platform: 'node',
      format: 'esm',
      logLevel: 'silent',
      plugins: [whatIsThere],
    });
    // An import with attributes is listed with them after its path.
    return Object.keys(metafile.inputs).map((input) => input.replace(/ with \{.*\}$/, ''));
  } catch (error) {
    throw new InputError(`The bot module ${path} cannot be loaded: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

/** A Python script and the modules that it imports from its own folder. */
function pythonFiles(script: string): string[] {
  const files = new Set([resolve(script)]);
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(/^\s*(?:from\s+(\.?)([\w.]*)\s+)?import\s+(\([^)]*|.*)/gm);
    for (const [, relative, from = '', names = ''] of imports) {
      const folder = dirname(relative ? file : script);
      for (const name of ['', ...(names.match(/[\w.]+/g) ?? [])]) {
        const module = resolve(folder, ...`${from}.${name}`.split('.'));
        for (const each of [`${module}.py`, join(module, '__init__.py')]) if (isFile(each)) files.add(each);
      }
    }
  }
  return [...files];
}

/** The scripts that a command names, or the program itself where it is named as `./bot`. */
async function programFiles(command: string): Promise<string[]> {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|[^\s"']+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  const scripts = words.filter(
    (word, at) => (SCRIPT.test(word) || (at === 0 && /^[\w.].*\//.test(word) && !/\bbin\//.test(word))) && isFile(word),
  );
  const files = scripts.map((file) =>
    MODULE.test(file) ? moduleFiles(file) : /\.py$/i.test(file) ? pythonFiles(file) : [file],
  );
  return (await Promise.all(files)).flat();
}

/** The same wherever the files lie and whatever their line ends. */
function hashOfFiles(files: readonly string[]): string {
  const sha = (text: string): string => createHash('sha256').update(text).digest('hex');
  const texts = files.map((file) => onDisk(`read ${file}`, () => readFileSync(file, 'latin1')));
  return sha(
    texts
      .map((text) => sha(text.replaceAll('\r\n', '\n')))
      .sort()
      .join(),
  ).slice(0, 16);
}

export async function fingerprintsOf(bots: readonly BotSpec[]): Promise<Fingerprints> {
  const fingerprints: Fingerprints = {};
  for (const { kind, source, model } of bots) {
    if (model) fingerprints[source] ??= model.hash;
    if (kind === 'build') fingerprints[source] ??= buildFingerprint(splitBuildBot(source).folder);
    if (kind === 'module') fingerprints[source] ??= hashOfFiles(await moduleFiles(source));
    if (kind === 'program') fingerprints[source] ??= hashOfFiles(await programFiles(source.slice('exec:'.length)));
  }
  return fingerprints;
}
