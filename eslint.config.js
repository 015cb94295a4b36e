import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const ENGINE = './packages/engine/src';
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', '**/e2e/**'];

/** The engine's folders from the bottom up. Imports point downward only. */
const LAYERS = [
  ['data'],
  ['state'],
  ['kernel'],
  ['core'],
  ['phases'],
  ['authoring.ts'],
  ['mechanisms'],
  ['factions', 'cards', 'variants'],
];

const layerZones = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => ({
    target: `${ENGINE}/${folder}`,
    from: ENGINE,
    except: [folder, ...LAYERS.slice(0, height).flat()].map((allowed) => `./${allowed}`),
    message: 'Imports point downward only (docs/architecture.md).',
  })),
);

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const packages = (...names) => ({
  group: names.map((name) => `@arrakis/${name}`),
  message: 'Wrong way between packages.',
});
const noNode = { group: ['node:*'], message: 'This package also runs in the browser.' };
const noSiblingModule = (regex) => ({
  regex,
  message: 'Rule modules never import each other: share through mechanisms/.',
});
const pureEngine = [noNode, packages('bots', 'sim', 'server', 'web')];

export default defineConfig(
  { ignores: ['**/dist', '**/.turbo', '**/test-results', 'lib'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: layerZones }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['packages/{engine,bots}/src/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Games must not depend on the clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded stream.' }],
    },
  },
  { files: ['packages/engine/src/**'], ignores: TESTS, rules: forbid(...pureEngine) },
  {
    files: ['packages/engine/src/{factions,cards,variants}/*.ts'],
    ignores: TESTS,
    rules: forbid(...pureEngine, noSiblingModule('^\\./')),
  },
  {
    files: ['packages/engine/src/{factions,cards,variants}/*/*.ts'],
    ignores: TESTS,
    rules: forbid(...pureEngine, noSiblingModule('^\\.\\./[^.]')),
  },
  { files: ['packages/bots/src/**'], ignores: TESTS, rules: forbid(noNode, packages('sim', 'server', 'web')) },
  { files: ['packages/sim/src/**'], ignores: TESTS, rules: forbid(packages('server', 'web')) },
  { files: ['packages/server/src/**'], ignores: TESTS, rules: forbid(packages('sim', 'web')) },
  { files: ['packages/web/src/**'], ignores: TESTS, rules: forbid(noNode, packages('sim')) },
);
