import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { botAction, createBot } from '@arrakis/bots';
import { RULES_VERSION } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { parseBot } from './bots/spec.js';
import { playGame } from './game/play.js';
import { exportReplays } from './learn/export.js';
import { readReplay, review, rulesWarning } from './replay/review.js';
import { writeReport } from './report/report.js';
import { arrakis, ROOT, scratch } from './testing/index.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const wholeLines = (folder) => readFileSync(join(folder, 'games.jsonl'), 'utf8').split('\n').slice(0, -1);

async function resume(folder) {
  const { words } = readJson(join(folder, 'run.json'));
  const { stdout, stderr } = await arrakis([...words, '--out', folder, '--resume', '--workers', '1', '--json']);
  return { report: JSON.parse(stdout || expect.fail(stderr)), stderr };
}

describe.each(readdirSync(join(ROOT, 'fixtures')))('what release %s stored', (release) => {
  const fixture = (name) => join(ROOT, 'fixtures', release, name);
  const copyOf = (name) => {
    const copy = scratch().at(name);
    cpSync(fixture(name), copy, { recursive: true });
    return copy;
  };
  const replay = readReplay(fixture('replay.json'));
  const sameRules = replay.rulesVersion === RULES_VERSION;

  // When this fails, the rules have changed: raise RULES_VERSION.
  test.runIf(sameRules)('the replay plays to its end, and a bot can play on from its middle', () => {
    const { fault, step, game } = review(replay);
    expect([fault, step, game.asked]).toEqual([null, replay.actions.length, []]);
    const middle = review(replay, { until: 50 }).game;
    const [seat] = middle.asked;
    expect(middle.apply(seat, botAction('medium', middle.state, seat, release)).ok).toBe(true);
  });

  test('the replay says whether the rules have changed since', () => {
    expect(rulesWarning(replay) === null).toBe(sameRules);
  });

  test('every weights file is accepted, and plays', async () => {
    const files = [...readdirSync(fixture('weights')).map((name) => `weights/${name}`), 'tune/checkpoint.json'];
    for (const file of files.map(fixture)) {
      const { bot, weights } = readJson(file);
      const spec = parseBot(`${bot === 'brutal' ? 'brutal@1' : bot}:${file}`);
      expect(spec.weights).toEqual(weights);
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

  test.runIf(sameRules)('the run’s finished games are exported from their replays', async () => {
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

  test('the killed run goes on under another build and rules, keeps its games, and says who played the rest', async () => {
    const folder = copyOf('run');
    const manifest = readJson(join(folder, 'run.json'));
    writeFileSync(join(folder, 'run.json'), JSON.stringify({ ...manifest, build: 'earlier', rulesVersion: 0 }));
    const before = wholeLines(folder);
    const { report, stderr } = await resume(folder);
    expect(report.finished + report.stalls).toBe(manifest.plan.games);
    expect(wholeLines(folder).slice(0, before.length)).toEqual(before);
    expect(stderr).toContain('another build, under rules version 0');
    await writeReport(folder, folder);
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain(`From game ${before.length} on`);
  });

  test.each(['match', 'tournament'])('the finished %s gives the same result again', async (name) => {
    const { format: _, wallSeconds, cpuSeconds, coverage, ...result } = readJson(fixture(`${name}/summary.json`));
    expect((await resume(copyOf(name))).report).toMatchObject(result);
  });
});
