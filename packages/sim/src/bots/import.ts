/** Loads a bot module from wherever it lies, with no build and nothing installed beside it. */
import Module, { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as bots from '@arrakis/bots';
import * as engine from '@arrakis/engine';
import { InputError, messageOf } from '../input/error.js';
import { isObject, parseStored } from '../input/files.js';
import type { OwnBot } from './module.js';
import { OWN_PACKAGE } from './own-packages.js';
import { declaredSchema } from './weights.js';

// The built file, whether this module runs from src/ (in tests) or from dist/.
const HOOKS = new URL('../../dist/bots/own-packages.js', import.meta.url);

let lent = false;
let typeScript: Promise<void> | undefined;

/** Lets a bot import this build's packages, by either of their names. */
function lendPackages(): void {
  if (lent) return;
  lent = true;
  register(HOOKS);
  // Node 20 has no hook for `require`, which a module outside a "type": "module" package is compiled to.
  const loader = Module as unknown as { _load(request: string, ...rest: unknown[]): unknown };
  const load = loader._load.bind(loader);
  const packages = new Map<unknown, object>(Object.entries({ engine, bots }));
  loader._load = (request, ...rest) => packages.get(OWN_PACKAGE.exec(request)?.[1]) ?? load(request, ...rest);
}

/** Unlike `tsImport`, this loads no second copy of the engine, and keeps file and line in a stack. */
async function enableTypeScript(): Promise<void> {
  process.setSourceMapsEnabled(true);
  (await import('tsx/cjs/api')).register();
  (await import('tsx/esm/api')).register();
}

const imported = new Map<string, OwnBot>();

export async function importBot(path: string): Promise<OwnBot> {
  const known = imported.get(path);
  if (known) return known;
  lendPackages();
  if (/ts$/i.test(path)) await (typeScript ??= enableTypeScript());
  let exported: unknown;
  try {
    exported = await import(pathToFileURL(resolve(path)).href);
  } catch (error) {
    throw new InputError(`The bot module ${path} cannot be loaded: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
  const bot = findBot(exported);
  if (!bot)
    throw new InputError(`The bot module ${path} must export decide(view, tools), or a default object with it.`);
  parseStored(declaredSchema, bot.weights ?? {}, `The weights export of ${path}`);
  imported.set(path, bot);
  return bot;
}

/** Looks through `default`, twice for TypeScript that was compiled to CommonJS. */
function findBot(exported: unknown): OwnBot | null {
  if (!isObject(exported)) return null;
  return typeof exported.decide === 'function' ? (exported as unknown as OwnBot) : findBot(exported.default);
}
