import { once } from 'node:events';
import { hostname } from 'node:os';
import { Worker } from 'bullmq';
import { destination, pino } from 'pino';
import { z } from 'zod';
import { admitBot, parseBot, type BotSpec } from '../bots/spec.js';
import { batchSchema, type Batch } from '../farm/batch.js';
import { buildId } from '../farm/build-id.js';
import { Pool } from '../farm/pool.js';
import { InputError, quoted } from '../input/error.js';
import { parseStored } from '../input/files.js';
import { farmShape, list, parseOptions, text } from '../input/options.js';
import { addressOf, announce, connect, inTime, queueName, withdraw } from './connection.js';

const workerShape = { redis: text, workers: farmShape.workers, allow: list.default([]) };
const jobSchema = z.object({ format: z.literal(1), build: z.string(), batch: batchSchema });

const ANNOUNCE_SECONDS = 3;
const FAREWELL_SECONDS = 30;
/** A killed worker's batch goes back to the queue once its lock has run out. Games run on threads, so locks are renewed on time. */
const LOCKS = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 20 };

/** Turns a job into a batch that runs nothing but built-in bots and those that this worker was started with. */
export function admitJob(data: unknown, allowed: readonly BotSpec[]): Batch {
  const { build, batch } = parseStored(jobSchema, data, 'The job');
  if (build !== buildId())
    throw new InputError(`The batch is for build ${quoted(build)}, and this worker's is ${buildId()}.`);
  return { ...batch, bots: batch.bots.map((bot) => admitBot(bot, allowed)) };
}

/** Plays batches from Redis until the signal fires, then finishes those it holds. */
export async function serve(options: object, signal: AbortSignal): Promise<void> {
  const { redis: url, workers: threads, allow } = parseOptions(workerShape, options);
  const allowed = allow.map(parseBot);
  const log = pino(destination({ dest: 2, sync: true }));
  const warn = (error: Error): void => log.warn(error.message || String(error));
  const redis = await connect(url, warn);
  const pool = new Pool(threads);
  const presence = { name: `${hostname()}:${process.pid}`, build: buildId(), threads };

  const worker = new Worker(
    queueName(),
    async (job) => {
      const batch = admitJob(job.data, allowed);
      log.info({ job: job.id, games: batch.games.length }, 'playing');
      const result = await pool.play(batch);
      log.info({ job: job.id, seconds: result.seconds }, 'played');
      return result;
    },
    { connection: redis, concurrency: threads, ...LOCKS },
  );
  worker.on('error', warn);
  worker.on('failed', (job, error) => log.error({ job: job?.id }, error.message));
  await announce(redis, presence);
  const announcing = setInterval(
    () => redis.status === 'ready' && announce(redis, presence).catch(warn),
    ANNOUNCE_SECONDS * 1000,
  );
  log.info({ redis: addressOf(url), build: presence.build, threads, allow }, 'ready');

  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(announcing);
  if (redis.status === 'ready')
    await inTime(
      FAREWELL_SECONDS,
      withdraw(redis, presence).then(() => worker.close()),
    ).catch(warn);
  await pool.close();
  redis.disconnect();
}
