/** Trains the two networks of the `brutal` bot further, and writes them into the bots' source after every round. */
import { writeFileSync } from 'node:fs';
import { InvalidArgumentError, program } from 'commander';
import { lossOf } from '../packages/bots/dist/brutal/training/fit.js';
import type { Lesson } from '../packages/bots/dist/brutal/training/pupil.js';
import { blankNetworks, playRound, positionsOf, study } from '../packages/bots/dist/brutal/training/rounds.js';
import { NETWORKS, type Networks } from '../packages/bots/dist/brutal/value/networks.js';

const FILE = new URL('../packages/bots/src/brutal/value/learned.json', import.meta.url);
/** The rounds that are kept to learn from. */
const MEMORY = 24;

function count(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

const { rounds, games, seed, fresh } = program
  .option('--rounds <n>', 'rounds of playing and fitting', count, 36)
  .option('--games <n>', 'games in a round', count, 1500)
  .option('--seed <text>', 'seed of the games', 'value')
  .option('--fresh', 'start from nothing, as is needed after a change to the features')
  .parse()
  .opts<{ rounds: number; games: number; seed: string; fresh?: boolean }>();

function write({ site, game }: Networks): void {
  const rounded = (weights: Float32Array): number[] => Array.from(weights, (weight) => Number(weight.toFixed(3)));
  writeFileSync(FILE, `${JSON.stringify({ site: rounded(site.weights), game: rounded(game.weights) })}\n`);
}

const networks = fresh ? blankNetworks(seed) : NETWORKS;
const memory: Lesson[][] = [];
for (let round = 1; round <= rounds; round++) {
  const lessons = playRound(networks, games, `${seed}/${round}`);
  const sites = lessons.flatMap((lesson) => lesson.sites);
  const positions = lessons.flatMap((lesson) => positionsOf(lesson, networks.game, 1));
  const [site, game] = [lossOf(networks.site, sites), lossOf(networks.game, positions)].map((loss) => loss.toFixed(3));
  console.log(`Round ${round}: cross-entropy on its unseen games is ${site} for sites and ${game} for the game.`);
  if (memory.push(lessons) > MEMORY) memory.shift();
  study(networks, memory.flat(), `${seed}/${round}`);
  write(networks);
}
