import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { botAction, createBot } from '@arrakis/bots';
import { describe, expect, test } from 'vitest';
import { noticesOf, parseBot } from './bots/spec.js';
import { playGame } from './game/play.js';
import { exportReplays } from './learn/export.js';
import { readReplay, review } from './replay/review.js';
import { writeReport } from './report/report.js';
import { arrakis, ROOT, scratch } from './testing/index.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const wholeLines = (folder) => readFileSync(join(folder, 'games.jsonl'), 'utf8').split('\n').slice(0, -1);

async function resume(folder, flags = ['--allow-changes']) {
  const { words } = readJson(join(folder, 'run.json'));
  const { status, stdout, stderr } = await arrakis([
    ...words,
    '--out',
    folder,
    '--resume',
    ...flags,
    '--workers',
    '1',
    '--json',
  ]);
  return { status, report: stdout ? JSON.parse(stdout) : stderr, stderr };
}

describe.each(readdirSync(join(ROOT, 'fixtures')))('what release %s stored', (release) => {
  const fixture = (name) => join(ROOT, 'fixtures', release, name);
  const copyOf = (name) => {
    const copy = scratch().at(name);
    cpSync(fixture(name), copy, { recursive: true });
    return copy;
  };
  const replay = readReplay(fixture('replay.json'));

  test('the replay plays to its end, and a bot can play on from its middle', () => {
    const { fault, step, game } = review(replay);
    expect([fault, step, game.asked]).toEqual([null, replay.actions.length, []]);
    const middle = review(replay, { until: 50 }).game;
    const [seat] = middle.asked;
    expect(middle.apply(seat, botAction('medium', middle.state, seat, release)).ok).toBe(true);
  });

  test('every weights file is accepted, and plays', async () => {
    const files = [...readdirSync(fixture('weights')).map((name) => `weights/${name}`), 'tune/checkpoint.json'];
    for (const file of files.map(fixture)) {
      const { bot, weights } = readJson(file);
      const spec = parseBot(`${bot === 'brutal' ? 'brutal@1' : bot}:${file}`);
      const { materiel, secondGuess, ...kept } = weights;
      expect(spec.weights).toEqual(kept);
      expect(noticesOf(spec).join()).toMatch(bot === 'brutal' ? /dropped: materiel, secondGuess\.$/ : /^$/);
      const config = { rules: 'advanced', factions: ['emperor', 'fremen'], modules: [], turns: 1 };
      const { record } = await playGame(
        { index: 0, seed: release, config, seats: config.factions.map(() => ({ bot: 0, stream: '' })) },
        [{ name: bot, bot: createBot(spec.source, spec.weights) }],
        { check: 'off', maxActions: 1000, botTimeout: 10 },
      );
      expect(record.fault, file).toBeUndefined();
    }
  });

  test.each(['run', 'match', 'tournament', 'tune'])('the %s folder gives a report of all its games', async (name) => {
    const { folder, at } = scratch();
    const { games } = await writeReport(fixture(name), folder);
    expect(games).toBe(wholeLines(fixture(name)).length);
    expect(readFileSync(at('games.csv'), 'utf8').trim().split('\n')).toHaveLength(games + 1);
    expect(readFileSync(at('report.html'), 'utf8').includes('(unfinished)')).toBe(name === 'run');
  });

  test('the run’s finished games are exported from their replays', async () => {
    const report = await exportReplays([fixture('run')], { out: scratch().folder });
    const lines = String(gunzipSync(readFileSync(report.file)))
      .trim()
      .split('\n');
    const replays = readdirSync(fixture('run/replays')).map((name) => readJson(fixture(`run/replays/${name}`)));
    const finished = replays.filter(({ note }) => !note);
    expect(report).toMatchObject({ games: finished.length, decisions: lines.length });
    expect(lines.map((line) => JSON.parse(line).action)).toEqual(
      finished.flatMap(({ actions }) => actions.map(({ action }) => action)),
    );
  });

  test('the killed run goes on under another build and rules only if allowed, keeps its games, and says who played the rest', async () => {
    const folder = copyOf('run');
    const manifest = readJson(join(folder, 'run.json'));
    writeFileSync(join(folder, 'run.json'), JSON.stringify({ ...manifest, build: 'earlier', rulesVersion: 0 }));
    const before = wholeLines(folder);
    expect(await resume(folder, [])).toMatchObject({ status: 2, stderr: expect.stringContaining('--allow-changes') });
    const { report, stderr } = await resume(folder);
    expect(report.finished + report.stalls).toBe(manifest.plan.games);
    expect(wholeLines(folder).slice(0, before.length)).toEqual(before);
    expect(stderr).toMatch(/another build.*rules version \d+, not 0/);
    expect(report.parts.map(({ from, games }) => [from, games])).toEqual([
      [0, before.length],
      [before.length, manifest.plan.games - before.length],
    ]);
    await writeReport(folder, folder);
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain(`From game ${before.length} on`);
  });

  test.each(['match', 'tournament'])('the finished %s gives the same result again', async (name) => {
    const { format: _, wallSeconds, cpuSeconds, coverage, ...result } = readJson(fixture(`${name}/summary.json`));
    // The match is a sequential one, whose interval has since been widened to hold under stopping.
    const { ci95, eloCi95, ...unchanged } = result;
    expect((await resume(copyOf(name))).report).toMatchObject(unchanged);
  });
});

/** As 0.1.0 itself plays them: turn, phase, winners, and a hash of the board, the leaders and all behind the shields. */
const ENDS = {
  'replay.json': '3 mentat ecaz 10f5be4a7bfd',
  'run/replays/game-0-31b33494.json': '1 mentat ixians ceb7b780f6d7',
  'run/replays/game-1-0a25fbef.json': '1 battle unfinished 9660286c5d67',
  'run/replays/game-2-5663e98f.json': '1 mentat ixians 30c08b702d35',
  'run/replays/game-3-55c6a6d7.json': '2 mentat richese f40871eb323d',
  'run/replays/game-4-e79f895d.json': '1 battle unfinished 669d68bf1d9f',
  'run/replays/game-5-8284e54e.json': '2 mentat harkonnen 9d6342b6370f',
  'run/replays/game-6-fe35254d.json': '2 mentat guild 15fe97c7ed84',
  'run/replays/game-7-4cb69832.json': '2 mentat bene-gesserit cd3c8c19a946',
  'run/replays/game-8-43559d56.json': '2 bidding unfinished 95ed949d838d',
  'run/replays/game-9-76750e34.json': '2 bidding unfinished 8fb9237f57c1',
};

test.each(Object.entries(ENDS))('0.1.0’s %s plays to the same end', (name, end) => {
  const { fault, game } = review(readReplay(join(ROOT, 'fixtures/0.1.0', name)));
  const { table, secrets } = game.state;
  const held = table.order.map((seat) => [secrets[seat].spice, secrets[seat].hand, secrets[seat].traitors]);
  const hash = createHash('sha256').update(JSON.stringify([table.forces, table.spice, table.leaders, held]));
  const winners = table.result?.winners.join('+') ?? 'unfinished';
  expect([fault, `${table.turn} ${table.phase} ${winners} ${hash.digest('hex').slice(0, 12)}`]).toEqual([null, end]);
});
