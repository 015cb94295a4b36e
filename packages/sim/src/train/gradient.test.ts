import { chancesFrom, Network, outputRow } from '@arrakis/bots/learning';
import { randomStream } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { Adam } from './adam.js';
import { Gradient } from './gradient.js';

const random = randomStream('gradient');

/** A context of 5 features, then two steps of 3 options, each with 3 features of its own and 2 of preview. */
const game = {
  indices: Uint16Array.from({ length: 35 }, () => Math.floor(random() * 12)),
  values: Float32Array.from({ length: 35 }, () => random()),
  bounds: Int32Array.from([0, 1, 2, 3, 4, 5].flatMap((option) => [5, 8, 10].map((at) => at + 5 * option))),
  leans: Float32Array.from({ length: 6 }, () => random()),
};
const question = { start: 0, end: 5, steps: [0, 3].map((first) => ({ first, count: 3, chosen: 1, chance: 1 })) };

/** Adds the gradient of the surprise at what was chosen, and returns that surprise. */
function surprise(gradient) {
  let total = 0;
  gradient.add(game, question, (scores, { chosen }) => {
    const chances = chancesFrom(scores);
    total -= Math.log(chances[chosen]);
    return chances.map((chance, at) => chance - Number(at === chosen));
  });
  return total;
}

test('the gradient is the slope of the loss along every weight, over both steps of a choice', () => {
  const network = new Network(4);
  const places = [...Array(12).keys(), outputRow(0), outputRow(1)].flatMap((row) =>
    [0, 1, 2, 3, 4].map((unit) => 5 * row + unit),
  );
  for (const at of places) network.weights[at] = random() - 0.5;
  const [found, probe] = [new Gradient(network), new Gradient(network)];
  surprise(found);
  for (const at of places) {
    const weight = network.weights[at];
    const [above, below] = [1e-3, -1e-3].map((nudge) => ((network.weights[at] = weight + nudge), surprise(probe)));
    network.weights[at] = weight;
    expect(found.sums[at], `weight ${at}`).toBeCloseTo((above - below) / 2e-3, 2);
  }
  expect(places.filter((at) => Math.abs(found.sums[at]) > 0.05).length).toBeGreaterThan(10);
});

test('a new network adds nothing to the leans, and Adam then teaches it a choice', () => {
  const adam = new Adam(new Network(4), 'seed');
  const leaning = [0, 3].map((first) => chancesFrom([...game.leans.subarray(first, first + 3)])[1]);
  expect(surprise(adam.gradient)).toBeCloseTo(-Math.log(leaning[0] * leaning[1]), 6);
  for (let step = 0; step < 200; step++) {
    adam.step(0.02);
    surprise(adam.gradient);
  }
  expect(surprise(adam.gradient)).toBeLessThan(0.05);
});
