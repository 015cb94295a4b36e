import { Piscina } from 'piscina';
import { killProgram, type ProgramNotice } from '../bots/process.js';
import type { BotSpec } from '../bots/spec.js';
import type { DeclaredWeights } from '../bots/weights.js';
import { InputError, messageOf } from '../input/error.js';
import type { Batch, BatchResult, Executor } from './batch.js';
import { LOADING, Pulse, QUEUED, type Doom } from './pulse.js';
import type { Reply, Task } from './thread.js';

// The built file, whether this module runs from src/ (in tests) or from dist/.
const THREAD = new URL('../../dist/farm/thread.js', import.meta.url).href;
const WATCH_SECONDS = 0.25;
/** The least time that the engine or a built-in bot gets for one step before it counts as hung. */
const PATIENCE_SECONDS = 60;
const START_ATTEMPTS = 3;
/** Under its default limit V8 lets garbage reach four times the live heap, and a long run's memory creeps up. */
const HEAP_MEGABYTES = 1024;

type Death = Doom & { game: number; actor: number };

/** Plays batches on worker threads. A thread that dies or hangs is replaced, and costs only the game it was in. */
export class Pool implements Executor {
  private readonly threads: Piscina;
  /** Process ids of running `exec:` bots, which would outlive the threads that started them. */
  private readonly programs = new Set<number>();
  private readonly killPrograms = (): void => this.programs.forEach(killProgram);
  private closed = false;

  constructor(readonly capacity: number) {
    this.threads = new Piscina({
      filename: THREAD,
      minThreads: capacity,
      maxThreads: capacity,
      // A thread that blocks between tasks could not notice that an `exec:` bot has exited.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
      stricterFIFO: true,
      recordTiming: false,
    });
    // A second Ctrl-C ends the process without closing anything.
    process.on('exit', this.killPrograms);
    this.threads.on('message', ({ program, running }: ProgramNotice) => {
      if (running) this.programs.add(program);
      else this.programs.delete(program);
    });
    this.threads.on('error', (error) => {
      // An answer that crosses with the shutdown is reported as an error too.
      if (!this.closed) process.emitWarning(`An idle worker thread was replaced: ${messageOf(error)}`);
    });
  }

  async play(batch: Batch): Promise<BatchResult> {
    if (batch.games.length === 0) return { played: [], seconds: 0 };
    const outcome = await this.attempt(batch);
    if ('played' in outcome) return outcome;
    const part = (from: number, to?: number): Batch => ({ ...batch, games: batch.games.slice(from, to) });
    const parts = await Promise.all([
      this.play(part(0, outcome.game)),
      this.recover(part(outcome.game, outcome.game + 1), outcome),
      this.play(part(outcome.game + 1)),
    ]);
    return {
      played: parts.flatMap(({ played }) => played),
      seconds: parts.reduce((sum, { seconds }) => sum + seconds, 0),
    };
  }

  /** Asks in a thread, because a module's weights are known only by running it. */
  async declaredWeights(spec: BotSpec): Promise<DeclaredWeights> {
    return unwrap(await this.threads.run(spec, { name: 'weights' }));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.threads.destroy();
    this.killPrograms();
    process.off('exit', this.killPrograms);
  }

  /** Plays a fatal game again up to its last beat, to get back the actions that led there. */
  private async recover(batch: Batch, death: Death): Promise<BatchResult> {
    const again = await this.attempt(batch, death);
    if ('played' in again && again.played[0]?.record.fault) return blame(again, death);
    // The game went otherwise this time, so its bot is not deterministic. The fault still counts, without its actions.
    const message = `${death.message} It did not happen again at the same point.`;
    const bare = await this.attempt(batch, { ...death, beat: 1, message });
    if ('played' in bare) return blame(bare, death);
    throw new Error(`Worker threads keep dying before a game starts. ${bare.message}`);
  }

  private async attempt(batch: Batch, doom?: Doom, attempts = START_ATTEMPTS): Promise<BatchResult | Death> {
    const pulse = new Pulse();
    const hung = new AbortController();
    const watchdog = watch(pulse, batch, hung);
    const task: Task = { batch, pulse: pulse.cells, doom };
    try {
      return unwrap(await this.threads.run(task, { signal: hung.signal }));
    } catch (error) {
      if (this.closed || error instanceof InputError) throw error;
      const { game, beats: beat, actor } = pulse;
      if (game === QUEUED) {
        if (attempts > 1) return await this.attempt(batch, doom, attempts - 1);
        throw error;
      }
      const message = hung.signal.aborted ? String(hung.signal.reason) : `The worker thread died: ${messageOf(error)}.`;
      if (game === LOADING) throw new InputError(`The bot ${batch.bots[actor]?.name} cannot be loaded. ${message}`);
      return { game, beat, actor, kind: hung.signal.aborted ? 'stall' : 'crash', message };
    } finally {
      clearInterval(watchdog);
    }
  }
}

/** The fault is that of the seat that was at work when the thread died, whoever was when the game was played again. */
function blame(result: BatchResult, { actor }: Death): BatchResult {
  for (const { record } of result.played)
    if (record.fault) Object.assign(record.fault, { bot: record.bots[actor], seat: record.config.factions[actor] });
  return result;
}

function unwrap<T>(reply: Reply<T>): T {
  if ('refusal' in reply) throw new InputError(reply.refusal);
  return reply.value;
}

/** Counts its own ticks rather than reading the clock, so that a suspended machine does not look like a hung bot. */
function watch(pulse: Pulse, { bots, games, play }: Batch, hung: AbortController): NodeJS.Timeout {
  let last = '';
  let stillFor = 0;
  return setInterval(() => {
    const now = `${pulse.game}/${pulse.beats}`;
    stillFor = now === last && pulse.game !== QUEUED ? stillFor + WATCH_SECONDS : 0;
    last = now;
    // A program is timed by its own thread, which can stop it without being replaced.
    const seat = games[pulse.game]?.seats[pulse.actor];
    const inModule = seat && bots[seat.bot]?.kind === 'module';
    const limit = inModule ? play.botTimeout : Math.max(PATIENCE_SECONDS, 3 * play.botTimeout);
    if (stillFor >= limit) hung.abort(`No answer within ${limit} s.`);
  }, WATCH_SECONDS * 1000);
}
