import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atLeast, highestFirst } from './odds.js';

const chances = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 7 });

test('the chance of at least so many events is the sum over every way that they can fall', () => {
  const enumerated = (needed: number, [first, ...rest]: number[]): number =>
    first === undefined
      ? Number(needed <= 0)
      : first * enumerated(needed - 1, rest) + (1 - first) * enumerated(needed, rest);
  fc.assert(
    fc.property(fc.integer({ min: -1, max: 8 }), chances, (needed, each) => {
      expect(atLeast(needed, each)).toBeCloseTo(enumerated(needed, each), 9);
    }),
    { seed: 1 },
  );
});

test('highestFirst sorts as the built-in sort does', () => {
  fc.assert(
    fc.property(chances, (each) => {
      expect(highestFirst([...each])).toEqual(each.toSorted((a, b) => b - a));
    }),
    { seed: 1 },
  );
});
