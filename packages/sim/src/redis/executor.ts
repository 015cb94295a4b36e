import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { batchResultSchema, type Batch, type BatchResult, type Executor } from '../farm/batch.js';
import { buildId } from '../farm/build-id.js';
import type { Code } from '../farm/code.js';
import { InputError, messageOf } from '../input/error.js';
import { parseStored } from '../input/files.js';
import { addressOf, connect, inTime, presentWorkers, queueName } from './connection.js';
import { renewLease, takeAnswer } from './keys.js';

const SWEEP_SECONDS = 1;
/** How long Redis may be silent in mid-run before the run gives up. */
const SILENCE_SECONDS = 10;
/** The time to redial a Redis that comes back at the last moment, and be answered. */
const GRACE_SECONDS = 2;
/** How many sweeps may find workers, but none of this build, before the run is refused. */
const MISMATCH_SWEEPS = 5;

interface Waiting {
  batch: Batch;
  queued: boolean;
  /** Sweeps that found neither its job nor its answer. At the first, the answer or a refusal may be on its way. */
  missed: number;
  resolve(result: BatchResult): void;
  reject(error: unknown): void;
}

/** Sends batches to `arrakis worker` processes. A batch may be played twice after a kill, but is only ever taken once. */
export class RedisExecutor implements Executor {
  capacity = 1;
  private readonly queue: Queue;
  private readonly events: QueueEvents;
  private readonly waiting = new Map<string, Waiting>();
  private readonly told = new Set<string>();
  private readonly closing = new AbortController();
  private mismatches = 0;
  private failure: unknown;

  private constructor(
    private readonly redis: Redis,
    private readonly address: string,
    private readonly code: Code,
    private readonly notify: (message: string) => void,
  ) {
    this.queue = new Queue(queueName(), { connection: redis, streams: { events: { maxLen: 1000 } } });
    this.events = new QueueEvents(queueName(), { connection: redis });
    const onError = (error: Error): void => this.tell(`Redis at ${address}: ${error.message}`);
    this.queue.on('error', onError);
    this.events.on('error', onError);
    this.events.on('completed', ({ jobId }) => void this.guarded(this.collect(jobId)));
    this.events.on('failed', ({ jobId, failedReason }) => this.refuse(jobId, failedReason));
  }

  static async connect(url: string, code: Code, notify: (message: string) => void): Promise<RedisExecutor> {
    // The queue and its events pass on this connection's errors.
    const executor = new RedisExecutor(await connect(url, () => undefined), addressOf(url), code, notify);
    await executor.guarded(executor.events.waitUntilReady().then(() => executor.sweep()));
    void executor.keepSweeping();
    return executor;
  }

  play(batch: Batch): Promise<BatchResult> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const waiting = { batch, queued: false, missed: 0, resolve, reject };
      const id = randomUUID();
      this.waiting.set(id, waiting);
      void this.guarded(this.enqueue(id, waiting));
    });
  }

  async close(): Promise<void> {
    this.closing.abort();
    if (this.redis.status === 'ready') await this.guarded(this.withdraw());
    await this.guarded(Promise.all([this.events.close(), this.queue.close()]));
    this.redis.disconnect();
  }

  /** A batch that a worker holds cannot be removed, and its answer expires instead. */
  private async withdraw(): Promise<void> {
    await Promise.all([...this.waiting.keys()].flatMap((id) => [this.queue.remove(id), takeAnswer(this.redis, id)]));
    await renewLease(this.redis, this.queue);
  }

  private async enqueue(jobId: string, waiting: Waiting): Promise<void> {
    const { build, fingerprints } = this.code;
    await this.queue.add('batch', { format: 1, build, fingerprints, batch: waiting.batch }, { jobId });
    await renewLease(this.redis, this.queue, [jobId]);
    waiting.queued = true;
  }

  private take(id: string): Waiting | undefined {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    return waiting;
  }

  /** Takes the batch's answer, if it has one. */
  private async collect(id: string): Promise<void> {
    const answer = this.waiting.has(id) ? await takeAnswer(this.redis, id) : null;
    const waiting = answer !== null && this.take(id);
    if (!waiting) return;
    try {
      const result = parseStored(batchResultSchema, JSON.parse(answer), "A worker's answer");
      const [sent, returned] = [waiting.batch.games, result.played.map(({ record }) => record)];
      if (sent.map(({ index }) => index).join() !== returned.map(({ index }) => index).join()) {
        throw new InputError('A worker answered with other games than it was sent.');
      }
      waiting.resolve(result);
    } catch (error) {
      waiting.reject(error);
    }
  }

  private refuse(id: string, reason: string): void {
    this.take(id)?.reject(new InputError(`A worker could not play a batch: ${reason}`));
  }

  private async keepSweeping(): Promise<void> {
    while (!this.failure) {
      await sleep(SWEEP_SECONDS * 1000, undefined, { ref: false });
      if (this.closing.signal.aborted) return;
      await this.guarded(this.sweep());
    }
  }

  /** Counts the workers, and catches up on what events cannot tell: those that were missed, and batches Redis has lost. */
  private async sweep(): Promise<void> {
    await this.countWorkers();
    const queued = [...this.waiting].filter(([, waiting]) => waiting.queued);
    await Promise.all(
      queued.map(async ([id, waiting]) => {
        // A job is removed as it ends, after its answer has been left.
        if (await this.redis.exists(this.queue.toKey(id))) return;
        await this.collect(id);
        if (this.waiting.has(id) && waiting.missed++ > 0) await this.enqueue(id, waiting);
      }),
    );
    await renewLease(this.redis, this.queue, this.waiting.keys());
  }

  private async countWorkers(): Promise<void> {
    const workers = await presentWorkers(this.redis);
    const others = workers.filter(({ build }) => build !== buildId());
    const threads = workers.reduce((sum, worker) => sum + (others.includes(worker) ? 0 : worker.threads), 0);
    this.capacity = Math.max(1, threads);
    for (const { name, build } of others)
      this.tell(`Worker ${name} is refused: its build is ${build}, and this one is ${buildId()}.`);
    if (workers.length === 0)
      this.tell(`Waiting for workers on ${this.address}. Start some with: arrakis worker --redis URL`);
    this.mismatches = threads === 0 && others.length > 0 ? this.mismatches + 1 : 0;
    if (this.mismatches > MISMATCH_SWEEPS) {
      throw new InputError(
        `Every worker on ${this.address} has a different build. Run the same version of Arrakis everywhere.`,
      );
    }
  }

  private tell(message: string): void {
    if (!this.told.has(message) && !this.closing.signal.aborted) this.notify(message);
    this.told.add(message);
  }

  /** Any Redis call that fails or stays unanswered ends the run, by rejecting every batch. */
  private async guarded(work: Promise<unknown>): Promise<void> {
    try {
      await inTime(this.failure ? 1 : SILENCE_SECONDS + GRACE_SECONDS, work);
    } catch (error) {
      this.failure ??=
        error instanceof InputError ? error : new InputError(`Lost Redis at ${this.address}: ${messageOf(error)}.`);
      for (const waiting of this.waiting.values()) waiting.reject(this.failure);
    }
  }
}
