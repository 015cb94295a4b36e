import { Refusal } from '../refusal.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../rooms/services.js';
import { endChannel } from './ending.js';
import { PRESSING, type Alert } from './forms.js';
import { Outbox, type Lookers } from './outbox.js';
import { Undelivered } from './post.js';
import { ownersOf, type ChannelRow } from './tables.js';

const AT_ONCE = 64;
/** Longer than any delivery may take. If its server dies, another takes the channel on after this long. */
const LEASE_MS = 15_000;
const RETRY_MS = { first: 2_000, longest: 3_600_000 };
/** An inbox is read less often than a phone. */
const MAIL_GAPS = 10;

/** Empties the outbox. Every server on a database runs one, and a channel is served by one at a time. */
export class Dispatcher {
  private readonly outbox: Outbox;
  private readonly sending = new Set<Promise<void>>();
  private round: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {
    this.outbox = new Outbox(services.store, services.limits.alertDelaySeconds * 1000);
  }

  start(): void {
    this.round = this.dispatch()
      .catch((error: unknown) => this.report(error))
      .then(() => {
        if (!this.closed) this.timer = setTimeout(() => this.start(), this.outbox.roundMs);
      });
  }

  /** Resolves when the deliveries in hand are done. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.round;
    await Promise.all(this.sending);
  }

  private async dispatch(): Promise<void> {
    // One time for the whole round, so that a slow one sends nothing that is newer than its check of the lookers.
    const now = Date.now();
    await this.outbox.holdBack(this.lookers(), now);
    for (const id of await this.outbox.readyChannels(AT_ONCE - this.sending.size, now)) {
      const channel = !this.closed && (await this.outbox.lease(id, LEASE_MS));
      if (!channel) continue;
      const sent = this.send(channel, now)
        .catch((error: unknown) => this.report(error))
        .finally(() => this.sending.delete(sent));
      this.sending.add(sent);
    }
  }

  private lookers(): Lookers {
    const lookers = new Map<string, string[]>();
    for (const room of this.rooms.loaded()) {
      const mayHaveAlerts = room.snapshot.record.people.some((person) => ownersOf(person).length > 0);
      if (mayHaveAlerts && room.lookers.length > 0) lookers.set(room.id, room.lookers);
    }
    return lookers;
  }

  private async send(channel: ChannelRow, now: number): Promise<void> {
    const { courier, limits, log } = this.services;
    const rows = await this.outbox.alertsFor(channel.id, now);
    const site = courier.siteFor(channel);
    const [first, ...rest] = rows
      .map(({ id, kind, room, member, text }): Alert => ({
        id,
        kind,
        room,
        member,
        text,
        url: `${site}/#/room/${room}`,
      }))
      .sort((one, other) => PRESSING.indexOf(one.kind) - PRESSING.indexOf(other.kind));
    if (!first) return this.outbox.settle(channel.id, [], 0);
    try {
      await courier.deliver(channel, [first, ...rest]);
    } catch (error) {
      if (!(error instanceof Undelivered)) throw error;
      if (channel.failures === 0) log.warn({ kind: channel.kind, reason: error.message }, 'An alert did not arrive');
      return this.failed(channel, error);
    }
    await this.outbox.settle(
      channel.id,
      rows,
      limits.alertGapSeconds * 1000 * (channel.kind === 'mail' ? MAIL_GAPS : 1),
    );
  }

  private failed(channel: ChannelRow, { code, message, answer }: Undelivered): Promise<void> {
    if (code === 'gone') return this.services.store.durably((db) => endChannel(db, channel, message));
    const wait = Math.max(RETRY_MS.first * 2 ** channel.failures, (answer.retrySeconds ?? 0) * 1000);
    return this.outbox.retry(channel, message, Math.min(wait, RETRY_MS.longest));
  }

  private report(err: unknown): void {
    // The store has logged its own outage.
    if (err instanceof Refusal) return;
    this.services.metrics.faults.inc();
    this.services.log.error({ err }, 'Could not send alerts');
  }
}
