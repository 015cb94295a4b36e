import { expect, test } from 'vitest';
import { manifestOf, packages, root } from './workspace.mjs';

/** The web table is bundled, so it needs nothing at run time. */
const libraries = packages.map(manifestOf).filter(({ exports }) => exports);

test('the arrakis package depends on exactly what the packages inside it need at run time', () => {
  const needed = libraries
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@arrakis/'));
  const declared = manifestOf(root).dependencies;
  expect(needed.filter(([name, range]) => declared[name] !== range)).toEqual([]);
  expect(Object.keys(declared).filter((name) => !needed.some(([each]) => each === name))).toEqual([]);
});

test('every package’s build begins by emptying its dist', () => {
  const careless = libraries.filter(({ scripts }) => !scripts.build.startsWith('node ../../tools/package/empty-dist'));
  expect(careless.map(({ name }) => name)).toEqual([]);
});
