import { existsSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildId } from '../farm/build-id.js';
import { run } from '../farm/run.js';
import { match } from '../lab/match.js';
import { tune } from '../lab/tune.js';
import { arrakis, botModule, scratch, SHORT, SHORT_FLAGS, startArrakis } from '../testing/index.js';
import { listening, patiently, startRedis, startRedisOn, startWorker } from '../testing/redis.js';
import { linearNetwork } from '../testing/onnx.js';
import { announce } from './connection.js';
import { admitJob } from './worker.js';

test('three workers, one killed in mid-batch, give the records and digest of a local run', async () => {
  const { at } = scratch();
  const { url } = await startRedis();
  // Once the trap file exists, the first worker to see it takes it, says who it is, and waits in mid-game to be killed.
  const trap = `import { renameSync, existsSync, writeFileSync } from 'node:fs';
    function sprung() { try { renameSync(${JSON.stringify(at('trap'))}, ${JSON.stringify(at('sprung'))}); return true; } catch { return false; } }
    ${botModule(`if (view.table.turn === 2 && existsSync(${JSON.stringify(at('trap'))}) && sprung()) {
      writeFileSync(${JSON.stringify(at('victim'))}, String(process.pid)); return new Promise(() => {}); }`)}`;
  const bot = at('trap.mjs', trap);
  const options = { ...SHORT, games: 300, bots: ['easy', 'random', bot], botTimeout: 100 };
  const local = await run({ ...options, out: at('local') });

  const workers = await Promise.all([1, 2, 3].map(() => startWorker(url, '--allow', bot)));
  const remote = run(
    { ...options, out: at('remote'), redis: url },
    { onProgress: ({ done }) => done === 20 && at('trap', '') },
  );
  const pid = await vi.waitUntil(
    () => existsSync(at('victim')) && Number(readFileSync(at('victim'), 'utf8')),
    patiently,
  );
  workers.find(({ child }) => child.pid === pid).child.kill('SIGKILL');

  expect(await remote).toMatchObject({ games: 300, finished: 300, digest: local.digest, coverage: local.coverage });
  expect(readFileSync(at('remote/games.jsonl'), 'utf8')).toBe(readFileSync(at('local/games.jsonl'), 'utf8'));
  for (const { output } of workers) expect(output.stderr).toContain('"msg":"playing"');
});

test('match and tune give the same results through Redis, with weights sent as data', async () => {
  const { at } = scratch();
  const { url } = await startRedis();
  const worker = await startWorker(url);
  const contest = { ...SHORT, pairs: 10 };
  expect((await match('medium', 'easy', { ...contest, redis: url })).digest).toBe(
    (await match('medium', 'easy', contest)).digest,
  );
  const tuning = { ...SHORT, games: 64, confirm: 4 };
  const { digest, weights } = await tune('medium', { ...tuning, out: at('local') });
  expect(await tune('medium', { ...tuning, out: at('remote'), redis: url })).toMatchObject({ digest, weights });

  worker.child.kill('SIGTERM');
  expect((await worker.ended).status).toBe(0);
});

test('a network travels as data, to a worker that has neither its file nor leave to run it', async () => {
  const file = scratch().at('net.onnx', linearNetwork([1, 2]));
  const { url } = await startRedis();
  await startWorker(url);
  const contest = { ...SHORT, pairs: 2 };
  const local = await match(`onnx:${file}`, 'easy', contest);
  // The file is read as the match begins, before it sends anything.
  const remote = match(`onnx:${file}`, 'easy', { ...contest, redis: url });
  rmSync(file);
  expect(await remote).toMatchObject({ finished: 4, digest: local.digest });
});

test('a worker runs no command and imports no path that it was not started with', async () => {
  const { at } = scratch();
  const { url } = await startRedis();
  await startWorker(url);
  const importer = at(
    'importer.mjs',
    `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(at('ran'))}, ''); ${botModule('')}`,
  );
  for (const bot of [`exec:touch ${at('ran')}`, importer]) {
    const { status, stderr } = await arrakis(['run', ...SHORT_FLAGS, '--games', '2', '--bots', bot, '--redis', url]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/not built in.*--allow/);
  }
  expect(existsSync(at('ran'))).toBe(false);
});

test('a worker of a different build is refused', async () => {
  const { url } = await startRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  await announce(redis, { name: 'elsewhere:1', build: 'older', threads: 2 });
  const notices = [];
  await expect(run({ ...SHORT, redis: url }, { onNotice: (notice) => notices.push(notice) })).rejects.toThrow(
    /different build/,
  );
  expect(notices).toEqual([`Worker elsewhere:1 is refused: its build is older, and this one is ${buildId()}.`]);

  const batch = { play: { check: 'off', maxActions: 1, botTimeout: 1 }, bots: [], games: [] };
  expect(admitJob({ format: 1, build: buildId(), batch }, [])).toEqual(batch);
  expect(() => admitJob({ format: 1, build: 'older', batch }, [])).toThrow(/for build "older"/);
});

test('a Redis that is stopped, silent or has another password gives one clear line, without the password', async () => {
  const guarded = await startRedis('--requirepass', 'right');
  const silent = await listening();
  onTestFinished(() => void silent.server.close());
  const expectRefusal = async (command, port, cause) => {
    const { status, stderr } = await arrakis([command, '--redis', `redis://:hunter2@127.0.0.1:${port}`]);
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^arrakis: Cannot reach Redis at 127.0.0.1:${port}: .*${cause}.*\n$`));
    expect(stderr).not.toContain('hunter2');
  };
  await expectRefusal('run', guarded.port, 'WRONGPASS');
  await expectRefusal('run', silent.port, 'no answer');
  guarded.child.kill();
  await guarded.ended;
  await expectRefusal('run', guarded.port, 'ECONNREFUSED');
  await expectRefusal('worker', guarded.port, 'ECONNREFUSED');
});

test('a Redis that goes away in mid-run ends the run, and its folder keeps what was played', async () => {
  const { at } = scratch();
  const redis = await startRedis();
  await startWorker(redis.url);
  const running = startArrakis(['run', ...SHORT_FLAGS, '--games', '1000000', '--redis', redis.url, '--out', at('run')]);
  await vi.waitUntil(() => existsSync(at('run/games.jsonl')), patiently);
  redis.child.kill('SIGKILL');
  const { status, stderr } = await running.ended;
  expect(status).toBe(2);
  expect(stderr).toMatch(/arrakis: Lost Redis at/);
  expect(readFileSync(at('run/games.jsonl'), 'utf8')).toMatch(/^\{"index":0,.*\n/);
});

test('a worker whose copy of an imported file differs refuses the batch', async () => {
  const { at } = scratch();
  const { url } = await startRedis();
  at('level.mjs', `export default 'easy';`);
  const bot = at(
    'bot.mjs',
    `import level from './level.mjs'; export const decide = (_, tools) => tools.suggest(level);`,
  );
  await startWorker(url, '--allow', bot);
  const options = { ...SHORT, games: 2, bots: bot, redis: url };
  expect((await run(options)).finished).toBe(2);
  at('level.mjs', `export default 'medium';`);
  await expect(run(options)).rejects.toThrow(/bot.mjs, or a file that it imports, differs/);
});

test('a killed run, a clean one and a killed worker leave little in Redis, and nothing for good', async () => {
  const { at } = scratch();
  const { url } = await startRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const keysWhere = async (isSo) => {
    const keys = await redis.keys('*');
    const verdicts = await Promise.all(keys.map(isSo));
    return keys.filter((_, index) => verdicts[index]);
  };
  const lasting = () => keysWhere(async (key) => (await redis.ttl(key)) === -1);

  const killed = startArrakis(['run', ...SHORT_FLAGS, '--redis', url]);
  await vi.waitUntil(async () => (await redis.keys('*:wait')).length > 0, patiently);
  await sleep(500);
  killed.child.kill('SIGKILL');
  await killed.ended;
  expect(await lasting()).toEqual([]);

  const worker = await startWorker(url);
  expect((await run({ ...SHORT, games: 60, redis: url, replays: at('replays') })).finished).toBe(60);
  await sleep(500);
  worker.child.kill('SIGKILL');
  await worker.ended;
  expect(await lasting()).toEqual([]);
  expect(await keysWhere(async (key) => (await redis.memory('USAGE', key)) > 50_000)).toEqual([]);
});

test('a run rides out a Redis that is stopped for eight seconds', async () => {
  const redis = await startRedis();
  await startWorker(redis.url);
  let outage;
  async function stopAndStart() {
    redis.child.kill('SIGKILL');
    await sleep(8000);
    await startRedisOn(redis.port);
  }
  const options = { ...SHORT, games: 100 };
  const report = await run({ ...options, redis: redis.url }, { onProgress: () => (outage ??= stopAndStart()) });
  await outage;
  expect(report).toMatchObject({ finished: 100, digest: (await run(options)).digest });
});
