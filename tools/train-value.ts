/** Learns the value function of the `brutal` bot, and writes it into the bots' source. */
import { writeFileSync } from 'node:fs';
import { InvalidArgumentError, program } from 'commander';
import { FEATURE_NAMES } from '../packages/bots/dist/brutal/features.js';
import { fit, lossOf, playEpisode } from '../packages/bots/dist/brutal/train.js';

const LEAST_GAMES = 100;

function gameCount(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < LEAST_GAMES) throw new InvalidArgumentError(`Give ${LEAST_GAMES} or more.`);
  return Number(text);
}

const { games, seed } = program
  .option('--games <n>', 'games to learn from, of which a tenth is held out', gameCount, 2000)
  .option('--seed <text>', 'seed of the games', 'value')
  .parse()
  .opts<{ games: number; seed: string }>();

const episodes = Array.from({ length: games }, (_, index) => playEpisode(`${seed}/${index}`));
const heldOut = episodes.splice(0, Math.floor(games / 10));
const coefficients = fit(episodes);
const learned = Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, Number(coefficients[index]?.toFixed(3))]));
writeFileSync(
  new URL('../packages/bots/src/brutal/value.json', import.meta.url),
  `${JSON.stringify(learned, null, 2)}\n`,
);

const loss = (given: readonly number[]): string => lossOf(heldOut, given).toFixed(3);
console.log(
  `Cross-entropy on ${heldOut.length} held-out games: ${loss(coefficients)}, against ${loss([])} for even chances.`,
);
