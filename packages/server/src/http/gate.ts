import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from '../limits.js';
import type { Metrics } from '../metrics.js';
import { Refusal } from '../refusal.js';
import type { ParsedCommand } from '../rooms/commands.js';

const WINDOW_SECONDS = 10;
/** Hints, and whatever can add to a room's chat again and again: notices are never dropped. */
const TALK: readonly ParsedCommand['type'][] = [
  'chat',
  'hint',
  'hand-over',
  'undo',
  'request-undo',
  'configure',
  'pause',
  'list',
  'offer-seat',
  'report',
];

/** Who counts as one client: an IPv4 address, or the /64 of an IPv6 one, which is what one household is given. */
export function clientOf(address: string): string {
  if (!isIPv6(address)) return address;
  const mapped = /^::ffff:(\d+\.\d+\.\d+\.\d+)$/i.exec(address)?.[1];
  if (mapped) return mapped;
  const [head = [], tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

export class TooFast extends Refusal {
  constructor(
    what: string,
    limit: number,
    readonly retrySeconds: number,
    /** So far over the limit that the client cannot be a person's browser. */
    readonly flooding: boolean,
    span = `${WINDOW_SECONDS} seconds`,
  ) {
    super(
      'too-fast',
      `Too many ${what}: the limit is ${limit} in ${span}. Wait ${retrySeconds < 100 ? `${retrySeconds} s` : `${Math.ceil(retrySeconds / 60)} min`}.`,
      429,
    );
  }
}

/** What each client may do: how fast, on how many sockets, and from which pages. HTTP and sockets share the limits. */
export class Gate {
  private readonly requests: RateLimiterMemory;
  private readonly talk: RateLimiterMemory;
  private readonly sockets = new Map<string, number>();

  constructor(
    private readonly limits: Limits,
    private readonly origins: readonly string[],
    private readonly metrics: Metrics,
  ) {
    this.requests = new RateLimiterMemory({ points: limits.requestRate, duration: WINDOW_SECONDS });
    this.talk = new RateLimiterMemory({ points: limits.talkRate, duration: WINDOW_SECONDS });
  }

  admitRequest(client: string): Promise<void> {
    return this.spend(this.requests, client, 'requests');
  }

  async admitCommand(client: string, { type }: ParsedCommand): Promise<void> {
    if (TALK.includes(type)) await this.spend(this.talk, client, 'messages, hints and notices');
  }

  /** Counts a socket until the returned function is called. */
  admitSocket(client: string): () => void {
    const open = this.sockets.get(client) ?? 0;
    if (open >= this.limits.socketsPerClient) {
      throw new Refusal(
        'too-many-sockets',
        `You have ${open} connections open, which is the limit. Close some tabs.`,
        429,
      );
    }
    this.sockets.set(client, open + 1);
    this.metrics.sockets.inc();
    return () => {
      const left = (this.sockets.get(client) ?? 1) - 1;
      if (left > 0) this.sockets.set(client, left);
      else this.sockets.delete(client);
      this.metrics.sockets.dec();
    };
  }

  /** Browsers let any page open a socket to any server, but always say which page. Other programs send no Origin. */
  checkOrigin({ headers: { origin }, host }: FastifyRequest): void {
    if (origin === undefined || this.origins.includes(origin)) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    throw new Refusal(
      'bad-origin',
      'Pages from that origin may not connect. The operator can add it with --origin.',
      403,
    );
  }

  private async spend(limiter: RateLimiterMemory, client: string, what: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(client);
    if (consumedPoints <= limiter.points) return;
    this.metrics.tooFast.inc();
    throw new TooFast(what, limiter.points, Math.ceil(msBeforeNext / 1000), consumedPoints > limiter.points * 4);
  }
}
