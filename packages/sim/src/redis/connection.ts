import { Redis } from 'ioredis';
import { z } from 'zod';
import { buildId } from '../farm/build-id.js';
import { InputError, messageOf } from '../input/error.js';

const CONNECT_SECONDS = 4;
/** The client's own backoff would sleep through most of the time that a run allows Redis to come back in. */
export const REDIAL_MS = 250;
const WORKERS_KEY = 'arrakis:workers';
/** A worker that has not announced itself for this long is taken for gone. */
const PRESENCE_SECONDS = 15;

/** Each build has its own queue, so a worker of another build never even sees a batch. */
export const queueName = (): string => `arrakis-${buildId()}`;

/** The server's address without its password, for messages. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (!parsed?.hostname || !['redis:', 'rediss:'].includes(parsed.protocol)) {
    throw new InputError(
      '--redis must be an address such as redis://localhost:6379 or rediss://user:password@host:6380.',
    );
  }
  return `${parsed.hostname}:${parsed.port || 6379}`;
}

/** Rejects when the work is not done in time. */
export async function inTime<T>(seconds: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer within ${seconds} s`)), seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Connects, or refuses within seconds. A connection that is lost later is tried again, and `onError` is told. */
export async function connect(url: string, onError: (error: Error) => void): Promise<Redis> {
  const address = addressOf(url);
  // BullMQ blocks on this connection's copies, so it asks that commands never give up.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => REDIAL_MS });
  let refuse = onError;
  redis.on('error', (error: Error) => refuse(error));
  const refused = new Promise<never>((_, reject) => (refuse = reject));
  try {
    await inTime(CONNECT_SECONDS, Promise.race([refused, redis.connect().then(() => redis.ping())]));
  } catch (error) {
    redis.disconnect();
    const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    throw new InputError(`Cannot reach Redis at ${address}: ${cause}. Start redis-server, or check --redis.`);
  }
  refuse = onError;
  return redis;
}

const presenceSchema = z.object({ name: z.string(), build: z.string(), threads: z.int().min(1).max(256) });
type Presence = z.infer<typeof presenceSchema>;

/** Redis's own clock, since the machines' clocks need not agree. */
const secondsNow = async (redis: Redis): Promise<number> => Number((await redis.time())[0]);

export async function announce(redis: Redis, presence: Presence): Promise<void> {
  const until = (await secondsNow(redis)) + PRESENCE_SECONDS;
  await redis.multi().zadd(WORKERS_KEY, until, JSON.stringify(presence)).expire(WORKERS_KEY, PRESENCE_SECONDS).exec();
}

export async function withdraw(redis: Redis, presence: Presence): Promise<void> {
  await redis.zrem(WORKERS_KEY, JSON.stringify(presence));
}

export async function presentWorkers(redis: Redis): Promise<Presence[]> {
  await redis.zremrangebyscore(WORKERS_KEY, '-inf', await secondsNow(redis));
  const entries = await redis.zrangebyscore(WORKERS_KEY, '-inf', '+inf');
  return entries.map((entry) => presenceSchema.parse(JSON.parse(entry)));
}
