import { once } from 'node:events';
import { hostname } from 'node:os';
import { Worker } from 'bullmq';
import { pino } from 'pino';
import { z } from 'zod';
import { fingerprintsOf, type Fingerprints } from '../bots/fingerprint.js';
import { admitBot, parseBot, type BotSpec } from '../bots/spec.js';
import { batchSchema, type Batch } from '../farm/batch.js';
import { buildId } from '../farm/build-id.js';
import { Pool } from '../farm/pool.js';
import { InputError, quoted } from '../input/error.js';
import { parseStored } from '../input/files.js';
import { farmShape, list, parseOptions, text } from '../input/options.js';
import { addressOf, announce, connect, inTime, queueName, REDIAL_MS, withdraw } from './connection.js';
import { leaveAnswer, renewLease } from './keys.js';

const workerShape = { redis: text, workers: farmShape.workers, allow: list.default([]) };
const jobSchema = z.object({
  format: z.literal(1),
  build: z.string(),
  fingerprints: z.record(z.string(), z.string()).default({}),
  batch: batchSchema,
});

const ANNOUNCE_SECONDS = 3;
const REPEAT_WARNING_MS = 30_000;
const FAREWELL_SECONDS = 30;
/** A killed worker's batch goes back to the queue once its lock has run out. Games run on threads, so locks are renewed on time. */
const LOCKS = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 20 };

const KEEP_NO_JOBS = { removeOnComplete: { count: 0 }, removeOnFail: { count: 0 } };

/** Turns a job into a batch that runs nothing but built-in bots, models, and the bots that this worker was started with. */
export function admitJob(data: unknown, allowed: readonly BotSpec[], own: Fingerprints = {}): Batch {
  const { build, fingerprints, batch } = parseStored(jobSchema, data, 'The job');
  if (build !== buildId())
    throw new InputError(`The batch is for build ${quoted(build)}, and this worker's is ${buildId()}.`);
  const bots = batch.bots.map((bot) => {
    const admitted = admitBot(bot, allowed);
    if (!admitted.model && own[admitted.source] !== fingerprints[bot.source])
      throw new InputError(
        `The bot ${admitted.source}, or a file that it imports, differs from the one that the run was started with.`,
      );
    return admitted;
  });
  return { ...batch, bots };
}

/** Plays batches from Redis until the signal fires, then finishes those it holds. */
export async function serve(options: object, signal: AbortSignal): Promise<void> {
  const { redis: url, workers: threads, allow } = parseOptions(workerShape, options);
  const allowed = allow.map(parseBot);
  const fingerprints = await fingerprintsOf(allowed);
  const log = pino({}, process.stderr);
  let warned = { message: '', at: 0 };
  // A lost Redis is redialled several times a second, with the same error each time.
  const warn = (error: Error): void => {
    const message = error.message || String(error);
    if (message === warned.message && Date.now() - warned.at < REPEAT_WARNING_MS) return;
    warned = { message, at: Date.now() };
    log.warn(message);
  };
  const redis = await connect(url, warn);
  const pool = new Pool(threads);
  const presence = { name: `${hostname()}:${process.pid}`, build: buildId(), threads };

  const worker = new Worker(
    queueName(),
    async (job) => {
      const batch = admitJob(job.data, allowed, fingerprints);
      log.info({ job: job.id, games: batch.games.length }, 'playing');
      const result = await pool.play(batch);
      log.info({ job: job.id, seconds: result.seconds }, 'played');
      await leaveAnswer(redis, String(job.id), result);
    },
    { connection: redis, concurrency: threads, runRetryDelay: REDIAL_MS, ...LOCKS, ...KEEP_NO_JOBS },
  );
  worker.on('error', warn);
  worker.on('failed', (job, error) => log.error({ job: job?.id }, error.message));
  const renew = (): Promise<unknown> => renewLease(redis, worker).catch(warn);
  worker.on('active', renew).on('completed', renew).on('failed', renew).on('stalled', renew);
  await announce(redis, presence);
  const announcing = setInterval(
    () => redis.status === 'ready' && announce(redis, presence).then(renew, warn),
    ANNOUNCE_SECONDS * 1000,
  );
  log.info({ redis: addressOf(url), build: presence.build, threads, allow }, 'ready');

  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(announcing);
  if (redis.status === 'ready')
    await inTime(
      FAREWELL_SECONDS,
      withdraw(redis, presence)
        .then(() => worker.close())
        .then(renew),
    ).catch(warn);
  await pool.close();
  redis.disconnect();
}
