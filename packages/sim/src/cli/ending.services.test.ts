import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { run } from '../farm/run.js';
import { botModule, botProgram, CLI, scratch, SHORT, SHORT_FLAGS, start, startArrakis } from '../testing/index.js';

const patiently = { timeout: 100_000, interval: 50 };
const isRunning = (pid) =>
  /^[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());

test('a run whose standard error is closed still ends with its report, and frees its folder', async () => {
  const { at } = scratch();
  const bot = at('chatty.mjs', botModule(`console.log('thinking')`));
  const { child, ended } = startArrakis([
    'run',
    ...SHORT_FLAGS,
    '--games',
    '8',
    '--bots',
    bot,
    '--out',
    at('run'),
    '--json',
  ]);
  child.stderr.destroy();
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(JSON.parse(stdout).finished).toBe(8);
  expect(existsSync(at('run/lock'))).toBe(false);
});

test.each(['run', 'env'])('a hang-up ends %s as Ctrl-C does, and stops its programs', async (command) => {
  const { at } = scratch();
  const stubborn = botProgram(
    `appendFileSync(${JSON.stringify(at('pid'))}, String(process.pid)); setInterval(() => {}, 1000)`,
  );
  const table = [
    '--factions',
    'base',
    '--players',
    '2',
    '--bot-timeout',
    '120',
    '--bots',
    `exec:node ${at('stubborn.mjs', stubborn)}`,
  ];
  const { child, ended } = startArrakis([
    command,
    ...table,
    ...(command === 'run' ? ['--workers', '1', '--out', at('run')] : ['--seat', 'harkonnen']),
  ]);
  child.stdin.write('{"type":"reset"}\n');
  const pid = await vi.waitUntil(() => existsSync(at('pid')) && readFileSync(at('pid'), 'utf8'), patiently);
  child.kill('SIGHUP');
  expect((await ended).status).toBe(130);
  expect(existsSync(at('run/lock'))).toBe(false);
  await vi.waitUntil(() => !isRunning(pid), patiently);
});

// A limit on the size of a file stands in for a full disk: either cuts a write short and refuses the next.
describe('when no more can be written, the command says so in one line and leaves no cut file', () => {
  async function cramped(blocks, words, redirect = '') {
    const script = `ulimit -f ${blocks}; exec "$@" ${redirect}`;
    const { status, stderr } = await start('sh', ['-c', script, 'sh', process.execPath, CLI, ...words]).ended;
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/^arrakis: Cannot write [^\n]+\n$/),
    });
  }
  const RUN = ['run', ...SHORT_FLAGS, '--check', 'off', '--games'];

  test.each([
    ['--out', 'run', 'run/games.jsonl', 24],
    ['--log', 'log.jsonl', 'log.jsonl', 2],
  ])('%s', async (flag, path, file, blocks) => {
    const { at } = scratch();
    await cramped(blocks, [...RUN, '100', flag, at(path)]);
    expect(readFileSync(at(file), 'utf8')).toMatch(/^(\{.*\}\n)+$/);
  });

  test('report', async () => {
    const { at } = scratch();
    await run({ ...SHORT, games: 2, out: at('run') });
    await cramped(1, ['report', at('run'), '--out', at('report')]);
    expect(readdirSync(at('report'))).toEqual([]);
  });

  test('standard output', () => cramped(1, [...RUN, '1', '--json'], `> ${scratch().at('out.json')}`));
});
