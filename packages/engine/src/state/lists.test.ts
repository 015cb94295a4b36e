import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepInOrder, sum } from './lists.js';

const fit = (weights: readonly number[]) => sum(weights, (weight) => weight) <= 20;

test('CARD-27 keepInOrder keeps each item that fits with the earlier ones kept', () => {
  const property = fc.property(fc.array(fc.nat(25)), (weights) => {
    const oneByOne = weights.reduce((kept, weight) => (fit([...kept, weight]) ? [...kept, weight] : kept), []);
    expect(keepInOrder(weights, fit)).toEqual(oneByOne);
  });
  fc.assert(property, { seed: 20191004 });
});

test('keepInOrder asks once about a thousand items that fit together', () => {
  let asked = 0;
  const kept = keepInOrder(Array(1000).fill(0), (weights) => (asked++, fit(weights)));
  expect([kept.length, asked]).toEqual([1000, 1]);
});
