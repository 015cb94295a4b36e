// pnpm bench [--games N] [--only basic,advanced,all,checks,workers,state,help] [--json]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { RunReport } from '@arrakis/sim';
import { stateFigures } from './bench-state.js';
import { yardstick } from './yardstick.js';

const CLI = fileURLToPath(new URL('../packages/sim/dist/cli.js', import.meta.url));

/** `peer` is the games per yardstick of treachery.online, with its own bot in all six seats and its checks off. */
const TABLES = {
  basic: { flags: '--rules basic --factions base --modules none', peer: 12.3 },
  advanced: { flags: '--rules advanced --factions base --modules none', peer: 9.4 },
  all: { flags: '--rules advanced --factions random --players 6 --modules all', peer: 10.2 },
};
const WARM_UP_SHARE = 1 / 4;
const PARTS = [...Object.keys(TABLES), 'checks', 'workers', 'state', 'help'];

const { values } = parseArgs({
  options: { games: { type: 'string', default: '2000' }, only: { type: 'string' }, json: { type: 'boolean' } },
});
const games = Number(values.games);
const parts = values.only?.split(',') ?? PARTS;
if (!Number.isInteger(games) || games < 4 || parts.some((part) => !PARTS.includes(part))) {
  console.error(`bench: --games takes a whole number from 4, and --only some of ${PARTS.join(',')}.`);
  process.exit(2);
}

const round = (value: number): number => Number(value.toPrecision(3));
const runs = new Map<string, RunReport>();

/** Each run is a process of its own, so it pays for starting its worker and warming up, as a user's run does. */
function farm(table: keyof typeof TABLES, { check = 'off', workers = 1, count = games } = {}): RunReport {
  const line = `run ${TABLES[table].flags} --bots medium --seed bench --games ${count} --check ${check} --workers ${workers}`;
  const play = (): string =>
    execFileSync(process.execPath, [CLI, ...line.split(' '), '--json'], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  const report = runs.get(line) ?? (JSON.parse(play()) as RunReport);
  runs.set(line, report);
  return report;
}

const unit = yardstick();
const perCpuSecond = (report: RunReport): number => report.games / report.cpuSeconds;
const speeds: Record<string, Record<string, number>> = {};
const figures: Record<string, number> = { 'yardstick, CPU seconds': round(unit) };

for (const table of Object.keys(TABLES) as (keyof typeof TABLES)[]) {
  if (!parts.includes(table)) continue;
  const report = farm(table);
  // The same first games again, to take the compiler's warm-up out as the peer's figures do.
  const start = farm(table, { count: Math.floor(games * WARM_UP_SHARE) });
  const warm = (unit * (report.games - start.games)) / (report.cpuSeconds - start.cpuSeconds);
  speeds[table] = {
    'games/CPU s': round(perCpuSecond(report)),
    'games/yardstick': round(perCpuSecond(report) * unit),
    'warmed up': round(warm),
    peer: TABLES[table].peer,
    'times peer': round(warm / TABLES[table].peer),
    actions: round(report.actions / report.games),
    battles: round(report.battles / report.games),
    'last turn': round(report.meanLastTurn),
  };
}

if (parts.includes('checks')) {
  const full = farm('advanced', { check: 'full', count: Math.ceil(games / 20) });
  figures['--check sample, times the cost of off'] = round(
    farm('advanced', { check: 'sample' }).cpuSeconds / farm('advanced').cpuSeconds,
  );
  figures['--check full, games/yardstick'] = round(perCpuSecond(full) * unit);
}

if (parts.includes('workers')) {
  figures['two workers, times the speed of one'] = round(
    farm('advanced').wallSeconds / farm('advanced', { workers: 2 }).wallSeconds,
  );
}

if (parts.includes('state')) {
  const state = stateFigures();
  figures['structuredClone, µs'] = round(state.structuredClone);
  for (const name of ['clone', 'sampleWorld'] as const) {
    figures[`${name}, µs`] = round(state[name]);
    figures[`${name}, times as fast as structuredClone`] = round(state.structuredClone / state[name]);
  }
  figures['save, kB (peer: 268)'] = round(state.saveKilobytes);
  figures['save, ms'] = round(state.save / 1000);
  figures['load, ms (peer: 18)'] = round(state.load / 1000);
}

if (parts.includes('help')) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [CLI, '--help']);
    return performance.now() - start;
  });
  figures['arrakis --help, ms'] = round(times.sort((one, other) => one - other)[2] ?? NaN);
}

if (values.json) {
  console.log(JSON.stringify({ games, speeds, figures }));
} else {
  if (Object.keys(speeds).length > 0) {
    console.log(
      `Six medium bots, ${games} games, --check off --workers 1. Actions, battles and last turn are means per game.`,
    );
    console.table(speeds);
  }
  for (const [name, value] of Object.entries(figures)) console.log(`${name.padEnd(48)}${value}`);
}
