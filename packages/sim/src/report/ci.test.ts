import { readFileSync } from 'node:fs';
import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { match } from '../lab/match.js';
import { botModule, scratch, SHORT } from '../testing/index.js';
import { table } from './markdown.js';

function ciFiles() {
  const { at } = scratch();
  const files = { junit: at('ci/junit.xml'), markdown: at('ci/summary.md'), failures: at('failures') };
  const cases = () =>
    [
      ...new DOMParser().parseFromString(readFileSync(files.junit, 'utf8'), 'text/xml').querySelectorAll('testcase'),
    ].map((each) => [each.getAttribute('name'), each.querySelector('failure')?.getAttribute('message')]);
  return { at, files, cases, summary: () => readFileSync(files.markdown, 'utf8') };
}

test('a match that misses its gate fails the score alone, in both files', async () => {
  const { files, cases, summary } = ciFiles();
  const { score } = await match('passive', 'medium', { ...SHORT, ...files, pairs: 2, minScore: 0.9 });
  expect(cases()).toEqual([
    ['games', undefined],
    ['score', 'Gate FAILED: the score had to be at least 90.0%.'],
  ]);
  expect(summary()).toMatch(/^## arrakis match: FAILED\n\n- A: `passive`\n- B: `medium`\n/);
  expect(summary()).toContain(`- A scores ${(100 * score).toFixed(1)}%`);
  expect(summary()).toMatch(/\| Any faction \| 4 \|/);
});

test('a bot’s crash fails a match’s games, and its message stays text', async () => {
  const { at, files, cases, summary } = ciFiles();
  const bot = at('bot.mjs', botModule('throw new Error("\\n```\\n<b>bold</b>")'));
  await match(bot, 'passive', { ...SHORT, ...files, pairs: 1 });
  expect(cases()).toEqual([
    ['games', '2 of 2 games failed'],
    ['score', undefined],
  ]);
  expect(summary()).toMatch(/\n````text\n[^]*<b>bold<\/b>[^]*Repeat: [^]*\n````\n\nFAILED: 2 of 2 games/);
});

test('a clean run’s summary has its counts and its wins', async () => {
  const { files, summary } = ciFiles();
  const { actions } = await run({ ...SHORT, ...files, games: 2, bots: 'easy,medium', check: 'off' });
  expect(summary()).toMatch(/^## arrakis run: passed\n/);
  expect(summary()).toContain(`| run | 2 | ${actions} | 0 | 0 | 0 | 0 | 0 | 0 |`);
  expect(summary()).toMatch(/\| medium \| 2 \| [\d.]+% \|/);
});

test('a name in a table cannot end its cell or become markup', () => {
  const rows = table([['Bot'], ['exec:a | `b`\n@c'], ['[x](y)']]).split('\n');
  expect(rows.slice(2)).toEqual(['| `` exec:a \\| `b` @c `` |', '| `[x](y)` |']);
});
