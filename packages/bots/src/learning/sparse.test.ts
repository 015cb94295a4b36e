import { expect, test } from 'vitest';
import { FeatureLists, Sparse } from './sparse.js';

function listsOf(...rows) {
  const lists = new FeatureLists();
  for (const indices of rows) {
    const written = new Sparse();
    for (const index of indices) written.add(index, index / 2);
    lists.add(written);
  }
  return lists;
}

const plain = (arrays) => arrays.map((array) => [...array]);

test('a repeated index is added up within its own list only', () => {
  expect(plain(listsOf([4, 2, 4], [], [2, 4]).take())).toEqual([
    [0, 2, 2, 4],
    [4, 2, 2, 4],
    [4, 1, 1, 2],
  ]);
});

test('lists can be thinned, and taken in any order', () => {
  const lists = listsOf([2], [4, 6], [8], [10, 12], [14]);
  lists.keepOnly(1, [2, 3]);
  const runs = [
    { first: 2, count: 1 },
    { first: 0, count: 2 },
  ];
  expect(plain(lists.take(runs))).toEqual([
    [0, 2, 3, 4],
    [10, 12, 2, 8],
    [5, 6, 1, 4],
  ]);
  expect(lists.count).toBe(0);
});
