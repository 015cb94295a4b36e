import type { Store } from '../store/store.js';
import { batchesOf } from '../store/write.js';
import { WAITING, type AlertRow, type ChannelRow } from './tables.js';

/** By room, the members who have it on their screen. */
export type Lookers = ReadonlyMap<string, readonly string[]>;

const MERGED = 100;
/** An alert that could not be delivered for this long is given up. */
const STALE_MS = 7 * 86_400_000;

/**
 * The stored alerts, as one server sends them. An alert is ready after `delayMs`. Half way there, the server that its
 * reader is looking at holds it back, so no server needs to know who is looking at another.
 */
export class Outbox {
  constructor(
    private readonly store: Store,
    private readonly delayMs: number,
  ) {}

  get roundMs(): number {
    return Math.min(1_000, this.delayMs / 8);
  }

  /** News that has been seen is dropped. A move is only put off: its player may leave without making it. */
  async holdBack(lookers: Lookers, now: number): Promise<void> {
    for (const rooms of batchesOf([...lookers.keys()])) {
      const pending = await this.store.query((db) =>
        db
          .selectFrom('alerts')
          .select(['room', 'member', 'kind', 'id', 'at'])
          .distinct()
          .where('room', 'in', rooms)
          .where('at', '<=', now)
          .execute(),
      );
      for (const { room, member, kind, id, at } of pending) {
        const waits = WAITING.includes(kind);
        if (!lookers.get(room)?.includes(member) || (waits && now - at < this.delayMs / 2)) continue;
        await this.store.query(async (db) => {
          if (waits)
            await db.updateTable('alerts').set({ at: now }).where('room', '=', room).where('id', '=', id).execute();
          else await db.deleteFrom('alerts').where('room', '=', room).where('id', '=', id).execute();
        });
      }
    }
  }

  async readyChannels(limit: number, now: number): Promise<string[]> {
    const rows = await this.store.query((db) =>
      db
        .selectFrom('channels')
        .select('id')
        .where('id', 'in', (inner) =>
          inner
            .selectFrom('alerts')
            .select('channel')
            .where('at', '<=', now - this.delayMs),
        )
        .where('free_at', '<=', now)
        .where('ended_at', 'is', null)
        .orderBy('free_at')
        .limit(limit)
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** Undefined if another server was first. */
  lease(id: string, forMs: number): Promise<ChannelRow | undefined> {
    const now = Date.now();
    return this.store.query((db) =>
      db
        .updateTable('channels')
        .set({ free_at: now + forMs })
        .where('id', '=', id)
        .where('free_at', '<=', now)
        .returningAll()
        .executeTakeFirst(),
    );
  }

  /** Those that are nearly ready go along with those that are. */
  alertsFor(channel: string, now: number): Promise<AlertRow[]> {
    const madeBy = now - this.delayMs * 0.75;
    return this.store.durably((db) =>
      db
        .selectFrom('alerts')
        .selectAll()
        .where('channel', '=', channel)
        .where('at', '<=', madeBy)
        .orderBy('at')
        .limit(MERGED)
        .execute(),
    );
  }

  /**
   * After a delivery. An alert that has taken the place of a sent one has another id, and stays. Each statement stands
   * alone, so that none holds a row that a move wants while it waits for another.
   */
  async settle(channel: string, sent: readonly AlertRow[], restMs: number): Promise<void> {
    const rested = { free_at: Date.now() + restMs, ...(sent.length > 0 && { failures: 0, problem: null }) };
    await this.store.durably(async (db) => {
      for (const { id } of sent)
        await db.deleteFrom('alerts').where('channel', '=', channel).where('id', '=', id).execute();
      await db.updateTable('channels').set(rested).where('id', '=', channel).execute();
    });
  }

  async retry({ id, failures }: ChannelRow, problem: string, afterMs: number): Promise<void> {
    const now = Date.now();
    const failed = { free_at: now + afterMs, failures: failures + 1, problem };
    await this.store.durably(async (db) => {
      await db.updateTable('channels').set(failed).where('id', '=', id).execute();
      await db
        .deleteFrom('alerts')
        .where('channel', '=', id)
        .where('at', '<', now - STALE_MS)
        .execute();
    });
  }
}
