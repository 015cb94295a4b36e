import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { Mirror } from './mirror.js';

test('the changes turn each document into the next, and are none if it is the same', () => {
  const key = fc.constantFrom('a', 'b', 'c/d', '~1', '');
  const { fields } = fc.letrec((tie) => ({
    fields: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'x'),
      fc.array(tie('value'), { maxLength: 4 }),
      tie('fields'),
    ),
  }));
  const property = fc.property(fields, fc.boolean(), fc.array(fields), (first, lasting, documents) => {
    const [mirror, kept, asItWas] = [new Mirror(first, lasting), structuredClone(first), structuredClone(first)];
    for (const document of documents) {
      jsonPatch.applyPatch(kept, structuredClone(mirror.changesTo(document)), true);
      expect(kept).toEqual(document);
      expect(mirror.changesTo(document)).toEqual([]);
    }
    expect(first).toEqual(asItWas);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
