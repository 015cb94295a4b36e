import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arrakis, botModule, pasted, scratch, SHORT, SHORT_FLAGS } from '../testing/index.js';
import { match } from './match.js';
import { tournament } from './tournament.js';
import { tune } from './tune.js';

const records = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A game of one battle, and a bot that dials enough to win it as often as its one weight says. */
function duel(at) {
  const forces = { emperor: { carthag: 10 }, harkonnen: { carthag: 10 } };
  const scenario = { factions: ['emperor', 'harkonnen'], turn: 1, turns: 1, phase: 'battle', forces };
  const code = `export const weights = { effort: { value: 1, min: 0, max: 1 } };
    export function decide(view, { choices, random, suggest, weights }) {
      if (view.prompt.decision !== 'plan/plan') return suggest('passive');
      return { type: 'plan', leader: choices({ type: 'plan' }).options[0], dial: random() < weights.effort ? 9 : 0 };
    }`;
  return {
    table: { from: at('duel.json', JSON.stringify(scenario)), workers: 1, botTimeout: 120 },
    // It dials as well as any, but mostly throws instead.
    quitter: at(
      'quitter.mjs',
      code.replace('return { type', `if (random() < 0.8) throw new Error('behind'); return { type`),
    ),
    bot: (effort) => `${at('duellist.mjs', code)}:${at(`effort-${effort}.json`, JSON.stringify({ effort }))}`,
  };
}

test('a bot against itself scores one half within its interval, and the two sides play differently', async () => {
  const { table, bot } = duel(scratch().at);
  const report = await match(bot(0.5), bot(0.5), { ...table, pairs: 60 });
  expect(report).toMatchObject({ pairs: 60, games: 120, llr: null, verdict: null });
  expect(report.ci95[0]).toBeLessThan(0.5);
  expect(report.ci95[1]).toBeGreaterThan(0.5);
  expect(Object.keys(report.pairCounts).length).toBeGreaterThan(1);
});

test('each seed is played twice with the sides swapped, and the sequential test stops at the same pair on any workers', async () => {
  const { at } = scratch();
  const options = { factions: 'base', players: 4, turns: 3, sprt: [0, 100] };
  const report = await match('medium', 'passive', { ...options, workers: 1, out: at('match') });
  expect(report.verdict).toBe('H1');
  expect(report.llr).toBeGreaterThan(2.944);
  const fixed = await match('medium', 'passive', { ...options, sprt: undefined, pairs: report.pairs, workers: 1 });
  expect(report.score).toBe(fixed.score);
  expect(report.ci95[0]).toBeLessThan(fixed.ci95[0]);
  const games = records(at('match/games.jsonl'));
  expect(games).toHaveLength(2 * report.pairs);
  const [first, second] = games;
  expect(second).toMatchObject({
    seed: first.seed,
    config: first.config,
    bots: first.bots.map((bot) => (bot === 'medium' ? 'passive' : 'medium')),
  });
  expect(first.bots.filter((bot) => bot === 'medium')).toHaveLength(2);

  const won = games.map(
    ({ result, config, bots }) =>
      result.winners.filter((seat) => bots[config.factions.indexOf(seat)] === 'medium').length / result.winners.length,
  );
  expect(report.score).toBeCloseTo(won.reduce((sum, share) => sum + share) / games.length);
  expect(report.shares.a).toBeCloseTo(report.score / 2);
  expect(await match('medium', 'passive', { ...options, workers: 2 })).toMatchObject({
    pairs: report.pairs,
    digest: report.digest,
  });
});

test('--focus gives identical bots identical games, and --min-score is a gate', async () => {
  const args = [
    'match',
    'easy',
    'easy',
    ...SHORT_FLAGS,
    '--players',
    '3',
    '--pairs',
    '4',
    '--focus',
    '--min-score',
    '0.6',
  ];
  const { status, stdout } = await arrakis(args);
  expect(stdout).toContain('No pair differed');
  expect(stdout).toContain('Gate FAILED');
  expect(status).toBe(1);
  await expect(match('easy', 'easy', { players: 3 })).rejects.toThrow(/even number/);
  await expect(match('easy', 'easy', { sprt: '5,0' })).rejects.toThrow(/the lower first/);
});

test("a bot's own failure forfeits that game, in a match, a tournament and a run's shares", async () => {
  const { at } = scratch();
  const { table, bot, quitter } = duel(at);
  const options = { ...table, pairs: 12, failures: at('failures') };
  const report = await match(quitter, bot(0), options);
  const lost = report.failures.length;
  expect(lost).toBeGreaterThan(12);
  expect(report).toMatchObject({ pairs: 12, failedPairs: 0, forfeits: { a: lost, b: 0 } });
  expect(report.score).toBeCloseTo(1 - lost / 24);
  expect(report.byBot[quitter].winShare).toBeCloseTo(report.score);

  const focused = await match(bot(1), quitter, { ...options, focus: true, opponents: bot(0) });
  expect(focused).toMatchObject({ pairs: 12, forfeits: { a: 0, b: focused.failures.length } });
  expect(focused.shares.b).toBeCloseTo(1 - focused.failures.length / 12);

  const { ratings } = await tournament([quitter, bot(0)], options);
  expect(ratings.at(-1).bot).toBe(quitter);
});

test('a bot that kills its thread forfeits, even where that cannot be repeated', async () => {
  const { at } = scratch();
  const once = `import { existsSync, writeFileSync } from 'node:fs'; const mark = ${JSON.stringify(at('died'))};
    ${botModule(`if (!existsSync(mark)) { writeFileSync(mark, ''); process.exit(1); }`)}`;
  const report = await match('passive', at('once.mjs', once), { ...SHORT, pairs: 1, failures: at('failures') });
  expect(report).toMatchObject({ pairs: 1, forfeits: { a: 0, b: 1 }, failures: [{ bot: at('once.mjs') }] });
});

test("a pair with a fault that is no bot's counts for neither side", async () => {
  const report = await match('easy', 'passive', { ...SHORT, pairs: 2, maxActions: 5, failures: scratch().folder });
  expect(report).toMatchObject({ pairs: 0, failedPairs: 2, stalls: 4 });
});

test('in tuning, weights that make the bot fail when it would lose gain nothing by it', async () => {
  const { at } = scratch();
  const code = `export const weights = { quits: { value: 0, min: 0, max: 1 } };
    export function decide(view, { choices, random, suggest, weights }) {
      if (view.prompt.decision !== 'plan/plan') return suggest('passive');
      const dial = random() < 0.5 ? 9 : 0;
      if (dial === 0 && random() < weights.quits) throw new Error('behind');
      return { type: 'plan', leader: choices({ type: 'plan' }).options[0], dial };
    }`;
  const bot = `${at('quits.mjs', code)}:${at('often.json', '{"quits": 0.9}')}`;
  const { confirmation } = await tune(bot, { ...duel(at).table, games: 64, confirm: 30, out: at('tuning') });
  expect(confirmation.map(({ pairs }) => pairs)).toEqual([30, 30]);
  expect(confirmation[1].score).toBeLessThan(0.5);
});

test('a tournament ranks the bots, and its failures are repeated by a match', async () => {
  const { at } = scratch();
  const broken = at(
    'broken.mjs',
    botModule(`if (view.seat === 'guild' && view.table.turn === 2) throw new Error('late')`),
  );
  const report = await tournament(['passive', broken, 'medium'], {
    ...SHORT,
    turns: 3,
    pairs: 10,
    failures: at('failures'),
  });
  const [best] = report.ratings;
  expect(best.bot).toBe('medium');
  expect(best.ci95[0]).toBeGreaterThan(0);
  expect(report.crossTable).toHaveLength(3);
  expect(report.crossTable.find(({ a, b }) => a === 'passive' && b === 'medium').score).toBeLessThan(0.5);
  const failure = report.failures.at(-1);
  const again = await pasted(`${failure.command} --failures ${at('again')}`);
  expect(readFileSync(again.failures[0].replay, 'utf8')).toBe(readFileSync(failure.replay, 'utf8'));
});

test('tune raises a poor weight, confirms it on fresh seeds, and resumes to the same result', async () => {
  const { at } = scratch();
  const { table, bot: withEffort } = duel(at);
  const bot = withEffort(0.05);
  const options = { ...table, games: 320, confirm: 40, out: at('tuning') };
  const report = await tune(bot, options);
  expect(report.weights.effort).toBeGreaterThan(0.25);
  expect(report.confirmed).toBe(true);
  expect(JSON.parse(readFileSync(report.weightsFile, 'utf8'))).toMatchObject({ format: 1, weights: report.weights });

  const seeds = records(at('tuning/games.jsonl')).map(({ seed }) => seed);
  const tunedOn = new Set(seeds.slice(0, 320));
  expect(seeds.slice(320).filter((seed) => !tunedOn.has(seed))).toHaveLength(160);

  const text = readFileSync(at('tuning/games.jsonl'), 'utf8');
  truncateSync(at('tuning/games.jsonl'), text.indexOf('{"index":301') + 5);
  expect(await tune(bot, { ...options, resume: true })).toMatchObject({
    weights: report.weights,
    digest: report.digest,
  });
  expect(readFileSync(at('tuning/games.jsonl'), 'utf8')).toBe(text);
});

test('tune writes no weights file when it cannot confirm a gain', async () => {
  const { at } = scratch();
  const idle = at('idle.mjs', `export const weights = { unused: { value: 0, min: 0, max: 1 } };\n${botModule('')}`);
  const report = await tune(idle, { ...duel(at).table, games: 64, confirm: 10, out: at('tuning') });
  expect(report).toMatchObject({ confirmed: false, weightsFile: null });
  expect(existsSync(at('tuning/weights.json'))).toBe(false);
  await expect(tune('random', { out: at('none') })).rejects.toThrow(/declares no weights/);
});
