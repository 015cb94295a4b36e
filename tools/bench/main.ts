// pnpm bench [--against DIR] [--node BINARY] [--only PARTS]. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunReport } from '@arrakis/sim';
import { Command } from 'commander';
import { z } from 'zod';
import { compiled, race, type Contender } from './race.js';
import { games, rowsFor, type Row } from './rows.js';
import { stateFigures } from './state.js';
import { yardstick } from './yardstick.js';

type Figures = Record<string, number>;

const HERE = fileURLToPath(new URL('../..', import.meta.url));
const CLI = 'packages/sim/dist/cli.js';

const command: Command = new Command('pnpm bench')
  .option('--against <dir>', 'a built checkout to compare with')
  .option('--node <binary>', 'a second Node to run this checkout on')
  .option('--model <path>', 'adds the row "model": this model, beside the other checkout\'s "hard"')
  .option('--only <parts>', 'rows to measure. By default all but "changes", "workers" and "state"')
  .option('--seconds <n>', 'how long each contender is timed in each row', '6')
  .option('--warm-up <n>', 'the CPU seconds that each spends before it is timed', '20')
  .option('--games <n>', 'the length of the "workers" runs', '20000')
  .option('--json', 'print one JSON object')
  .parse();
const path = z.string().transform((given) => resolve(process.env.INIT_CWD ?? '.', given));
const { data: options, error } = z
  .object({
    against: path.refine((dir) => existsSync(join(dir, CLI)), 'This is not a built checkout').optional(),
    node: path.refine(existsSync, 'There is no such file').optional(),
    model: path.refine(existsSync, 'There is no such model').optional(),
    only: z.string().optional(),
    seconds: z.coerce.number().positive(),
    warmUp: z.coerce.number().nonnegative(),
    games: z.coerce.number().int().positive(),
    json: z.boolean().optional(),
  })
  .safeParse(command.opts());
if (!options) command.error(z.prettifyError(error), { exitCode: 2 });
const { against, node, seconds, warmUp, games: workerGames } = options;

const version = (binary: string): string => execFileSync(binary, ['--version'], { encoding: 'utf8' }).trim();
let unit: number | undefined;

async function compare({ work, before = work, peer }: Row): Promise<Figures> {
  const ours: Contender = { checkout: HERE, node: process.execPath, work, warmUp };
  const others = [against && { ...ours, checkout: against, work: before }, node && { ...ours, node }];
  const speeds = await race([ours, ...others.flatMap((other) => other || [])], seconds);
  const [old] = against ? speeds.splice(1, 1) : [];
  const figures: Figures = old ? { 'other: turns/CPU s': old.turns } : {};
  for (const [at, speed] of speeds.entries()) {
    const on = at > 0 && node ? `${version(node)}: ` : '';
    figures[`${on}turns/CPU s`] = speed.turns;
    if (old) figures[`${on}times other`] = speed.turns / old.turns;
    if (old && before !== work && work.kind === 'games')
      figures[`${on}times other, by games`] = speed.games / old.games;
    if (peer) figures[`${on}games/CPU s`] = speed.games;
    if (peer) figures[`${on}times peer`] = (speed.games * (unit ??= yardstick())) / peer;
  }
  return peer && unit ? { ...figures, 'yardstick, s': unit } : figures;
}

async function delegating(): Promise<Figures> {
  const works = [games(), games({ bots: [compiled('delegator')] })];
  const contenders = works.map((work) => ({ checkout: HERE, node: process.execPath, work, warmUp }));
  const [alone = NaN, through = NaN] = (await race(contenders, seconds)).map(({ turns }) => turns);
  return { 'turns/CPU s': through, 'times the cost of its delegate': alone / through };
}

/** By the clock on the wall, for whole runs. */
function workers(): Figures {
  const [one = NaN, two = NaN] = [1, 2].map((count) => {
    const line = `run --rules advanced --factions base --modules none --bots medium --check off --seed bench --json`;
    const words = [join(HERE, CLI), ...line.split(' '), '--games', `${workerGames}`, '--workers', `${count}`];
    return (JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' })) as RunReport).wallSeconds;
  });
  return { 'one worker, s': one, 'two workers, s': two, 'times as fast': one / two };
}

const rows = rowsFor(against ?? HERE, options.model);
const parts = new Map<string, () => Figures | Promise<Figures>>([
  ...Object.entries(rows).map(([name, row]) => [name, () => compare(row)] as const),
  ['delegating', delegating],
  ['workers', workers],
  ['state', () => ({ ...stateFigures() })],
]);
const usual = [...Object.keys(rows).filter((name) => !rows[name]?.onRequest), 'delegating'];
const chosen = (options.only?.split(',') ?? usual).map((name) => ({
  name,
  measure: parts.get(name) ?? command.error(`--only takes some of ${[...parts.keys()].join(',')}.`, { exitCode: 2 }),
}));

const results: Record<string, Figures> = {};
for (const { name, measure } of chosen) {
  const figures = (results[name] = await measure());
  if (options.json) continue;
  console.log(`${name} (Node ${process.version})`);
  for (const [label, value] of Object.entries(figures))
    console.log(`  ${label.padEnd(34)}${Number(value.toPrecision(3))}`);
}
if (options.json) console.log(JSON.stringify(results));
