import { describeCandidates, observe } from '@arrakis/bots';
import { isLegal, randomStream } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { botModule, scratch } from '../testing/index.js';
import { createVectorEnvironment } from './vector.js';

const SHORT = { factions: 'base', players: 2, turns: 1 };

const listAt = (offsets, indices, values, at) => ({
  indices: [...indices.subarray(offsets[at], offsets[at + 1])],
  values: [...values.subarray(offsets[at], offsets[at + 1])],
});
const narrowed = ({ indices, values }) => ({ indices: [...indices], values: [...values].map(Math.fround) });
const countsOf = ({ candidateOffsets: offsets }) => [...offsets.subarray(1)].map((end, row) => end - offsets[row]);
const firsts = (environment) => Array(environment.spec.games).fill(0);

test('each row holds the encoder’s features of its game, and a finished game gives shares and then starts the next', async () => {
  const environment = createVectorEnvironment({ games: 2, seats: 'all', players: 3, turns: 1, modules: 'all' });
  const { factions, decisions } = environment.spec;
  const random = randomStream('choices');
  const deciders = new Set();
  let step = await environment.reset('rows');
  for (let finished = 0; finished < 3;) {
    const counts = countsOf(step);
    for (const [row, count] of counts.entries()) {
      const view = environment.view(row);
      const shares = [...step.shares.subarray(row * factions.length, (row + 1) * factions.length)];
      const winners = view.table.result?.winners ?? [];
      expect(factions[step.seats[row]]).toBe(view.seat);
      expect([step.terminated[row], step.truncated[row], step.rewards[row]]).toEqual(count ? [0, 0, 0] : [1, 0, 1]);
      expect(shares).toEqual(factions.map((id) => (winners.includes(id) ? 1 / winners.length : 0)));
      const observation = listAt(step.observationOffsets, step.observationIndices, step.observationValues, row);
      expect(observation).toEqual(narrowed(observe(view)));
      finished += step.terminated[row];
      if (count === 0) continue;
      deciders.add(view.seat);
      const last = step.candidateOffsets[row + 1] - 1;
      const features = listAt(step.featureOffsets, step.featureIndices, step.featureValues, last);
      expect(decisions[step.decisions[row]]).toBe(view.prompt.decision);
      expect(features).toEqual(narrowed(describeCandidates(view).at(-1)));
      expect(environment.actions(row).map((action) => isLegal(view, action))).toEqual(Array(count).fill(true));
    }
    step = await environment.step(counts.map((count) => Math.floor(random() * count)));
    expect(counts.filter((count, row) => count === 0 && step.terminated[row])).toEqual([]);
  }
  expect(deciders.size).toBeGreaterThan(5);
});

test('only the named seats are asked, and the reward is theirs together', async () => {
  const seats = ['fremen', 'guild'];
  const environment = createVectorEnvironment({ ...SHORT, players: 3, games: 1, seats, bots: 'passive' });
  const { factions } = environment.spec;
  const asked = new Set();
  let step = await environment.reset();
  for (; !step.terminated[0]; step = await environment.step([0])) asked.add(factions[step.seats[0]]);
  expect(asked).toEqual(new Set(seats));
  const { winners } = environment.view(0).table.result;
  expect(step.rewards[0]).toBe(winners.filter((id) => seats.includes(id)).length / winners.length);
});

test('a seed repeats its games however many are beside them, and a refused step changes nothing', async () => {
  const [two, one] = [2, 1].map((games) => createVectorEnvironment({ ...SHORT, games }));
  await expect(two.step([0, 0])).rejects.toThrow(/reset first/);
  const first = await two.reset('same');
  const second = await two.step([1, 1]);
  await one.reset(['same/1']);
  await one.step([1]);
  expect(one.view(0)).toEqual(two.view(1));
  expect(await two.reset()).not.toEqual(first);

  expect(await two.reset('same')).toEqual(first);
  for (const choices of [[1], [1, 9999], [1, -1], [1, 0.5], [1, 'length']])
    await expect(two.step(choices)).rejects.toThrow(/choice for (each|game 1)/);
  const pending = two.step([1, 1]);
  await expect(two.step([1, 1])).rejects.toThrow(/Await it first/);
  expect(await pending).toEqual(second);
  expect(() => createVectorEnvironment({ factions: 'base', seats: 'ecaz' })).toThrow(
    /ecaz, which is not at this table/,
  );
  expect(() => createVectorEnvironment({ players: 2, seats: 'ecaz,guild,fremen' })).toThrow(/has only 2/);
});

test('an opponent’s crash truncates its game and names it', async () => {
  const bots = scratch().at(
    'bot.mjs',
    botModule("if (view.prompt.decision === 'shipment/ship') throw new Error('lost')"),
  );
  const environment = createVectorEnvironment({ ...SHORT, games: 1, bots });
  let step = await environment.reset('crash');
  while (!step.truncated[0] && !step.terminated[0]) step = await environment.step(firsts(environment));
  expect([step.terminated[0], step.rewards[0]]).toEqual([0, 0]);
  expect(step.faults).toEqual([
    { game: 0, seed: 'crash/0/0', kind: 'crash', bot: bots, message: expect.stringContaining('lost') },
  ]);
});
