/** `pnpm check:rules`: fails on a rule id or worked example in docs/rules that no test title names. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namedIn, requirementsOf, titlesOf } from './rules/coverage.js';

const root = join(import.meta.dirname, '..');
const read = (...path: string[]): string => readFileSync(join(root, ...path), 'utf8');

const sources = join('packages', 'engine', 'src');
const testFiles = readdirSync(join(root, sources), { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.test.ts'),
);
const named = new Set(testFiles.flatMap((file) => titlesOf(read(sources, file))).flatMap(namedIn));

const required = new Set<string>();
let untested = 0;
for (const file of readdirSync(join(root, 'docs', 'rules')).sort()) {
  const requirements = requirementsOf(file, read('docs', 'rules', file));
  const missing = requirements.filter((requirement) => !named.has(requirement));
  for (const requirement of requirements) required.add(requirement);
  untested += missing.length;
  if (missing.length > 0) console.log(`${file}: no test names ${missing.join(', ')}`);
}

const unknown = [...named].filter((name) => !required.has(name));
if (unknown.length > 0) console.log(`Tests name what docs/rules does not have: ${unknown.join(', ')}`);

const examples = [...required].filter((requirement) => requirement.startsWith('Example')).length;
console.log(`${required.size - examples} rule ids and ${examples} examples: ${untested} without a test`);
process.exitCode = untested === 0 && unknown.length === 0 ? 0 : 1;
