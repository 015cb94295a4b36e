import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { batchResultSchema, type Batch, type BatchResult, type Executor } from '../farm/batch.js';
import { buildId } from '../farm/build-id.js';
import { InputError, messageOf } from '../input/error.js';
import { parseStored } from '../input/files.js';
import { addressOf, connect, inTime, presentWorkers, queueName } from './connection.js';

const SWEEP_SECONDS = 1;
/** How long Redis may be silent in mid-run before the run gives up. */
const SILENCE_SECONDS = 10;
/** How many sweeps may find workers, but none of this build, before the run is refused. */
const MISMATCH_SWEEPS = 5;
/** What an abandoned run leaves behind is dropped after this long. */
const KEEP = { age: 3600 };

interface Waiting {
  batch: Batch;
  queued: boolean;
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
    private readonly notify: (message: string) => void,
  ) {
    this.queue = new Queue(queueName(), { connection: redis, streams: { events: { maxLen: 1000 } } });
    this.events = new QueueEvents(queueName(), { connection: redis });
    const onError = (error: Error): void => this.tell(`Redis at ${address}: ${error.message}`);
    this.queue.on('error', onError);
    this.events.on('error', onError);
    this.events.on('completed', ({ jobId, returnvalue }) => this.complete(jobId, returnvalue));
    this.events.on('failed', ({ jobId, failedReason }) => this.refuse(jobId, failedReason));
  }

  static async connect(url: string, notify: (message: string) => void): Promise<RedisExecutor> {
    // The queue and its events pass on this connection's errors.
    const executor = new RedisExecutor(await connect(url, () => undefined), addressOf(url), notify);
    await executor.guarded(executor.events.waitUntilReady().then(() => executor.sweep()));
    void executor.keepSweeping();
    return executor;
  }

  play(batch: Batch): Promise<BatchResult> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const waiting = { batch, queued: false, resolve, reject };
      const id = randomUUID();
      this.waiting.set(id, waiting);
      void this.guarded(this.enqueue(id, waiting));
    });
  }

  async close(): Promise<void> {
    this.closing.abort();
    // A batch that a worker holds cannot be removed, and expires instead.
    if (this.redis.status === 'ready')
      await this.guarded(Promise.all([...this.waiting.keys()].map((id) => this.queue.remove(id))));
    await this.guarded(Promise.all([this.events.close(), this.queue.close()]));
    this.redis.disconnect();
  }

  private async enqueue(jobId: string, waiting: Waiting): Promise<void> {
    const data = { format: 1, build: buildId(), batch: waiting.batch };
    await this.queue.add('batch', data, { jobId, removeOnComplete: KEEP, removeOnFail: KEEP });
    waiting.queued = true;
  }

  private take(id: string): Waiting | undefined {
    const waiting = this.waiting.get(id);
    if (waiting && !this.closing.signal.aborted) void this.guarded(this.queue.remove(id));
    this.waiting.delete(id);
    return waiting;
  }

  private complete(id: string, value: unknown): void {
    const waiting = this.take(id);
    if (!waiting) return;
    try {
      const result = parseStored(batchResultSchema, value, "A worker's answer");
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
        const job = await this.queue.getJob(id);
        if (!job && this.waiting.has(id)) await this.enqueue(id, waiting);
        else if (job?.finishedOn && job.returnvalue) this.complete(id, job.returnvalue);
        else if (job?.finishedOn) this.refuse(id, job.failedReason);
      }),
    );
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
      await inTime(this.failure ? 1 : SILENCE_SECONDS, work);
    } catch (error) {
      this.failure ??=
        error instanceof InputError ? error : new InputError(`Lost Redis at ${this.address}: ${messageOf(error)}.`);
      for (const waiting of this.waiting.values()) waiting.reject(this.failure);
    }
  }
}
