import { readFileSync } from 'node:fs';
import { CANDIDATE_SIZE, describeCandidates, featureNames, OBSERVATION_SIZE } from '@arrakis/bots';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { playGame } from '../game/play.js';
import { arrakis, scratch, SHORT } from '../testing/index.js';
import { linearNetwork } from '../testing/onnx.js';
import { loadPlayer } from './load.js';
import { parseBot } from './spec.js';

const MERIT = featureNames().candidate.indexOf('option/merit');
/** It knows no feature after this one, as a network from an earlier release would not. */
const byMerit = (weight) => [...Array(MERIT).fill(0), weight];
const load = (bytes) => loadPlayer(parseBot(`ONNX: ${scratch().at('net.onnx', bytes)}`), 10);

function play(player, onAction?) {
  const config = { rules: 'advanced', factions: ['emperor', 'fremen'], modules: [], turns: 2 };
  const fixture = { index: 0, seed: 'onnx', config, seats: config.factions.map(() => ({ bot: 0, stream: '' })) };
  return playGame(fixture, [player], { check: 'off', maxActions: 2000, botTimeout: 10 }, { onAction });
}

test.each([1, -1])('a network with a weight of %d plays the candidate that it scores highest', async (weight) => {
  const turns = [];
  const { record } = await play(await load(linearNetwork(byMerit(weight))), (view, action) => {
    const candidates = describeCandidates(view);
    const scores = candidates.map(({ indices, values }) => weight * Math.fround(values[indices.indexOf(MERIT)] ?? 0));
    const best = scores.indexOf(Math.max(...scores));
    turns.push({ best, isPlayed: JSON.stringify(candidates[best].action) === JSON.stringify(action) });
  });
  expect(record.fault).toBeUndefined();
  expect(turns.every(({ isPlayed }) => isPlayed)).toBe(true);
  expect(turns.filter(({ best }) => best > 0).length).toBeGreaterThan(3);
});

test('--explain shows a network’s best candidates, of which it played the first', async () => {
  const { at } = scratch();
  const bot = `onnx:${at('net.onnx', linearNetwork(byMerit(1)))}`;
  const file = at('replay.json', JSON.stringify((await play(await loadPlayer(parseBot(bot), 10))).replay()));
  const explain = async (...more) =>
    JSON.parse((await arrakis(['replay', file, '--explain', bot, '--json', ...more])).stdout);
  const advised = (await explain()).chronicle.filter(({ advice }) => advice);
  expect(advised.length).toBeGreaterThan(10);
  expect(advised.map(({ advice }) => advice.options[0].action)).toEqual(advised.map(({ action }) => action));
  const { step, advice } = advised.at(-1);
  expect((await explain('--until', String(step - 1))).advice).toContainEqual(advice);
});

test('noise changes a network’s play, and is the same for the same seed', async () => {
  const [plain, noisy] = await Promise.all([false, true].map((noise) => load(linearNetwork([0], { noise }))));
  const digests = [];
  for (const player of [plain, noisy, noisy]) digests.push((await play(player)).record.digest);
  expect(digests[1]).not.toBe(digests[0]);
  expect(digests[2]).toBe(digests[1]);
});

test('a score that is no number is the bot’s fault', async () => {
  const { record } = await play(await load(linearNetwork([NaN])));
  expect(record.fault).toMatchObject({
    kind: 'crash',
    message: expect.stringMatching(/not a number/),
    bot: expect.any(String),
  });
});

test.each([
  ['no network', Buffer.from('hello'), /is refused: .*protobuf/i],
  ['cut short', linearNetwork(byMerit(1)).subarray(0, 60), /is refused/],
  ['for a later release', linearNetwork(Array(CANDIDATE_SIZE + 1).fill(0)), /"candidates" takes \d+ features, but/],
  ['too wide', linearNetwork([1], { observationSize: OBSERVATION_SIZE + 1 }), /"observation" takes \d+ features, but/],
  ['for a fixed number of candidates', linearNetwork([1], { count: 2 }), /"candidates".*any number of rows/],
  ['without scores', linearNetwork([1], { output: 'logits' }), /no output named "scores"/],
])('a file that is %s is refused with the cause', async (_, bytes, cause) => {
  await expect(load(bytes)).rejects.toThrow(cause);
});

test('a run keeps its network’s hash and not its bytes, and is not resumed with another', async () => {
  const { at } = scratch();
  const bot = `onnx:${at('net.onnx', linearNetwork(byMerit(1)))}`;
  const options = { ...SHORT, games: 2, bots: [bot, 'easy'], out: at('run'), check: 'off' };
  expect(await run(options)).toMatchObject({ finished: 2, byBot: { [bot]: { seats: 2 } } });
  const { model } = parseBot(bot);
  const manifest = readFileSync(at('run/run.json'), 'utf8');
  expect([manifest.includes(model.hash), manifest.includes(model.data)]).toEqual([true, false]);
  at('net.onnx', linearNetwork(byMerit(2)));
  await expect(run({ ...options, resume: true })).rejects.toThrow(/another version of onnx:/);
  expect(() => parseBot(at('net.onnx'))).toThrow(/write "onnx:/);
  expect(() => parseBot(`onnx:${at('gone.onnx')}`)).toThrow(/Cannot read the model .* no such file/);
});
