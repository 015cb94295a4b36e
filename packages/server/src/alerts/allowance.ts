import type { FastifyReply } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { spanOf } from '@arrakis/table/protocol';
import { clientOf } from '../http/gate.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../rooms/services.js';

/** Whoever asks, so that nobody's inbox can be flooded from many places. */
const ASKINGS_OF_AN_ADDRESS = { points: 5, duration: 86_400 };

/** Limits the messages that a request sends at once, which may go to somebody who never asked for them. */
export class Allowance {
  private readonly askers: RateLimiterMemory;
  private readonly addresses = new RateLimiterMemory(ASKINGS_OF_AN_ADDRESS);

  constructor(private readonly services: Services) {
    this.askers = new RateLimiterMemory({ points: services.limits.alertRate, duration: 3_600 });
  }

  async spend(reply: FastifyReply, owner: string, mailTo: string | null = null): Promise<void> {
    for (const asker of [clientOf(reply.request.ip), owner]) {
      await this.take(this.askers, asker, 'new channels and tests', reply);
    }
    if (mailTo) await this.take(this.addresses, mailTo, 'requests for that address', reply);
  }

  private async take(limiter: RateLimiterMemory, key: string, what: string, reply: FastifyReply): Promise<void> {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(key);
    if (consumedPoints <= limiter.points) return;
    this.services.metrics.tooFast.inc();
    reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
    throw new Refusal(
      'too-fast',
      `Too many ${what}: the limit is ${limiter.points} in ${spanOf(limiter.duration)}.`,
      429,
    );
  }
}
