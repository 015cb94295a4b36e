import { randomStream } from '@arrakis/engine';
import { range } from '../../knowledge/lists.js';
import { expect, test } from 'vitest';
import { NETWORKS } from '../value/networks.js';
import { brutalWeights } from '../weights.js';
import { blankNetwork, fit, lossOf } from './fit.js';
import { practise } from './practice.js';
import { positionsOf } from './rounds.js';

test('a network learns what no weighted sum of its inputs can, and ignores an output with no target', () => {
  const random = randomStream('fit');
  const examples = range(1, 1000).map(() => {
    const [one, other] = [random() < 0.5, random() < 0.5];
    return { inputs: Float32Array.of(1, one ? 2 : -2, other ? 2 : -2), targets: [Number(one !== other), null] };
  });
  const network = blankNetwork(3, 2, random);
  expect(lossOf(network, examples)).toBeCloseTo(Math.LN2);
  fit(network, () => examples, { epochs: 40, hiddenDecay: 0 }, random);
  expect(lossOf(network, examples)).toBeLessThan(0.2);
  expect(network.chance(network.feed(examples[0]!.inputs), 1)).toBe(0.5);
});

const lessons = ['a', 'b', 'c', 'd'].flatMap((seed) =>
  practise({ rules: 'advanced', factions: ['harkonnen', 'choam'], modules: [], turns: 4 }, brutalWeights({}, 1), seed),
);
const sites = lessons.flatMap((lesson) => lesson.sites);
const positions = lessons.flatMap((lesson) => positionsOf(lesson, NETWORKS.game, 1));

test.each([
  { name: 'site', network: NETWORKS.site, examples: sites },
  { name: 'game', network: NETWORKS.game, examples: positions },
])("the shipped $name network fits today's features, and beats a coin on new games", ({ network, examples }) => {
  const sizes = new Set(examples.map(({ inputs }) => inputs.length));
  expect([...sizes]).toEqual([network.weights.length / network.row - network.outputs]);
  expect(lossOf(network, examples)).toBeLessThan(0.9 * Math.LN2);
});
