import { readFileSync } from 'node:fs';
import { createBot } from '@arrakis/bots';
import { load, RULES_VERSION, scenario } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { playGame } from '../game/play.js';
import { arrakis, botModule, scratch } from '../testing/index.js';
import { adviser, review } from './review.js';
import { shrink } from './shrink.js';
import { simplify } from './simplify.js';

async function played(bot = createBot('random')) {
  const config = { rules: 'advanced', factions: ['atreides', 'harkonnen', 'emperor'], modules: [], turns: 4 };
  const fixture = { index: 0, seed: 'replayed', config, seats: config.factions.map(() => ({ bot: 0, stream: '' })) };
  const { replay } = await playGame(fixture, [{ name: 'random', bot }], {
    check: 'off',
    maxActions: 20_000,
    botTimeout: 10,
  });
  return replay();
}

test('a replay is verified and told in words, and --until shows a position as one seat saw it', async () => {
  const { at } = scratch();
  const replay = await played();
  const file = at(
    'game.json',
    `\uFEFF${JSON.stringify({ ...replay, rulesVersion: replay.rulesVersion + 1 }, null, 2).replaceAll('\n', '\r\n')}`,
  );
  const whole = await arrakis(['replay', file]);
  expect(whole.status).toBe(0);
  expect(whole.stdout).toMatch(/Turn 2[^]*Verified \d+ of \d+ actions. Won by/);
  expect(whole.stderr).toMatch(/made under rules version/);

  const { stdout } = await arrakis(['replay', file, '--until', '30', '--seat', 'Emperor', '--save', at('save.json')]);
  expect(stdout).toContain('Verified 30 of');
  expect(stdout.match(/Traitors:/g)).toHaveLength(1);
  expect(load(readFileSync(at('save.json'), 'utf8')).state).toEqual(review(replay, { until: 30 }).game.state);
});

test("a seat's chronicle has none of the other seats' actions or private events", async () => {
  const replay = await played();
  const hidden = ({ entries }) =>
    entries
      .flatMap(({ events }) => events)
      .filter(({ audience }) => audience !== 'all' && !audience.includes('emperor'));
  const own = review(replay, { seat: 'emperor' });
  expect(hidden(review(replay))).not.toEqual([]);
  expect(hidden(own)).toEqual([]);
  expect(new Set(own.entries.map(({ seat }) => seat))).toEqual(new Set([undefined, 'emperor']));
});

test('a damaged replay gets exit 2 and one line', async () => {
  const { at } = scratch();
  const replay = await played();
  const cases = [
    [JSON.stringify(replay).slice(0, 200), /JSON/],
    [JSON.stringify({ ...replay, format: 7 }), /format/],
    [
      JSON.stringify({ ...replay, actions: replay.actions.with(5, { seat: 'emperor', action: { type: 'win' } }) }),
      /action 6, .*"win"/,
    ],
  ];
  for (const [text, cause] of cases) {
    const { status, stderr } = await arrakis(['replay', at('bad.json', text)]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^arrakis: [^\n]+\n$/);
    expect(stderr).toMatch(cause);
  }
});

test("--explain puts a bot's options beside each decision, and refuses a bot that has none", async () => {
  const replay = await played();
  const explain = (view) =>
    view.prompt.actions.map((type, rank) => ({ action: { type }, score: -rank, reason: view.prompt.decision }));
  const { entries } = review(replay, { seat: 'atreides', advise: adviser(replay, { name: 'sage', bot: { explain } }) });
  const advised = entries.filter(({ advice }) => advice);
  expect(advised.length).toBeGreaterThan(5);
  for (const { seat, action, advice } of advised) {
    expect(seat).toBe('atreides');
    expect(advice.options.map((option) => option.action.type)).toContain(action.type);
  }
  expect(() => adviser(replay, { name: 'random', bot: createBot('random') })).toThrow(/can explain itself/);
});

test('shrink finds a smaller table with the same failure, and runs only the bots it is allowed', async () => {
  const { at } = scratch();
  const bot = at(
    'shy.mjs',
    botModule(`if (view.table.factions.fremen && view.table.turn === 2) throw new Error('Fremen in turn 2')`),
  );
  const options = {
    factions: 'base',
    players: 4,
    include: 'fremen',
    rules: 'advanced',
    modules: 'sandtrout,tech-tokens',
  };
  const { failures } = await run({ ...options, games: 1, bots: bot, failures: at('failures') });
  const [{ replay }] = failures;
  await expect(shrink(replay, {}, {})).rejects.toThrow(/--allow/);

  const report = await shrink(replay, { allow: bot, tries: 2, workers: 1 }, {});
  expect(report.after).toMatchObject({ rules: 'basic', modules: [], factions: expect.arrayContaining(['fremen']) });
  expect(report.after.factions).toHaveLength(2);
  expect(report.after.actions).toBeLessThan(report.before.actions);
  expect(JSON.parse(readFileSync(report.file, 'utf8')).note).toBe('crash: Error: Fremen in turn 2');
  await expect(shrink(at('fine.json', JSON.stringify(await played())), {}, {})).rejects.toThrow(/shows no failure/);
});

test("the replay of a bot's crash exits with 1, and shrink says when it finds nothing smaller", async () => {
  const { at } = scratch();
  const bot = at('brittle.mjs', botModule(`throw new Error('at once')`));
  const table = { factions: 'emperor,fremen', rules: 'basic', workers: 1 };
  const [{ replay }] = (await run({ ...table, games: 1, bots: bot, failures: at('failures') })).failures;
  expect(await arrakis(['replay', replay])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAILED: crash[^]*at once/),
  });

  const shrinking = (...more) => arrakis(['shrink', replay, '--allow', bot, '--workers', '1', ...more]);
  expect((await shrinking('--tries', '2')).stdout).toMatch(/No smaller game[^]*All was tried in time/);
  expect((await shrinking('--tries', '1000000', '--seconds', '1')).stdout).toMatch(/No smaller game[^]*Time ran out/);
});

test('--explain in a battle names the seat of each list', async () => {
  const forces = { emperor: { carthag: 8 }, harkonnen: { carthag: 5 } };
  const start = scenario({ factions: ['emperor', 'harkonnen'], phase: 'battle', forces });
  const replay = {
    format: 1,
    rulesVersion: RULES_VERSION,
    config: start.table.config,
    seed: 'battle',
    start,
    actions: [],
  };
  const { stdout } = await arrakis([
    'replay',
    scratch().at('battle.json', JSON.stringify(replay)),
    '--until',
    '0',
    '--explain',
  ]);
  expect(stdout).toMatch(/options as Emperor:\n.*"plan"[^]*options as Harkonnen:\n.*"plan"/);
});

test('actions that have nothing to do with a fault are dropped', async () => {
  const isFaulty = ({ state: { table } }) => table.turn >= 2 && table.auction?.top?.amount >= 2;
  const inspect = (game) => {
    if (isFaulty(game)) throw new Error('A high bid');
  };
  const decide = (view, tools) => {
    const bids = view.prompt.actions.includes('bid') && !view.table.auction.top;
    return bids ? { type: 'bid', amount: view.table.turn } : createBot('passive').decide(view, tools);
  };
  const replay = await played({ decide });
  let until = 0;
  review(replay, { advise: (game, _, step) => void (until ||= isFaulty(game) ? step : 0) });
  const failing = { ...replay, actions: replay.actions.slice(0, until) };

  const small = simplify(failing, {
    check: 'off',
    inspect,
    wanted: ({ message }) => message === 'Error: A high bid',
    outOfTime: () => false,
  });
  expect(small.actions.length).toBeLessThan(failing.actions.length);
  expect(small.actions.filter(({ action }) => action.type === 'bid')).toHaveLength(1);
  expect(isFaulty(review(small).game)).toBe(true);
});
