import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const ENGINE = './packages/engine/src';
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', '**/e2e/**'];

/** The engine's layers from the bottom up. Each may import those before it. */
const LAYERS = ['data', 'state', 'kernel', 'core', 'phases', 'authoring.ts'];
/** What is written on top of the layers, through `authoring.ts`. */
const RULE_FOLDERS = ['mechanisms', 'factions', 'cards', 'variants'];
/** And on top of the rule modules, again from the bottom up. */
const SURFACE = ['ruleset.ts', 'api', 'read'];

const zone = (place, allowed, message) => ({
  target: `${ENGINE}/${place}`,
  from: ENGINE,
  except: [...new Set([place, ...allowed])].map((each) => `./${each}`),
  message: `${message} (docs/architecture.md).`,
});
const layerZones = [
  ...LAYERS.map((layer, height) => zone(layer, LAYERS.slice(0, height), 'Imports point downward only')),
  ...RULE_FOLDERS.map((folder) =>
    zone(folder, ['authoring.ts', 'mechanisms'], 'A rule module imports authoring.ts, mechanisms/ and its own folder'),
  ),
  ...SURFACE.map((layer, height) =>
    zone(layer, [...LAYERS, ...RULE_FOLDERS, ...SURFACE.slice(0, height), 'ids.ts'], 'Imports point downward only'),
  ),
];

const FACTIONS = 'atreides|bene-gesserit|choam|ecaz|emperor|fremen|guild|harkonnen|ixians|moritani|richese|tleilaxu';
const noFactionIds = [
  `Literal[value=/\\b(${FACTIONS})\\b/]`,
  `TemplateElement[value.raw=/\\b(${FACTIONS})\\b/]`,
  `Identifier[name=/^(${FACTIONS}|withFaction|withAdvanced)$/]`,
].map((selector) => ({ selector, message: 'This layer names no faction: add a hook, and use it from a rule module.' }));

/** A module has one name: `export const kullWahad = defineModule('kull-wahad')`. */
const moduleName = {
  create: (context) => ({
    'VariableDeclarator[init.callee.name="defineModule"]'({ id, init }) {
      const name = String(init.arguments[0].value).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      if (id.name !== name && id.name !== `${name}Rules`)
        context.report({
          node: id,
          message: `Name a module after its id: ${name} or, if that is taken, ${name}Rules.`,
        });
    },
  }),
};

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
const publicEngineOnly = {
  regex: '^@arrakis/engine/',
  message: 'The bots and the page use only what a user can: @arrakis/engine itself.',
};
const pureEngine = [noNode, packages('table', 'bots', 'sim', 'server', 'web')];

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
  { files: ['packages/*/src/**/*.{ts,tsx}'], ignores: TESTS, rules: { 'import-x/no-relative-packages': 'error' } },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['packages/{engine,table,bots}/src/**'],
    // The socket client is no part of a game.
    ignores: ['packages/table/src/protocol/client.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Games must not depend on the clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded stream.' }],
    },
  },
  {
    files: ['packages/engine/src/**'],
    ignores: TESTS,
    plugins: { arrakis: { rules: { 'module-name': moduleName } } },
    rules: { ...forbid(...pureEngine), 'arrakis/module-name': 'error' },
  },
  {
    files: ['packages/engine/src/{kernel,core,phases}/**'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', ...noFactionIds] },
  },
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
  { files: ['packages/table/src/**'], ignores: TESTS, rules: forbid(noNode, packages('bots', 'sim', 'server', 'web')) },
  {
    files: ['packages/bots/src/**'],
    ignores: TESTS,
    rules: forbid(noNode, publicEngineOnly, packages('sim', 'server', 'web')),
  },
  { files: ['packages/sim/src/**'], ignores: TESTS, rules: forbid(packages('server', 'web')) },
  { files: ['packages/server/src/**'], ignores: TESTS, rules: forbid(packages('web')) },
  {
    files: ['packages/web/src/**'],
    ignores: TESTS,
    rules: forbid(noNode, publicEngineOnly, packages('sim', 'server')),
  },
);
