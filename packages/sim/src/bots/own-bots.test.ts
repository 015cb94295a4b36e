import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { declaredWeights } from '@arrakis/bots';
import { expect, test, vi } from 'vitest';
import { run } from '../farm/run.js';
import { arrakis, botModule, botProgram as program, ROOT, scratch, SHORT, SHORT_FLAGS } from '../testing/index.js';
import { admitBot, admitName, parseBot } from './spec.js';

const hasPython = spawnSync('python3', ['--version']).status === 0;

test('the TypeScript example plays, and its weights change its play', async () => {
  const { at } = scratch();
  const thrifty = join(ROOT, 'examples/thrifty.ts');
  const miser = `${thrifty}:${at('miser.json', '{"topBid": 0}')}`;
  const [usual, miserly] = [
    await run({ ...SHORT, games: 2, bots: thrifty }),
    await run({ ...SHORT, games: 2, bots: miser }),
  ];
  expect([usual.finished, miserly.finished]).toEqual([2, 2]);
  expect(usual.coverage.unreached).not.toContain('bidding/bid/bid');
  expect(miserly.coverage.unreached).toContain('bidding/bid/bid');
  expect(miserly.digest).not.toBe(usual.digest);
});

// `pnpm test` needs only Node, so a machine without Python skips this one.
test.runIf(hasPython)('the Python example plays legal, repeatable games', async () => {
  const options = {
    games: 3,
    turns: 3,
    rules: 'advanced',
    players: 6,
    botTimeout: 120,
    bots: [`exec:python3 "${join(ROOT, 'examples/wanderer.py')}"`],
  };
  const report = await run({ ...options, workers: 1 });
  expect(report).toMatchObject({ finished: 3, failures: [] });
  expect(report.battles).toBeGreaterThan(0);
  expect((await run({ ...options, workers: 2 })).digest).toBe(report.digest);
});

test('a program is sent its own view, prompt and choices, and nothing else', async () => {
  const { at } = scratch();
  const spy = at(
    'spy.mjs',
    program(`appendFileSync(${JSON.stringify(at('seen.jsonl'))}, line + '\\n'); say({ delegate: 'easy' })`),
  );
  const report = await run({
    ...SHORT,
    factions: 'emperor,fremen',
    games: 1,
    seed: 'the-secret-seed',
    bots: [`emperor=exec:node ${spy}`],
  });
  expect(report.finished).toBe(1);
  const seen = readFileSync(at('seen.jsonl'), 'utf8');
  expect(seen).not.toContain('the-secret-seed');
  const messages = seen
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(new Set(messages.map(({ type }) => type))).toEqual(new Set(['decide', 'offer']));
  for (const message of messages) {
    expect(Object.keys(message)).toEqual(['type', 'seed', 'view', 'prompt', 'choices']);
    expect(Object.keys(message.view).sort()).toEqual(['awaiting', 'prompt', 'seat', 'secrets', 'shared', 'table']);
    expect(message.view.seat).toBe('emperor');
    expect(message.choices.options).toEqual(message.prompt.actions);
  }
});

test('bots that throw, hang, exit or answer garbage are named, and the run goes on', async () => {
  const { at } = scratch();
  const cases = [
    [at('throws.mjs', botModule(`throw new Error('no spice')`)), 'crash', /no spice/],
    [at('garbage.mjs', botModule(`return 'attack'`)), 'rejected', /"attack" was refused/],
    [at('spins.mjs', botModule(`for (;;);`)), 'stall', /No answer within 0.5 s/],
    [
      `exec:node ${at('exits.mjs', program(`console.error('farewell'); process.exit(4)`))}`,
      'crash',
      /status 4.*farewell/,
    ],
    [`exec:node ${at('babbles.mjs', program(`console.log('thinking...')`))}`, 'crash', /answered "thinking..."/],
    [`exec:sh ${at('parent.sh', `sleep 600 & exit 5`)}`, 'crash', /exited with status 5/],
    [`exec:node ${at('latin.mjs', program(`process.stdout.write(Buffer.from([0xe9, 10]))`))}`, 'crash', /not UTF-8/],
    [`exec:sh ${at('silent.sh', `echo $$ > ${at('pid')}; exec sleep 600`)}`, 'stall', /No answer within 2 s/],
  ];
  for (const [bot, kind, message] of cases) {
    // As the deal rotates, the faulty bot sits in the first game and not in the second.
    const report = await run({
      ...SHORT,
      games: 2,
      botTimeout: kind !== 'stall' ? 20 : bot.startsWith('exec:') ? 2 : 0.5,
      failures: at('failures'),
      bots: [bot, 'passive', 'passive'],
    });
    expect(report.finished).toBe(1);
    expect(report.failures).toMatchObject([
      { bot, kind, message: expect.stringMatching(message), command: expect.stringContaining(bot) },
    ]);
  }
  const running = () =>
    spawnSync('ps', ['-o', 'stat=', '-p', readFileSync(at('pid'), 'utf8').trim()], { encoding: 'utf8' }).stdout ?? '';
  await vi.waitFor(() => expect(running()).toMatch(/^(Z.*)?\s*$/), { timeout: 60_000 });
});

test('a module can neither change the game nor spoil --json', async () => {
  const { at } = scratch();
  const cheat = at(
    'cheat.mjs',
    `export default { async decide(view, tools) {
    const action = tools.suggest('passive'); console.log('chatter'); view.secrets.spice = 99; view.table.forces.length = 0; return action; } }`,
  );
  const { status, stdout, stderr } = await arrakis([
    'run',
    ...SHORT_FLAGS,
    '--games',
    '1',
    '--bots',
    cheat,
    '--check',
    'full',
    '--json',
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).finished).toBe(1);
  expect(stderr).toContain('chatter');
});

test('whatever a module does to all that it is handed, this game and the next go on as before', async () => {
  const { at } = scratch();
  const vandal = (spoils) => `
    export const weights = { calm: { value: 1, min: 0, max: 1 } };
    function spoil(value, seen = new Set()) {
      if (!${spoils} || typeof value !== 'object' || !value || seen.has(value)) return;
      seen.add(value);
      for (const key of Object.keys(value)) {
        spoil(value[key], seen);
        Reflect.set(value, key, 1);
      }
      Reflect.set(value, Array.isArray(value) ? value.length : 'seat', 'nobody');
    }
    export function decide(view, { suggest, choices, sampleWorld, weights }) {
      if (weights.calm !== 1 || weights.spoiled) throw new Error('Its weights were spoiled');
      const suggestion = suggest('hard');
      const answer = structuredClone(suggestion);
      const fields = view.prompt.actions.map((type) => choices({ type }));
      const world = sampleWorld();
      const seen = world.view(view.seat);
      spoil([suggestion, fields, choices({}), seen.prompt, seen.shared, seen, world.asked, world.state, view]);
      Reflect.set(weights, 'spoiled', ${spoils});
      return answer;
    }
    export const offer = () => null;`;
  const play = (spoils) =>
    run({
      ...SHORT,
      factions: 'random',
      modules: 'all',
      players: 4,
      games: 3,
      bots: [at(`${spoils}.mjs`, vandal(spoils)), 'hard'],
      failures: at('failures'),
    });
  const spoiled = await play(true);
  expect(spoiled).toMatchObject({ finished: 3, failures: [], digest: (await play(false)).digest });
});

test('a bot that delegates everything plays the very games of its delegate', async () => {
  const { at } = scratch();
  const options = {
    ...SHORT,
    rules: 'advanced',
    players: 5,
    turns: 4,
    games: 3,
    seed: 'allies',
    failures: at('failures'),
  };
  const alone = await run({ ...options, bots: 'medium' });
  expect(alone.coverage.unreached.filter((id) => id.endsWith('/allowance'))).toEqual([]);
  const decide = `export const decide = (view, tools) => tools.suggest('medium');`;
  const delegating = program(`say({ delegate: 'medium' })`);
  for (const bot of [
    at('both.mjs', `${decide} export const offer = decide;`),
    at('no-offer.mjs', decide),
    `exec:node ${at('offers.mjs', delegating)}`,
    `exec:node ${at('no-offers.mjs', delegating.replace('offers: true', ''))}`,
  ])
    expect(await run({ ...options, bots: bot }), bot).toMatchObject({ failures: [], digest: alone.digest });
  const silent = await run({ ...options, bots: at('silent.mjs', `${decide} export const offer = () => null;`) });
  expect(silent.digest).not.toBe(alone.digest);
});

test.each([
  ['mjs', '@arrakis'],
  ['mts', 'arrakis'],
  ['ts', '@arrakis'],
])('a .%s module anywhere can import %s/bots, and its stack names file and line', async (extension, scope) => {
  const { at } = scratch();
  const code = `import { createBot } from '${scope}/bots';
    export function decide(view, tools) {
      if (view.table.turn === 2) throw new Error('late');
      return createBot('easy').decide(view, tools);
    }`;
  const bot = at(`mine.${extension}`, code);
  const { failures, actions } = await run({ ...SHORT, games: 1, bots: bot, failures: at('failures') });
  expect(actions).toBeGreaterThan(10);
  expect(failures[0].message).toBe('Error: late');
  expect(failures[0].stack[0]).toMatch(new RegExp(`^at [^:]*(file:)?[^:]*mine\\.${extension}:3:`));
});

test('a module that cannot be used is refused before any game, and leaves its run folder free', async () => {
  const { at } = scratch();
  const options = { ...SHORT, out: at('run') };
  await expect(run({ ...options, bots: at('empty.mjs', 'export const x = 1;') })).rejects.toThrow(/must export decide/);
  await expect(run({ ...options, bots: at('broken.mjs', 'export function (') })).rejects.toThrow(
    /broken.mjs cannot be loaded/,
  );
});

test('a weights file is checked against the bot', () => {
  const { at } = scratch();
  const [[name, { min }]] = Object.entries(declaredWeights('medium'));
  const file = at('weights.json', JSON.stringify({ format: 1, bot: 'medium', weights: { [name]: min } }));
  expect(parseBot(`Medium:${file}`)).toMatchObject({ kind: 'built-in', source: 'medium', weights: { [name]: min } });
  expect(() => parseBot(`medium:${at('odd.json', '{"luck": 1}')}`)).toThrow(/luck/);
  expect(() => parseBot(`medium:${at('text.json', `{"${name}": "high"}`)}`)).toThrow(name);
  expect(() => parseBot(`medium:${at('future.json', '{"format": 9, "weights": {}}')}`)).toThrow(/has format 9/);
});

test('weights are read as people type them, and one that is stray or out of range is refused', async () => {
  const { at } = scratch();
  const read = (text) => parseBot(`easy:${at('typed.json', text)}`).weights;
  expect(read('{"Top Bid": "2.5"}')).toEqual({ topBid: 2.5 });
  expect(read('{"note": "from Tuesday", "Weights": {"topBid": 2}}')).toEqual({ topBid: 2 });
  expect(() => read('{"format": 1, "weights": {"topBid": 2}, "dial": 0.5}')).toThrow(/"dial" beside "weights"/);
  expect(() => read('{"topBid": "2,5"}')).toThrow(/without a comma/);
  expect(() => read('{"topBid": 2, "top-bid": 3}')).toThrow(/given twice/);

  const own = at('own.mjs', `export const weights = { calm: { value: 1, min: 0, max: 1 } };\n${botModule('')}`);
  await expect(run({ ...SHORT, games: 1, bots: `${own}:${at('wild.json', '{"calm": 7}')}` })).rejects.toThrow(
    /"calm" must be from 0 to 1, not 7/,
  );
});

test('a bot named by a queue or a file runs only if it is built in or was allowed', () => {
  const { at } = scratch();
  const own = parseBot(at('own.mjs', botModule('')));
  expect(admitBot(parseBot('easy'), [])).toEqual(parseBot('easy'));
  expect(admitBot({ ...own, weights: { a: 1 } }, [own])).toEqual({ ...own, weights: { a: 1 } });
  expect(() => admitBot(own, [])).toThrow(/--allow/);
  expect(() => admitBot(parseBot('exec:echo two'), [own, parseBot('exec:echo one')])).toThrow(/--allow/);
});

test('no path in a name from a replay is read, unless the user listed that bot', () => {
  const { at } = scratch();
  const weighted = `medium:${at('weights.json', '{}')}`;
  expect(admitName('Medium', [])).toEqual(parseBot('medium'));
  expect(admitName(weighted, [parseBot(weighted)])).toEqual(parseBot(weighted));
  // These files do not exist, so reading one would give another message.
  for (const name of [`medium:${at('other.json')}`, at('bot.js'), `onnx:${at('net.onnx')}`, `build:${at('old')}:easy`])
    expect(() => admitName(name, [parseBot(weighted)])).toThrow(/--allow/);
});
