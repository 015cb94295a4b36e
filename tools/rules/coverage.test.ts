import { expect, test } from 'vitest';
import { namedIn, requirementsOf, titlesOf } from './coverage.js';

test('a rules file requires its ids and its numbered examples, but not the ids it only mentions', () => {
  const text = '- **AAA-1** See BBB-2.\n  1. A step.\n\n## Examples\n\n1. One.\n2. Two. (AAA-1)\n';
  expect(requirementsOf('05-battle.md', text)).toEqual(['AAA-1', 'Example 5.1', 'Example 5.2']);
});

test('only the titles of tests that run count', () => {
  const source = `
    // AAA-1
    describe('AAA-2', () => {
      test('AAA-3, Examples 5.1 and 5.2', () => expect(rule).toBe('AAA-4'));
      test.each([['AAA-5']])('AAA-6 %s', () => {});
      test.each([['AAA-8 a row', 'AAA-9']])('%s with %s', () => {});
      test['skip']('AAA-7', () => {});
    });`;
  expect(titlesOf(source).flatMap(namedIn)).toEqual(['AAA-3', 'Example 5.1', 'Example 5.2', 'AAA-6', 'AAA-8']);
});
