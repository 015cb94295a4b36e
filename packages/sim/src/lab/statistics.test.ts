import { randomStream } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { countScore } from './pairs.js';
import { rate } from './ratings.js';
import { Spsa } from './spsa.js';
import {
  logLikelihoodRatio,
  pairStatistics,
  scoreEstimate,
  stoppedEstimate,
  shareInterval,
  verdictOf,
} from './statistics.js';

const scoreOf = (elo) => 1 / (1 + 10 ** (-elo / 400));

/** Pairs of independent games that the candidate wins with this chance. */
function simulatePairs(counts, pairs, chance, random) {
  for (let pair = 0; pair < pairs; pair++)
    countScore(counts, (Number(random() < chance) + Number(random() < chance)) / 2);
  return counts;
}

// Reference values from fishtest's LLR_logistic and get_elo, at commit b8eecff2.
test.each([
  {
    counts: [112, 845, 2204, 951, 138],
    elo1: 5,
    llr: 4.240187,
    elo: 6.458958,
    ci95: [2.22654, 10.693295],
    los: 0.998611,
    verdict: 'H1',
  },
  {
    counts: [61, 30, 398, 26, 45],
    elo1: 20,
    llr: -8.896186,
    elo: -11.171421,
    ci95: [-24.49657, 2.12094],
    los: 0.049764,
    verdict: 'H0',
  },
])('the statistics of $counts match the reference', ({ counts, elo1, llr, elo, ci95, los, verdict }) => {
  const close = (value) => expect.closeTo(value, 5);
  expect(pairStatistics(counts, { elo0: 0, elo1 })).toEqual({
    llr: close(llr),
    elo: close(elo),
    ci95: ci95.map(close),
    los: close(los),
  });
  expect(verdictOf(llr, 500)).toBe(verdict);
});

test('few or identical pairs prove little', () => {
  expect(verdictOf(100, 1)).toBe('inconclusive');
  expect(scoreEstimate(new Map([[1, 5]]))).toEqual({ score: 1, ci95: [expect.closeTo(0.478, 3), 1] });
  expect(
    Object.values(pairStatistics([0, 0, 50, 0, 0], { elo0: 0, elo1: 20 }))
      .flat()
      .every(Number.isFinite),
  ).toBe(true);
  expect(() => pairStatistics([1, 2, 3], { elo0: 0, elo1: 5 })).toThrow(/five counts/);
  expect(shareInterval(0, 10)).toEqual([expect.closeTo(0), expect.closeTo(0.2775, 3)]);
});

test.each([
  [0, 'H1'],
  [60, 'H0'],
])('when the lead is %i Elo, the sequential test wrongly accepts %s about one time in twenty', (elo, wrong) => {
  const random = randomStream(`errors/${elo}`);
  const trials = 1000;
  let errors = 0;
  for (let trial = 0; trial < trials; trial++) {
    const counts = new Map();
    let verdict = 'inconclusive';
    for (let pairs = 1; verdict === 'inconclusive'; pairs++) {
      verdict = verdictOf(
        logLikelihoodRatio(simulatePairs(counts, 1, scoreOf(elo), random), { elo0: 0, elo1: 60 }),
        pairs,
      );
    }
    errors += Number(verdict === wrong);
  }
  expect(errors / trials).toBeGreaterThan(0.025);
  expect(errors / trials).toBeLessThan(0.07);
});

test('the interval of a stopped match holds the truth even when it is stopped as soon as it looks wrong', () => {
  const random = randomStream('stopping');
  const misses = { fixed: 0, stopped: 0 };
  for (let trial = 0; trial < 100; trial++) {
    const counts = new Map();
    const missed = new Set();
    for (let look = 0; look < 20; look++) {
      simulatePairs(counts, 20, 0.55, random);
      for (const [name, { ci95 }] of Object.entries({ fixed: scoreEstimate(counts), stopped: stoppedEstimate(counts) }))
        if (ci95[0] > 0.55 || ci95[1] < 0.55) missed.add(name);
    }
    for (const name of missed) misses[name]++;
    const width = ({ ci95: [low, high] }) => high - low;
    expect(width(stoppedEstimate(counts)) / width(scoreEstimate(counts))).toBeLessThan(1.8);
  }
  expect(misses.fixed).toBeGreaterThan(15);
  expect(misses.stopped).toBeLessThanOrEqual(5);
});

test('the intervals of scores and of ratings hold the truth about 95% of the time', () => {
  const random = randomStream('intervals');
  const holds = ([low, high], truth) => Number(low <= truth && truth <= high);
  const elos = [100, 0, -100];
  let [scores, ratings] = [0, 0];
  for (let trial = 0; trial < 100; trial++) {
    const meetings = [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map(([a, b]) => ({ a, b, counts: simulatePairs(new Map(), 100, scoreOf(elos[a] - elos[b]), random) }));
    for (const { a, b, counts } of meetings) scores += holds(scoreEstimate(counts).ci95, scoreOf(elos[a] - elos[b]));
    for (const [place, { ci95 }] of rate(3, meetings).entries()) ratings += holds(ci95, elos[place]);
  }
  for (const held of [scores, ratings]) expect(Math.abs(held / 300 - 0.95)).toBeLessThan(0.04);
});

test('SPSA finds a noisy optimum, whatever the scale of each weight', () => {
  const declared = {
    tiny: { value: 0, min: 0, max: 0.01 },
    huge: { value: 0, min: -500, max: 500 },
    idle: { value: 0, min: 0, max: 1 },
  };
  const strength = ({ tiny, huge }) => -400 * ((tiny / 0.01 - 0.7) ** 2 + (huge / 1000 + 0.2) ** 2);
  const random = randomStream('spsa');
  const spsa = new Spsa(declared, { tiny: 0, huge: 500, idle: 0.5, fixed: 3 }, 3000);
  for (let number = 0; number < 3000; number++) {
    const probe = spsa.probe(random);
    spsa.learn(
      probe,
      2 *
        scoreEstimate(simulatePairs(new Map(), 2, scoreOf(strength(probe.plus) - strength(probe.minus)), random))
          .score -
        1,
    );
  }
  expect(Math.abs(spsa.weights.tiny - 0.007)).toBeLessThan(0.001);
  expect(Math.abs(spsa.weights.huge + 200)).toBeLessThan(100);
  expect(spsa.weights.fixed).toBe(3);
});
