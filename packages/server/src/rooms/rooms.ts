import type { z } from 'zod';
import { isSlow, type createRoomSchema, type Credentials } from '@arrakis/table/protocol';
import { noSuchRoom, Refusal, shuttingDown } from '../refusal.js';
import { hashOf, isRoomId } from '../secrets.js';
import type { News } from '../store/peers.js';
import type { Draft } from './draft.js';
import { effectsOfNew } from './effects.js';
import { LiveRoom } from './live-room.js';
import { newRoom } from './lobby.js';
import { recordOldRooms } from './recordings.js';
import type { Services } from './services.js';
import { loadSnapshot, newRow, type Snapshot } from './snapshot.js';

const SWEEP_MS = 5_000;
/** A room that nobody watches leaves memory after this long. The store wakes it for its next chore. */
const UNUSED_MS = { live: 60_000, slow: 10_000 };
/** After a long outage every slow game may be due, and they would not all fit in memory. */
const WOKEN_A_SWEEP = 250;
const DAY_MS = 86_400_000;

const setAside = (): Refusal =>
  new Refusal('set-aside', 'This room is damaged, or from another release. It is kept for the server’s operator.', 410);

const closedByOperator = (): Refusal => new Refusal('room-closed', 'The server’s operator has closed this room.', 410);

/** All the rooms that this process has in memory, and the upkeep of those it has not. */
export class Rooms {
  private readonly live = new Map<string, LiveRoom>();
  private readonly loading = new Map<string, Promise<LiveRoom>>();
  private readonly setAside = new Set<string>();
  private creating: Promise<unknown> = Promise.resolve();
  private sweeping: Promise<void> = Promise.resolve();
  private recording: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly services: Services) {}

  async start(): Promise<void> {
    await this.services.store.peers.listen((news) => this.hear(news));
    // An outage may have come between a change and the showing of it.
    this.services.store.onRecovery(() => this.live.forEach((room) => room.republish()));
    this.keepSweeping();
    this.recording = recordOldRooms(this.services, () => this.closed).catch((error: unknown) => this.report(error));
  }

  /** One at a time, so that requests sent together cannot all slip under the limit. */
  create(request: z.output<typeof createRoomSchema>, client: string, account?: string): Promise<Credentials> {
    const created = this.creating.then(async () => {
      const { store, limits } = this.services;
      const creator = hashOf(client);
      if ((await store.countUnfinished(creator, Date.now() - DAY_MS)) >= limits.roomsPerClient) {
        const message = `You have ${limits.roomsPerClient} unfinished rooms in use. Finish one, or try again tomorrow.`;
        throw new Refusal('too-many-rooms', message, 429);
      }
      const { record, credentials } = newRoom(request, limits, account, this.services.bots.names);
      const now = Date.now();
      await store.insert(newRow(record, creator, now), effectsOfNew(record, now));
      return credentials;
    });
    this.creating = created.catch(() => undefined);
    return created;
  }

  async open(id: string): Promise<LiveRoom> {
    if (!isRoomId(id)) throw noSuchRoom();
    const room = this.live.get(id) ?? (await (this.loading.get(id) ?? this.load(id)));
    room.usedAt = Date.now();
    return room;
  }

  /** Those that are in memory. */
  loaded(): Iterable<LiveRoom> {
    return this.live.values();
  }

  /** Changes a room for the server's own reasons, even one that is closed. */
  async amend(id: string, edit: (draft: Draft) => void): Promise<void> {
    try {
      const room = await this.open(id);
      await room.change(edit);
      if (room.snapshot.record.closed) await room.close(closedByOperator());
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'room-closed') throw error;
      const room = new LiveRoom(
        await this.read(id),
        this.services,
        () => this.read(id),
        () => undefined,
      );
      await room.change(edit).finally(() => room.close(shuttingDown()));
    }
  }

  /** Drops what this process holds of a room. Its sockets come back by themselves. */
  async forget(id: string): Promise<void> {
    await this.live.get(id)?.close(shuttingDown());
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await Promise.all([...this.live.values()].map((room) => room.close(shuttingDown())));
    await Promise.allSettled([this.sweeping, this.recording, this.creating, ...this.loading.values()]);
  }

  private load(id: string): Promise<LiveRoom> {
    const { metrics } = this.services;
    const loading = this.readOpen(id)
      .then((snapshot) => {
        if (this.closed) throw shuttingDown();
        const forget = (): void => {
          this.live.delete(id);
          metrics.rooms.set(this.live.size);
        };
        const room = new LiveRoom(snapshot, this.services, () => this.readOpen(id), forget);
        metrics.rooms.set(this.live.set(id, room).size);
        return room;
      })
      .finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async readOpen(id: string): Promise<Snapshot> {
    const snapshot = await this.read(id);
    if (snapshot.record.closed) throw closedByOperator();
    return snapshot;
  }

  /** A room that does not load is never written to, so a mended row or a later release can still open it. */
  private async read(id: string): Promise<Snapshot> {
    const { store, log, metrics } = this.services;
    if (this.closed) throw shuttingDown();
    const row = await store.read(id);
    if (!row) throw noSuchRoom();
    const loaded = loadSnapshot(row);
    if (loaded.ok) this.setAside.delete(id);
    else if (!this.setAside.has(id)) {
      this.setAside.add(id);
      log.error({ room: id, reason: loaded.reason }, 'Set a room aside');
    }
    metrics.roomsSetAside.set(this.setAside.size);
    if (!loaded.ok) throw setAside();
    return loaded.snapshot;
  }

  private hear(news: News): void {
    if (news.type === 'check-all') {
      this.checkAll().catch((error: unknown) => this.report(error));
      return;
    }
    const room = this.live.get(news.room);
    if (news.type === 'online') room?.presence.hear(news);
    room?.republish();
  }

  private async checkAll(): Promise<void> {
    const versions = await this.services.store.versions([...this.live.keys()]);
    for (const room of this.live.values()) if (versions.get(room.id) !== room.snapshot.version) room.republish();
  }

  private keepSweeping(): void {
    if (this.closed) return;
    this.sweeping = this.sweep()
      .catch((error: unknown) => this.report(error))
      .then(() => {
        if (!this.closed) this.timer = setTimeout(() => this.keepSweeping(), SWEEP_MS);
      });
  }

  private async sweep(): Promise<void> {
    const { store, limits, log } = this.services;
    await this.services.sanctions.refresh();
    const now = Date.now();
    for (const room of this.live.values()) {
      const unusedMs = UNUSED_MS[isSlow(room.snapshot.record.settings) ? 'slow' : 'live'];
      if (room.unused && now - room.usedAt > unusedMs) void room.close(shuttingDown());
      else if (room.presence.tend(now)) room.republish();
    }
    // After a restart, or another process's death, this is what sets the bots going again.
    const asleep = (await store.dueBy(now + SWEEP_MS)).filter((id) => !this.setAside.has(id) && !this.live.has(id));
    const most = this.live.size + WOKEN_A_SWEEP;
    for (const id of asleep)
      if (this.live.size < most) await this.open(id).catch((error: unknown) => this.report(error));
    for (const row of await store.lobbiesUnchangedSince(now - limits.lobbyMinutes * 60_000)) {
      if (loadSnapshot(row).ok && (await store.remove(row.id, row.version))) {
        log.info({ room: row.id }, 'An unstarted room expired');
      }
    }
    // Notifications can be lost.
    await this.checkAll();
  }

  private report(err: unknown): void {
    if (this.closed || err instanceof Refusal) return;
    this.services.metrics.faults.inc();
    this.services.log.error({ err }, 'Could not check the stored rooms');
  }
}
