import { describe, expect, test } from 'vitest';
import { ownBots } from './flag.js';

describe('--bot', () => {
  test('may be repeated, and keeps a command whole', () => {
    expect(ownBots('b = exec:bot --depth=2,3\r\nc=hard\n', ownBots('a=easy'))).toEqual({
      a: 'easy',
      b: 'exec:bot --depth=2,3',
      c: 'hard',
    });
  });

  test.each([
    ['hard', 'NAME=BOT'],
    ['exec:bot --depth=2', 'NAME=BOT'],
    ['Hard=easy', 'already'],
    ['a=easy\na=hard', 'already'],
  ])('refuses %j', (text, cause) => expect(() => ownBots(text)).toThrow(cause));
});
