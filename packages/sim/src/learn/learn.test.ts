import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { observe, OBSERVATION_SIZE } from '@arrakis/bots';
import { choices, Game, randomStream, scenario } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { CLI, scratch, SHORT, start, startArrakis } from '../testing/index.js';
import { createEnvironment } from './environment.js';
import { exportDecisions, exportReplays } from './export.js';
import { buildAction } from './form.js';

const hasPython = spawnSync('python3', ['--version']).status === 0;

test('export writes every decision of the games that run plays, and never overwrites', async () => {
  const { at } = scratch();
  const options = { ...SHORT, games: 3, bots: 'medium' };
  const report = await exportDecisions({ ...options, out: at('data'), replays: at('replays') }, {});
  const lines = gunzipSync(readFileSync(report.file))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(await run(options)).toMatchObject({ digest: report.digest, actions: lines.length });
  for (const { seat, view, choices: offered, action, result } of lines) {
    expect(view.seat).toBe(seat);
    expect(view.table.result).toBeNull();
    expect(offered[0]).toEqual(choices(view, {}));
    expect(offered[0].options).toContain(action.type);
    expect(result.winners.length).toBeGreaterThan(0);
  }
  expect(lines.some((line) => line.choices.length > 2)).toBe(true);
  await expect(exportDecisions({ ...options, out: at('data') }, {})).rejects.toThrow(/already exists/);

  const again = await exportReplays([at('replays')], { out: at('again.gz') });
  expect(String(gunzipSync(readFileSync(again.file)))).toBe(String(gunzipSync(readFileSync(report.file))));
  const replay = JSON.parse(readFileSync(at(`replays/${readdirSync(at('replays'))[0]}`), 'utf8'));
  const edited = (actions) => [at('edited.json', JSON.stringify({ ...replay, actions }))];
  const out = at('edited.gz');
  await expect(exportReplays(edited(replay.actions.toReversed()), { out })).rejects.toThrow(
    /edited.json does not play/,
  );
  await expect(exportReplays([at('data')], { out })).rejects.toThrow(/holds no replays/);
  await expect(exportReplays([at('replays')], { out, games: 5 })).rejects.toThrow(/--games cannot be used/);
  expect(await exportReplays(edited(replay.actions.slice(0, 9)), { out })).toMatchObject({ games: 0, unfinished: 1 });
});

test('export writes the same arrays from games as from their replays, and leaves nothing beside them', async () => {
  const { at } = scratch();
  const options = { ...SHORT, turns: 1, games: 2, bots: 'medium', replays: at('replays') };
  const played = await exportDecisions({ ...options, out: at('data'), format: 'NPZ' }, {});
  const again = await exportReplays([at('replays')], { out: at('data/again.npz') });
  expect([again.decisions, again.decisions > 20]).toEqual([played.decisions, true]);
  expect(readFileSync(again.file).equals(readFileSync(played.file))).toBe(true);
  await expect(exportReplays([at('bad.json', '{}')], { out: at('data/bad.npz') })).rejects.toThrow(/is refused/);
  await expect(exportReplays([at('replays')], { out: at('data/a.gz'), format: 'npz' })).rejects.toThrow(/says jsonl/);
  expect(readdirSync(at('data'))).toEqual(['again.npz', 'decisions.npz']);
});

test('any picks that the mask allows play legal games to the end, in observations of one length', async () => {
  const environment = createEnvironment({ turns: 3, bots: 'easy' });
  const { observationSize, maskSize } = environment.spec;
  const random = randomStream('learner');
  for (let game = 0; game < 8; game++) {
    let step = await environment.reset();
    while (!step.done) {
      const legal = [...step.mask.keys()].filter((token) => step.mask[token]);
      expect([step.observation.length, step.mask.length, step.reward]).toEqual([observationSize, maskSize, 0]);
      expect(step.observation.every(Number.isFinite)).toBe(true);
      expect(Object.keys(step.info.options).map(Number)).toEqual(legal);
      step = await environment.step(legal[Math.floor(random() * legal.length)]);
    }
    const { fault, result, seat } = step.info;
    expect(fault).toBeNull();
    expect(step.reward).toBe(result.winners.includes(seat) ? 1 / result.winners.length : 0);
    await expect(environment.step(0)).rejects.toThrow(/reset/);
  }
});

test('a deal with no terms is completed, with the text that it then needs', () => {
  const game = new Game(scenario({ factions: ['emperor', 'fremen'], phase: 'bidding' }));
  const [seat] = game.asked;
  const form = buildAction(game.view(seat));
  form.next();
  let next = form.next('offer-deal');
  while (!next.done) next = form.next(next.value.options[0]);
  expect(next.value).toMatchObject({ type: 'offer-deal', text: '...' });
  expect(game.apply(seat, next.value).ok).toBe(true);
});

test('a seed repeats its episode, and a masked token changes nothing', async () => {
  const environment = createEnvironment({ factions: 'base', players: 2, seat: 'BG' });
  await expect(environment.step(0)).rejects.toThrow(/reset first/);
  const first = await environment.reset('same');
  const second = await environment.step(first.mask.indexOf(1));
  const seen = observe(environment.view());
  expect([...second.observation.subarray(0, OBSERVATION_SIZE)].filter(Boolean)).toHaveLength(
    seen.values.filter(Boolean).length,
  );
  expect(seen.indices.map((index) => second.observation[index])).toEqual(seen.values.map(Math.fround));
  expect(first.info.seat).toBe('bene-gesserit');
  expect(second.observation).not.toEqual(first.observation);

  expect(await environment.reset('same')).toEqual(first);
  await expect(environment.step(first.mask.indexOf(0))).rejects.toThrow(/masked/);
  expect(await environment.step(first.mask.indexOf(1))).toEqual(second);
});

test('over the line protocol, a bad request gets an error and the session goes on', async () => {
  const { child, ended } = startArrakis(['env', '--factions', 'emperor,fremen', '--seat', 'fremen']);
  child.stdin.end('nonsense\r\n{"type":"reset"}\r\n{"type":"step","token":-1}\n{"type":"view"}\n');
  const { status, stdout } = await ended;
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(answers.map(({ type }) => type)).toEqual(['hello', 'error', 'step', 'error', 'view']);
  expect(answers[2].observation).toHaveLength(answers[0].observationSize);
  expect(answers[4].view.seat).toBe('fremen');
});

test.runIf(hasPython)('the Python learner drives a game to its end', async () => {
  const args = [
    'examples/learner.py',
    process.execPath,
    CLI,
    'env',
    '--factions',
    'base',
    '--players',
    '2',
    '--turns',
    '1',
  ];
  expect(await start('python3', args).ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Reward .*'winners'/),
  });
});

test('a learner that always picks an allowance is held to a bot’s share of table talk, and its game ends', async () => {
  const { at } = scratch();
  const factions = ['atreides', 'emperor', 'harkonnen', 'guild'];
  at('allied.json', JSON.stringify({ factions, turns: 2, phase: 'bidding', alliances: [['atreides', 'emperor']] }));
  const environment = createEnvironment({
    from: at('allied.json'),
    seat: 'atreides',
    bots: 'passive',
    maxActions: 1000,
  });
  const allowances = new Map<string, number>();
  let step = await environment.reset('talk');
  while (!step.done) {
    const options = Object.entries(step.info.options);
    const allowance = options.find(([, value]) => value === 'allowance');
    const { phase } = environment.view().table;
    if (allowance) allowances.set(phase, (allowances.get(phase) ?? 0) + 1);
    step = await environment.step(
      Number((allowance ?? options.find(([, value]) => value === 'pass') ?? options[0]!)[0]),
    );
  }
  expect(step.info).toMatchObject({ fault: null, result: { turn: 2 } });
  expect(new Set(allowances.values())).toEqual(new Set([6]));
});
