import { RateLimiterMemory } from 'rate-limiter-flexible';
import { spanOf } from '@arrakis/table/protocol';
import type { Metrics } from '../metrics.js';
import { TooFast } from './gate.js';

const HOUR_SECONDS = 3_600;

/** How often, by default in an hour, something may be done by one client, or to one name or address. */
export class Quota {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly what: string,
    limit: number,
    private readonly metrics: Metrics,
    seconds = HOUR_SECONDS,
  ) {
    this.limiter = new RateLimiterMemory({ points: limit, duration: seconds });
  }

  async spend(key: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key);
    if (consumedPoints <= this.limiter.points) return;
    this.metrics.tooFast.inc();
    throw new TooFast(
      this.what,
      this.limiter.points,
      Math.ceil(msBeforeNext / 1000),
      false,
      spanOf(this.limiter.duration),
    );
  }

  async refund(key: string): Promise<void> {
    await this.limiter.reward(key);
  }
}
