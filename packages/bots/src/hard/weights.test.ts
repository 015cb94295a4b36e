import { expect, test } from 'vitest';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { HARD_WEIGHTS } from './weights.js';

test("no weight of hard's has the name of one of medium's, whose playbooks would then read it", () => {
  expect(Object.keys(HARD_WEIGHTS).filter((name) => name in MEDIUM_WEIGHTS)).toEqual([]);
});
