import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arrakis, botModule, pasted, scratch, SHORT } from '../testing/index.js';
import { run } from './run.js';
import { samplesOf } from './suites.js';

const timeless = ({ wallSeconds: _wall, cpuSeconds: _cpu, ...report }) => report;

test('the report is the same for 1, 2 and 4 workers, and --only reproduces a game', async () => {
  const { at } = scratch();
  const options = { games: 12, turns: 1, seed: 'workers' };
  const one = await run({ ...options, workers: 1, replays: at('all') });
  expect(one).toMatchObject({ games: 12, finished: 12, failures: [] });
  for (const workers of [2, 4]) expect(timeless(await run({ ...options, workers }))).toEqual(timeless(one));

  const alone = await run({ ...options, only: 7, replays: at('one') });
  const [file] = readdirSync(at('one'));
  expect(file).toMatch(/^game-7-/);
  expect(readFileSync(at(`one/${file}`), 'utf8')).toBe(readFileSync(at(`all/${file}`), 'utf8'));
  expect(alone.digest).not.toBe(one.digest);
  expect(alone.coverage.reached).toBeLessThan(one.coverage.reached);
  expect(alone.coverage.reached + alone.coverage.unreached.length).toBe(alone.coverage.total);
});

test('win shares add up to the games played, and bots rotate through the seats', async () => {
  const report = await run({
    ...SHORT,
    factions: 'atreides,fremen,guild',
    players: 3,
    games: 6,
    bots: 'passive,random,fremen=easy',
  });
  expect(Object.values(report.winShare).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  const { 1: first = 0, 2: second = 0 } = report.lastTurns;
  expect([first + second, (first + 2 * second) / 6]).toEqual([6, report.meanLastTurn]);
  expect(report.byBot).toMatchObject({
    passive: { seats: 6 },
    random: { seats: 6 },
    easy: { seats: 6, winShare: report.winShare.fremen },
  });
});

test('a worker that dies is replaced, and only its game is lost', async () => {
  const { at } = scratch();
  const bot = at("it's fatal.mjs", botModule(`if (view.seat === 'emperor' && view.table.turn === 2) process.exit(3)`));
  const options = { ...SHORT, games: 6, seed: 'fatal', bots: [`emperor=${bot}`, 'passive'], failures: at('failures') };
  const report = await run({ ...options, junit: at('junit.xml'), log: at('log.jsonl') });

  expect(report.crashes).toBeGreaterThan(0);
  expect(report.finished).toBeGreaterThan(0);
  expect(report.finished + report.crashes).toBe(6);
  expect(report.gamesByFaction.emperor).toBeUndefined();
  const [failure] = report.failures;
  expect(failure).toMatchObject({ kind: 'crash', bot, seat: 'emperor', message: expect.stringContaining('code: 3') });
  expect(failure.step).toBeGreaterThan(0);
  expect(JSON.parse(readFileSync(failure.replay, 'utf8')).actions).toHaveLength(failure.step);

  const again = await pasted(`${failure.command} --failures ${at('again')}`);
  expect(again).toMatchObject({
    games: 1,
    failures: [{ game: failure.game, step: failure.step, message: failure.message }],
  });
  expect(readFileSync(at('junit.xml'), 'utf8')).toMatch(/failures="1"[^]*<failure [^]*it&#39;s fatal/);
  expect(readFileSync(at('log.jsonl'), 'utf8').match(/"msg":"failed"/g)).toHaveLength(report.crashes);
});

test('the ci suite has eleven samples with a row each, and writes JUnit XML', async () => {
  const { at } = scratch();
  const report = await run({
    suite: 'ci',
    games: 1,
    check: 'off',
    bots: 'passive',
    workers: 1,
    junit: at('ci.xml'),
    failures: at('failures'),
  });
  expect(report).toMatchObject({ failures: [], passed: true });
  expect(report.fallbacks).toEqual({});
  expect(report.samples.map(({ games }) => games)).toEqual(Array(11).fill(1));
  expect(readFileSync(at('ci.xml'), 'utf8').match(/<testcase /g)).toHaveLength(11);
  expect(existsSync(at('failures'))).toBe(false);
});

test('fallbacks are counted by decision, and the ci suite allows none', async () => {
  const { at } = scratch();
  const bot = at(
    'lost.mjs',
    botModule(`if (view.prompt.decision === 'setup/traitor') tools.fellBack('setup/traitor')`),
  );
  const plain = await run({ ...SHORT, factions: 'atreides,fremen', games: 3, bots: [bot] });
  expect(plain).toMatchObject({ fallbacks: { 'setup/traitor': 6 }, passed: true });

  const suite = ['run', '--suite', 'ci', '--only', '0', '--check', 'off', '--bots', bot, '--junit', at('ci.xml')];
  const { status, stdout } = await arrakis(suite);
  expect(status).toBe(1);
  expect(stdout).toContain('this suite allows no fallback');
  expect(readFileSync(at('ci.xml'), 'utf8')).toMatch(/<failure [^]*Fallbacks at setup\/traitor: 5/);
});

test("a suite's failure is repeated by a plain run", async () => {
  const { at } = scratch();
  const report = await run({
    suite: 'ci',
    games: 2,
    only: 11,
    maxActions: 40,
    bots: 'random',
    failures: at('failures'),
  });
  const [{ command, replay }] = report.failures;
  expect(command).not.toContain('--suite');
  const again = await pasted(`${command} --failures ${at('again')}`);
  expect(readFileSync(again.failures[0].replay, 'utf8')).toBe(readFileSync(replay, 'utf8'));
});

test('the pairs suite has every pair of factions with every module, and every pair of modules', () => {
  const tables = samplesOf('pairs').map(({ table }) => table);
  const triples = tables
    .filter(({ include, modules }) => include && modules[0] !== 'all')
    .map(({ include, modules }) => [...include.toSorted(), ...modules].join());
  expect(new Set(triples).size).toBe(((12 * 11) / 2) * 11);
  expect(
    new Set(tables.filter(({ modules }) => modules.length === 2).map(({ modules }) => modules.toSorted().join())).size,
  ).toBe((11 * 10) / 2);
});
