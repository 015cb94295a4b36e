/** Plants a fault for each boundary of docs/architecture.md, to show that the linter or the compiler refuses it. */
import { fileURLToPath } from 'node:url';
import { FACTION_IDS } from '@arrakis/engine';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
// The search for cycles reads the whole engine, and no case here needs it.
const eslint = new ESLint({ cwd: root, overrideConfig: { rules: { 'import-x/no-cycle': 'off' } } });

async function brokenRules(path: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `${root}packages/${path}` });
  return result.messages.map(({ ruleId }) => ruleId);
}

test.each(['kernel', 'core', 'core/battle', 'phases'])('no faction id may stand in %s/', async (folder) => {
  const code = FACTION_IDS.map((id, index) => `export const seat${index} = '${id}';`).join('\n');
  expect(await brokenRules(`engine/src/${folder}/planted.ts`, code)).toEqual(
    FACTION_IDS.map(() => 'no-restricted-syntax'),
  );
  expect(await brokenRules('engine/src/mechanisms/planted.ts', code)).toEqual([]);
});

test.each(['export const rates = { fremen: 3 };', 'export const home = `world:ecaz`;', "export type Seat = 'guild';"])(
  'nor may it hide in %s',
  async (code) => expect(await brokenRules('engine/src/core/planted.ts', code)).toEqual(['no-restricted-syntax']),
);

test.each([
  ['engine/src/core/planted.ts', '../mechanisms/voice.js', 'import-x/no-restricted-paths'],
  ['engine/src/phases/planted.ts', '../mechanisms/voice.js', 'import-x/no-restricted-paths'],
  ['engine/src/mechanisms/planted.ts', '../cards/hajr.js', 'import-x/no-restricted-paths'],
  ['engine/src/factions/emperor/planted.ts', '../../core/powers.js', 'import-x/no-restricted-paths'],
  ['engine/src/factions/emperor/planted.ts', '../fremen/fedaykin.js', 'no-restricted-imports'],
  ['engine/src/api/planted.ts', '../read/pieces.js', 'import-x/no-restricted-paths'],
  ['table/src/planted.ts', '@arrakis/bots', 'no-restricted-imports'],
  ['table/src/planted.ts', 'node:fs', 'no-restricted-imports'],
  ['bots/src/planted.ts', '../../engine/src/ruleset.js', 'import-x/no-relative-packages'],
  ['bots/src/planted.ts', '@arrakis/engine/host', 'no-restricted-imports'],
  ['web/src/planted.tsx', '@arrakis/engine/host', 'no-restricted-imports'],
  ['web/src/planted.ts', '@arrakis/server', 'no-restricted-imports'],
  ['web/src/planted.ts', '@arrakis/server/protocol', 'no-restricted-imports'],
])('%s may not import %s', async (path, source, rule) => {
  expect(await brokenRules(path, `export * as planted from '${source}';`)).toEqual([rule]);
});

test('a module is named after its id', async () => {
  const lint = (name: string) =>
    brokenRules(
      'engine/src/cards/planted.ts',
      `import { defineModule } from '../authoring.js';\nexport const ${name} = defineModule('kull-wahad');`,
    );
  expect(await lint('kullWahad')).toEqual([]);
  expect(await lint('m')).toEqual(['arrakis/module-name']);
});

test("a rule id that is missing from a hook's order does not compile", () => {
  const path = `${root}packages/engine/dist/planted.ts`;
  const code = `
    import { defineModule, forcesLost, handLimits, phaseStart } from './authoring.js';
    const planted = defineModule('planted');
    planted.on(phaseStart, 'ATR-4', () => {});
    planted.on(phaseStart, 'NEW-1', () => {});
    planted.adjust(handLimits, 'HOME-91', (limit) => limit);
    planted.adjust(handLimits, 'NEW-2', (limit) => limit);
    planted.listen(forcesLost, 'ATR-11', () => {});
    planted.listen(forcesLost, 'NEW-3', () => {});
    planted.upkeep('NEW-4', () => {});`;
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === path ? code : ts.sys.readFile(name));
  const program = ts.createProgram([path], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(path));
  expect(errors.map(({ start, length }) => code.slice(start, start! + length!))).toEqual([
    "'NEW-1'",
    "'NEW-2'",
    "'NEW-3'",
    "'NEW-4'",
  ]);
});
