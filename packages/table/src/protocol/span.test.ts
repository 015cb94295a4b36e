import { expect, test } from 'vitest';
import { spanOf } from './span.js';

test.each([
  [1, '1 second'],
  [60, '1 minute'],
  [90, '90 seconds'],
  [180, '3 minutes'],
  [3_600, '1 hour'],
  [86_399, '24 hours'],
  [604_800, '7 days'],
])('%i seconds are told as %s', (seconds, told) => {
  expect(spanOf(seconds)).toBe(told);
});
