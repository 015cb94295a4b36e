import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../testing/index.js';
import { fingerprintsOf } from './fingerprint.js';
import { parseBot } from './spec.js';

const FILES = {
  'bot.ts': `import './near.js'; import 'far'; import '@arrakis/bots'; import table from './table.json' with { type: 'json' };
    export const decide = () => [table, import('./lazy.mjs'), import('not-installed')];`,
  'near.ts': 'export const near: number = 1;\n',
  'lazy.mjs': 'export const lazy = 1;\n',
  'table.json': '{"a": 1}\n',
  'node_modules/far/index.js': 'exports.far = 1;\n',
  'bot.py': 'import json, tactics\nfrom lore import (\n  cards,\n)\n',
  'tactics.py': 'X = 1\n',
  'lore/cards.py': 'from .odds import CHANCE\n',
  'lore/odds.py': 'CHANCE = 1\n',
  'unused.py': 'X = 1\n',
  'output.log': '1\n',
};

async function fingerprintWith(name, changes = {}) {
  const { at, folder } = scratch();
  for (const inner of ['node_modules/far', 'lore']) mkdirSync(at(inner), { recursive: true });
  for (const [file, text] of Object.entries({ ...FILES, ...changes })) at(file, text);
  return Object.values(await fingerprintsOf([parseBot(name.replaceAll('$', folder))]))[0];
}

test.each([
  ['$/bot.ts', ['near.ts', 'lazy.mjs', 'table.json', 'node_modules/far/index.js']],
  ['exec:python3 "$/bot.py" --log $/output.log', ['tactics.py', 'lore/odds.py']],
])('the fingerprint of %s follows its imports, but not its folder, line ends or neighbours', async (name, imports) => {
  const original = await fingerprintWith(name);
  for (const file of imports)
    expect(await fingerprintWith(name, { [file]: FILES[file].replace('1', '2') }), file).not.toBe(original);
  const crlf = Object.fromEntries(imports.map((file) => [file, FILES[file].replaceAll('\n', '\r\n')]));
  expect(await fingerprintWith(name, { ...crlf, 'unused.py': '', 'output.log': '' })).toBe(original);
});
