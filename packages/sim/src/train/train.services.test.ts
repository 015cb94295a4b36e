import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { match } from '../lab/match.js';
import { arrakis, botModule, scratch, SHORT, SHORT_FLAGS, startArrakis } from '../testing/index.js';
import { startRedis, startWorker } from '../testing/redis.js';
import { train } from './train.js';

const modelIn = (folder) => readFileSync(`${folder}/model.json`, 'utf8');

test('the same seed gives the same model on one worker, on two, over Redis, and after a kill and --resume', async () => {
  const { at } = scratch();
  // Long enough for two trials, so that a past self joins the league before the kill.
  const options = { ...SHORT, turns: 1, games: 2048, pairs: 4 };
  const one = await train({ ...options, out: at('one') });
  expect(one).toMatchObject({ trained: 2048, failures: [], trials: [{ games: 1024 }, { games: 2048 }] });

  await train({ ...options, workers: 2, out: at('two') });
  expect(modelIn(at('two'))).toBe(modelIn(at('one')));

  const { url } = await startRedis();
  await startWorker(url);
  await train({ ...options, redis: url, out: at('redis') });
  expect(modelIn(at('redis'))).toBe(modelIn(at('one')));

  const words = ['train', ...SHORT_FLAGS, '--turns', '1', '--games', '2048', '--pairs', '4', '--out', at('killed')];
  const running = startArrakis(words);
  await vi.waitUntil(() => existsSync(at('killed/model.json')), { timeout: 100_000, interval: 10 });
  running.child.kill('SIGKILL');
  await running.ended;
  expect(modelIn(at('killed'))).not.toBe(modelIn(at('one')));
  expect((await arrakis(words)).stderr).toMatch(/already holds a training run\. Add --resume/);
  expect((await arrakis([...words, '--resume', '--seed', 'other'])).stderr).toMatch(/started with another --seed/);
  const resumed = JSON.parse((await arrakis([...words, '--resume', '--json'])).stdout);
  expect(resumed.trials).toEqual(one.trials);
  expect(resumed.games).toBeLessThan(2048);
  expect(modelIn(at('killed'))).toBe(modelIn(at('one')));
}, 300_000);

test('a model that starts from a bot that never ships learns to beat it, and can be trained on', async () => {
  const { at } = scratch();
  const report = await train({ ...SHORT, from: 'passive', games: 1280, out: at('first') });
  expect(readFileSync(report.page, 'utf8')).toMatch(/Score against passive[^]*<svg/);
  const { ci95 } = await match(`learned:${at('first')}`, 'passive', { ...SHORT, pairs: 100 });
  expect(ci95[0]).toBeGreaterThan(0.55);

  const opponents = at('own.mjs', botModule(''));
  const more = await train({
    ...SHORT,
    from: `learned:${at('first')}`,
    opponents,
    teacher: 'hard',
    lessons: 64,
    games: 128,
    out: at('more'),
  });
  expect(Object.keys(more.byBot)).toContain(opponents);
  expect(JSON.parse(modelIn(at('more')))).toMatchObject({ base: { name: 'passive' }, games: 1408 });
});

test('with --only-opponents, they sit in every game', async () => {
  const options = { ...SHORT, turns: 1, games: 64, pairs: 1, opponents: 'easy' };
  const gamesOfEasy = async (onlyOpponents) =>
    (await train({ ...options, onlyOpponents, out: scratch().at('out') })).byBot.easy.seats;
  expect(await gamesOfEasy(true)).toBe(64);
  expect(await gamesOfEasy(false)).toBeLessThan(32);
});

test.each([
  [{ from: 'exec:true' }, /--from must be a built-in bot or learned:PATH/],
  [{ onlyOpponents: true }, /--only-opponents needs --opponents/],
  [{ lessons: 10 }, /--lessons needs --teacher/],
  [{ teacher: 'exec:true' }, /--teacher must be a built-in bot/],
  [{ from: 'learned:nowhere' }, /read the model nowhere/],
])('train refuses %j', async (options, cause) => {
  await expect(train({ ...options, out: scratch().at('out') })).rejects.toThrow(cause);
});
