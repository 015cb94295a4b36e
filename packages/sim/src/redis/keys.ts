/** Everything that the farm puts in Redis expires, so that even a killed run or worker leaves nothing for good. */
import type { QueueBase } from 'bullmq';
import type { Redis } from 'ioredis';
import type { BatchResult } from '../farm/batch.js';

/** Runs and workers renew their keys every few seconds. A batch that has expired anyway is queued again. */
const LEASE_SECONDS = 600;
/** BullMQ's keys that have no expiry of their own. */
const QUEUE_KEYS = ['meta', 'id', 'wait', 'active', 'marker', 'events', 'stalled', 'completed', 'failed'];

export async function renewLease(redis: Redis, queue: QueueBase, jobs: Iterable<string> = []): Promise<void> {
  const renewals = redis.pipeline();
  for (const name of [...QUEUE_KEYS, ...jobs]) renewals.expire(queue.toKey(name), LEASE_SECONDS);
  await renewals.exec();
}

/** An answer has a key of its own: as a job's return value it would also stay in the queue's stream of events. */
const answerKey = (job: string): string => `arrakis:answer:${job}`;

export async function leaveAnswer(redis: Redis, job: string, answer: BatchResult): Promise<void> {
  await redis.set(answerKey(job), JSON.stringify(answer), 'EX', LEASE_SECONDS);
}

/** Null if there is none yet. */
export async function takeAnswer(redis: Redis, job: string): Promise<string | null> {
  const answer = await redis.get(answerKey(job));
  if (answer !== null) await redis.del(answerKey(job));
  return answer;
}
