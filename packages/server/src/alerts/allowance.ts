import type { FastifyRequest } from 'fastify';
import { clientOf } from '../http/gate.js';
import { Quota } from '../http/quota.js';
import type { Services } from '../rooms/services.js';

/** Whoever asks, so that nobody's inbox can be flooded from many places. */
const ASKINGS_OF_AN_ADDRESS = { limit: 5, seconds: 86_400 };

/** Limits the messages that a request sends at once, which may go to somebody who never asked for them. */
export class Allowance {
  private readonly askers: Quota;
  private readonly addresses: Quota;

  constructor({ limits, metrics }: Services) {
    const { limit, seconds } = ASKINGS_OF_AN_ADDRESS;
    this.askers = new Quota('new channels and tests', limits.alertRate, metrics);
    this.addresses = new Quota('requests for that address', limit, metrics, seconds);
  }

  async spend(request: FastifyRequest, owner: string, mailTo: string | null = null): Promise<void> {
    for (const asker of [clientOf(request.ip), owner]) await this.askers.spend(asker);
    if (mailTo) await this.addresses.spend(mailTo);
  }
}
