import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arrakis, botModule, scratch, SHORT } from '../testing/index.js';
import { ladder } from './ladder.js';
import { match } from './match.js';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const ONE_THREAD = { workers: 1 };

test('a ladder keeps its table and its results, plays only what it lacks, and scores as a match does', async () => {
  const file = scratch().at('new/ladder.json');
  const first = await ladder(file, ['passive', 'medium'], { ...SHORT, pairs: 3 });
  const second = await ladder(file, ['Easy'], ONE_THREAD);
  expect([first.played.games, second.played.games]).toEqual([6, 12]);
  expect(second.crossTable[0]).toEqual(first.crossTable[0]);
  expect(second.ratings.find(({ bot }) => bot === 'passive')).toEqual({
    bot: 'passive',
    elo: 0,
    ci95: [0, 0],
    pairs: 6,
  });
  expect(second.ratings.at(-1).bot).toBe('passive');
  const { score, ci95 } = await match('medium', 'easy', { ...SHORT, pairs: 3 });
  expect(second.crossTable.at(-1)).toEqual({ a: 'medium', b: 'easy', pairs: 3, score, ci95 });

  expect(await ladder(file)).toEqual({ ...second, played: null });
  expect((await ladder(file, ['easy'], SHORT)).played.games).toBe(0);
  const { status, stdout } = await arrakis(['ladder', file]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/3\. passive +0 +- +6\n$/)]);
  expect(existsSync(`${file}.lock`)).toBe(false);
});

test('an interrupted ladder goes on to the same file as an unbroken one', async () => {
  const { at } = scratch();
  const [names, options] = [['passive', 'random'], { ...SHORT, turns: 1, pairs: 4 }];
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 3 && stop.abort();
  const broken = await ladder(at('broken.json'), names, options, { signal: stop.signal, onProgress });
  expect([broken.played.interrupted, broken.crossTable[0].pairs]).toEqual([true, 1]);
  await ladder(at('broken.json'), names, ONE_THREAD);
  await ladder(at('whole.json'), names, options);
  expect(read(at('broken.json'))).toEqual(read(at('whole.json')));
});

test('a bot that has changed is a new entrant, and code runs only when it is named', async () => {
  const { at } = scratch();
  const file = at('ladder.json');
  const bot = at('bot.mjs', botModule(''));
  await ladder(file, [bot], { ...SHORT, turns: 1, pairs: 1 });
  await expect(ladder(file, ['passive'])).rejects.toThrow(/Name one of them too/);
  await ladder(file, ['passive', bot], ONE_THREAD);

  at('bot.mjs', botModule('void "edited"'));
  const notices = [];
  const { crossTable } = await ladder(file, [bot], ONE_THREAD, { onNotice: (notice) => notices.push(notice) });
  expect(crossTable.map(({ a, b }) => [a, b])).toEqual([
    [bot, 'passive'],
    ['passive', `${bot} #2`],
  ]);
  expect(notices).toEqual([expect.stringMatching(/keeps its rating, but does not play/)]);
});

test('another table, another build and another kind of file are refused, and the file stays as it is', async () => {
  const { at } = scratch();
  const file = at('ladder.json');
  await ladder(file, ['passive'], SHORT);
  const stored = read(file);
  await expect(ladder(file, ['easy'], { players: 4 })).rejects.toThrow(/played with --factions base --players 2/);
  await expect(ladder(file, ['easy'], { seed: 'other' })).rejects.toThrow(/--seed arrakis/);
  await expect(ladder(file, ['easy', 'EASY'])).rejects.toThrow(/entered twice/);
  await expect(ladder(file, ['eazy'])).rejects.toThrow(/Unknown bot/);
  expect(read(file)).toEqual(stored);

  const edited = (change) => at('edited.json', JSON.stringify({ ...stored, ...change }));
  await expect(ladder(edited({ build: 'older' }), ['passive'])).rejects.toThrow(/--allow-changes/);
  await ladder(at('edited.json'), ['passive'], { allowChanges: true });
  expect(read(at('edited.json'))).toEqual(stored);
  await expect(ladder(edited({ format: 2 }))).rejects.toThrow(/has format 2/);
  await expect(ladder(edited({ meetings: [{ a: 0, b: 5, played: 0, scores: [] }] }))).rejects.toThrow(
    /two of its rungs/,
  );
  await expect(ladder(at('other.json', '{"games": 1}'), ['easy'])).rejects.toThrow(/is not a ladder/);
  await expect(ladder(at('missing.json'))).rejects.toThrow(/no ladder/);
});

test.each(['easy', 'Hard', 'brutal@4', 'medium:weights.json', 'learned:mine', 'onnx:net.onnx', 'exec:python3 bot.py'])(
  'the bot %s is not taken for the name of a new ladder',
  async (bot) => {
    await expect(ladder(bot, ['medium', 'passive'], SHORT)).rejects.toThrow(/file comes first/);
  },
);
