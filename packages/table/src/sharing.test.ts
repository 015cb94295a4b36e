import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareParts } from './sharing.js';

test('parts that are alike become the old ones, however deep', () => {
  const old = { forces: [{ count: 1 }, { count: 2 }], leaders: { alia: { dead: false } } };
  const now = structuredClone(old);
  now.forces[1]!.count = 3;
  shareParts(now, old);
  expect(now.leaders).toBe(old.leaders);
  expect(now.forces[0]).toBe(old.forces[0]);
  expect(now.forces[1]).toEqual({ count: 3 });
});

test('both sides are written out as before, with their fields in the same order', () => {
  const { fields } = fc.letrec((tie) => ({
    fields: fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('value'), { noNullPrototype: true }),
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0), fc.array(tie('value'), { maxLength: 2 }), tie('fields')),
  }));
  const property = fc.property(fields, fields, (now, old) => {
    const written = JSON.stringify([now, old]);
    shareParts(now, old);
    expect(JSON.stringify([now, old])).toBe(written);
  });
  fc.assert(property, { seed: 1, numRuns: 500, examples: [[{ a: { a: 0, b: 0 } }, { a: { b: 0, a: 0 } }]] });
});
