// `pnpm slow-games`: how often a slow game wakes each of its people. The method is in docs/slow-games.md.
import { FACTION_IDS, legalModules, randomStream, shuffle, type GameConfig } from '@arrakis/engine';
import { Command, InvalidArgumentError, Option } from 'commander';
import { newTally, playSlowly } from './game.js';
import { HABITS } from './habits.js';

const TARGETS = { wakes: 10, changedPercent: 5 };

const TABLES: Record<string, (seed: string) => GameConfig> = {
  basic: () => ({ rules: 'basic', factions: FACTION_IDS.slice(0, 6), modules: [] }),
  advanced: () => ({ rules: 'advanced', factions: FACTION_IDS.slice(0, 6), modules: [] }),
  everything(seed) {
    const factions = [...FACTION_IDS];
    shuffle(randomStream(seed), factions);
    return { rules: 'advanced', factions: factions.slice(0, 6), modules: legalModules('advanced') };
  },
};

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const options = new Command('pnpm slow-games')
  .option('--games <n>', 'games for each table and habit', count, 20)
  .option('--seed <text>', 'seeds the games', 'slow')
  .addOption(new Option('--tables <names...>').choices(Object.keys(TABLES)).default(Object.keys(TABLES)))
  .addOption(new Option('--orders <names...>').choices(Object.keys(HABITS)).default(Object.keys(HABITS)))
  .option('--details', 'list the wakes and the changed choices by decision')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ games: number; seed: string; tables: string[]; orders: string[]; details?: boolean }>();

const sum = (counts: Map<string, number>): number => [...counts.values()].reduce((total, each) => total + each, 0);

function listCounts(title: string, counts: Map<string, number>, seatTurns: number): void {
  const most = [...counts].sort(([, one], [, other]) => other - one);
  console.log(`  ${title}: ${most.map(([name, times]) => `${name} ${(times / seatTurns).toFixed(2)}`).join(', ')}`);
}

for (const [table, configOf] of Object.entries(TABLES).filter(([name]) => options.tables.includes(name))) {
  for (const [orders, habit] of Object.entries(HABITS).filter(([name]) => options.orders.includes(name))) {
    const tally = newTally();
    for (let index = 0; index < options.games; index++)
      playSlowly(configOf(`${options.seed}-${index}`), `${options.seed}-${index}`, habit, tally);
    const wakes = sum(tally.wakes) / tally.seatTurns;
    const changed = (100 * sum(tally.changed)) / sum(tally.choices);
    const openChanged = (100 * tally.openChanged) / tally.openChoices;
    console.log(
      `${table.padEnd(11)}orders: ${orders.padEnd(8)}${wakes.toFixed(1).padStart(5)} wakes a seat and turn, ` +
        `${changed.toFixed(1)}% of choices changed (${openChanged.toFixed(1)}% of the open ones)`,
    );
    if (orders === 'all' && (wakes > TARGETS.wakes || changed >= TARGETS.changedPercent)) process.exitCode = 1;
    if (!options.details) continue;
    listCounts('woken by', tally.wakes, tally.seatTurns);
    listCounts('changed', tally.changed, tally.seatTurns);
  }
}
