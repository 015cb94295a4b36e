import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { arrakis, scratch, SHORT, SHORT_FLAGS, startArrakis } from '../testing/index.js';
import { run } from './run.js';

const timeless = ({ wallSeconds: _wall, cpuSeconds: _cpu, ...report }) => report;
const lines = (file) => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').length - 1 : 0);

test('a run cut off in mid-line resumes to the same records and totals, playing only the missing games', async () => {
  const { at } = scratch();
  const options = { ...SHORT, games: 12, out: at('run') };
  const whole = await run(options);
  const records = readFileSync(at('run/games.jsonl'), 'utf8');
  expect(lines(at('run/games.jsonl'))).toBe(12);

  truncateSync(at('run/games.jsonl'), records.indexOf('{"index":7') + 30);
  let progress;
  const resumed = await run({ ...options, resume: true, workers: 2 }, { onProgress: (latest) => (progress = latest) });
  expect(progress).toEqual({ done: 12, total: 12, resumed: 7 });
  expect(readFileSync(at('run/games.jsonl'), 'utf8')).toBe(records);
  expect(timeless(resumed)).toEqual(timeless(whole));
  expect(timeless(await run({ ...options, resume: true }))).toEqual(timeless(whole));

  await expect(run(options)).rejects.toThrow(/already holds a run.*--resume/);
  await expect(run({ ...options, resume: true, seed: 'other' })).rejects.toThrow(
    /seed was 'arrakis' and is now 'other'/,
  );
  await expect(run({ ...options, resume: true, bots: 'easy' })).rejects.toThrow(/other settings: bots/);
  await expect(run({ ...options, resume: true, turns: 3 })).rejects.toThrow(/turns was 2 and is now 3/);
  expect(readFileSync(at('run/games.jsonl'), 'utf8')).toBe(records);

  writeFileSync(at('run/games.jsonl'), records.replace('{"index":3', '{"index":4'));
  await expect(run({ ...options, resume: true })).rejects.toThrow(/Record 4 of .* is game 4, not game 3/);
  writeFileSync(at('run/run.json'), readFileSync(at('run/run.json'), 'utf8').replace('"format": 1', '"format": 2'));
  await expect(run({ ...options, resume: true })).rejects.toThrow(/has format 2/);
});

test('a running folder is locked; Ctrl-C reports what finished; a kill loses nothing', async () => {
  const { at } = scratch();
  const games = at('run/games.jsonl');
  const args = ['run', ...SHORT_FLAGS, '--games', '1000000', '--out', at('run'), '--resume', '--json'];
  const patiently = { timeout: 100_000, interval: 100 };

  const killed = startArrakis(args);
  await vi.waitUntil(() => lines(games) > 2, patiently);
  await expect(run({ ...SHORT, games: 1_000_000, out: at('run'), resume: true })).rejects.toThrow(/still writing/);
  killed.child.kill('SIGKILL');
  await killed.ended;

  const before = lines(games);
  const interrupted = startArrakis(args);
  await vi.waitUntil(() => lines(games) > before, patiently);
  interrupted.child.kill('SIGINT');
  const { status, stdout } = await interrupted.ended;
  const report = JSON.parse(stdout);
  expect(status).toBe(130);
  expect(report).toMatchObject({ interrupted: true, games: lines(games) });
  expect(report.digest).toBe((await run({ ...SHORT, games: report.games })).digest);
});

test('a run is not resumed with an edited bot unless allowed, and then its totals are split', async () => {
  const { at } = scratch();
  const level = (name) => at('level.mjs', `export default '${name}';`);
  level('passive');
  const bot = at(
    'bot.mjs',
    `import level from './level.mjs'; export const decide = (_, tools) => tools.suggest(level);`,
  );
  const args = ['match', bot, 'easy', ...SHORT_FLAGS, '--pairs', '5', '--out', at('run'), '--resume'];
  await arrakis(args);
  const records = readFileSync(at('run/games.jsonl'), 'utf8');
  const kept = records.slice(0, records.indexOf('{"index":4'));
  at('run/games.jsonl', kept);

  level('medium');
  const refused = await arrakis(args);
  expect(refused).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/another version of .*bot.mjs.*--allow-changes/),
  });
  expect(readFileSync(at('run/games.jsonl'), 'utf8')).toBe(kept);

  const report = JSON.parse((await arrakis([...args, '--allow-changes', '--json'])).stdout);
  expect(report.parts).toMatchObject([
    { from: 0, games: 4, pairs: 2, change: null },
    { from: 4, games: 6, pairs: 3, change: `another version of ${bot}` },
  ]);
  expect(2 * report.parts[0].score + 3 * report.parts[1].score).toBeCloseTo(5 * report.score);
  expect((await arrakis(args)).stdout).toMatch(/From game 0: A scores.*2 pairs[^]*From game 4: A scores.*3 pairs/);
});

test.each([
  ['run', 2, /run folder .* was removed/],
  ['run', 6, /run folder .* was removed/],
  ['run/games.jsonl', 2, /run folder .* was removed/],
  ['replays', 2, /Replays were removed/],
])('removing %s after game %i of 6 is an error', async (name, after, message) => {
  const { at } = scratch();
  const onProgress = ({ done }) => done === after && rmSync(at(name), { recursive: true });
  await expect(run({ ...SHORT, games: 6, out: at('run'), replays: at('replays') }, { onProgress })).rejects.toThrow(
    message,
  );
});
