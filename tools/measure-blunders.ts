/** `pnpm measure:blunders [POSITIONS] [SEED] [BOTS]`: how many generated positions with a provable answer each bot solves. */
import { createBot } from '@arrakis/bots';
import { drillsFrom, solves } from '@arrakis/bots/study';
import { z } from 'zod';

const LEAST_SOLVED = 0.99;

const [count, seed, names] = z
  .tuple([
    z.coerce.number().int().positive().default(900),
    z.string().default('blunders'),
    z.string().default('hard,brutal'),
  ])
  .parse([process.argv[2], process.argv[3], process.argv[4]]);
const bots = names.split(',').map((name) => ({ name, bot: createBot(name), missed: [] as string[] }));
const rows: Record<string, Record<string, number>> = {};

for (const drill of drillsFrom(seed, count)) {
  const row = (rows[`${drill.kind}, in ${drill.phase}`] ??= {});
  row.positions = (row.positions ?? 0) + 1;
  for (const { name, bot, missed } of bots) {
    const isSolved = solves(bot, drill);
    row[name] = (row[name] ?? 0) + Number(isSolved);
    if (!isSolved) missed.push(drill.seed);
  }
}

console.table(rows);
for (const { name, missed } of bots) {
  const solved = 1 - missed.length / count;
  const misses = missed.length > 0 ? ` Its first misses: ${missed.slice(0, 5).join(', ')}.` : '';
  console.log(`${name} solved ${(100 * solved).toFixed(1)}% of ${count}.${misses}`);
  if (solved < LEAST_SOLVED) process.exitCode = 1;
}
