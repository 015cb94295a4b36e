import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const dependenciesOf = (folder: string): Record<string, string> =>
  JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), 'utf8')).dependencies;

test('the arrakis package depends on exactly what the packages inside it need at run time', () => {
  const needed = ['engine', 'table', 'bots', 'sim', 'server']
    .flatMap((name) => Object.entries(dependenciesOf(`packages/${name}`)))
    .filter(([name]) => !name.startsWith('@arrakis/'));
  const declared = dependenciesOf('.');
  expect(needed.filter(([name, range]) => declared[name] !== range)).toEqual([]);
  expect(Object.keys(declared).filter((name) => !needed.some(([each]) => each === name))).toEqual([]);
});
