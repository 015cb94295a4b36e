// A process that does one kind of work with one checkout until it is told to stop, and then says how much it did.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Sim from '@arrakis/sim';
import { playouts } from './playouts.js';

export type Work =
  | { kind: 'games'; options: Sim.RunOptions }
  /** `worldsFrom` is the checkout that plays up to the shipments, so that every contender starts from the same. */
  | { kind: 'playouts'; bot: string; worldsFrom: string };

export interface Task {
  checkout: string;
  work: Work;
  /** The CPU seconds that go untimed, while the compiler is busy. */
  warmUp: number;
  /** A folder of its own. */
  scratch: string;
}

/** Per CPU second. A playout counts as one game and one turn. */
export interface Speed {
  games: number;
  turns: number;
}

export type Load = <Entry>(checkout: string, name: string) => Promise<Entry>;

const load: Load = (checkout, name) => import(pathToFileURL(join(checkout, 'packages', name, 'dist/index.js')).href);

const { checkout, work, warmUp, scratch } = JSON.parse(process.argv[2] ?? '') as Task;
const programClock = join(scratch, 'program-microseconds');
const stop = new AbortController();
const marks: { done: number; seconds: number }[] = [];

function mark(done: number): void {
  if (done === marks.at(-1)?.done) return;
  const { user, system } = process.cpuUsage();
  const program = existsSync(programClock) ? Number(readFileSync(programClock, 'utf8')) : 0;
  const seconds = (user + system + program) / 1e6;
  if (seconds < warmUp) return;
  marks.push({ done, seconds });
  if (marks.length === 1) process.send?.('warm');
  // Two marks at least, however slow the machine.
  if (marks.length > 1 && toldToStop) stop.abort();
}

/** Gives each game's last turn. */
async function playGames(options: Sim.RunOptions): Promise<number[]> {
  const { run } = await load<typeof Sim>(checkout, 'sim');
  const log = join(scratch, 'log.jsonl');
  process.env.PROGRAM_CLOCK = programClock;
  let done = 0;
  const { failures } = await run(
    { games: 1_000_000, seed: 'bench', workers: 1, botTimeout: 600, failures: scratch, log, ...options },
    {
      signal: stop.signal,
      onProgress(progress) {
        done = progress.done;
        // Games arrive in batches, and only the end of one is a fair mark.
        setImmediate(() => mark(done));
      },
    },
  );
  if (failures[0]) throw new Error(`A game failed: ${failures[0].message}`);
  const lines = readFileSync(log, 'utf8').trim().split('\n');
  return lines.flatMap((line) => (JSON.parse(line) as { result?: { turn: number } }).result?.turn ?? []);
}

async function playOut(bot: string, worldsFrom: string): Promise<number[]> {
  const playRound = await playouts(load, checkout, bot, worldsFrom);
  let done = 0;
  while (!stop.signal.aborted) {
    mark((done += playRound()));
    await new Promise(setImmediate);
  }
  return new Array<number>(done).fill(1);
}

let toldToStop = false;
process.on('message', () => (toldToStop = true));
process.on('disconnect', () => process.exit());

const turns = await (work.kind === 'games' ? playGames(work.options) : playOut(work.bot, work.worldsFrom));
const [first, last] = [marks[0], marks.at(-1)];
if (!first || !last) throw new Error('The run ended before it was warm.');
const timed = turns.slice(first.done, last.done);
const seconds = last.seconds - first.seconds;
const speed: Speed = { games: timed.length / seconds, turns: timed.reduce((sum, turn) => sum + turn, 0) / seconds };
process.send?.(speed, () => process.exit());
