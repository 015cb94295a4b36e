import { isSameJson } from '@arrakis/engine/host';
import { Refused, type Move } from '@arrakis/table';
import type { Room } from '@arrakis/table/protocol';
import type { Claim } from '../bots/fair-queue.js';
import { withRoster } from '../bots/roster.js';
import { Refusal } from '../refusal.js';
import { Batch, type Share } from './batch.js';
import { nextChore } from './chores.js';
import { Draft } from './draft.js';
import { Driver } from './driver.js';
import { Journal, Outdated } from './journal.js';
import { Presence } from './presence.js';
import { personWith, seatsOfPeople, type ChatEntry } from './record.js';
import type { Services } from './services.js';
import { roomOf } from './sight.js';
import type { Snapshot } from './snapshot.js';
import type { Showing, Viewer } from './viewer.js';

interface Waiter {
  holds(snapshot: Snapshot): boolean;
  release(): void;
}

const mayBeStale = (error: unknown): boolean =>
  error instanceof Outdated || error instanceof Refused || (error instanceof Refusal && error.status < 500);

/**
 * One room in one process: a cache of the stored room, and the sockets that watch it.
 * Its jobs run one at a time, and each change is stored before anyone is shown it.
 */
export class LiveRoom {
  readonly presence: Presence;
  usedAt = Date.now();
  private readonly viewers = new Set<Viewer>();
  private readonly waiters = new Set<Waiter>();
  private readonly moves: Journal<Move>;
  private readonly chat: Journal<ChatEntry>;
  private readonly driver: Driver;
  private queue: Promise<unknown> = Promise.resolve();
  /** The one at the end of the queue, if any. */
  private batch: Batch | undefined;
  private lastShown: Room | undefined;
  private closedBy: Refusal | null = null;

  constructor(
    public snapshot: Snapshot,
    readonly services: Services,
    /** Reads the room from the store; refuses if it is gone or does not load. */
    private readonly reload: () => Promise<Snapshot>,
    private readonly onClose: () => void,
  ) {
    const { store } = services;
    this.moves = new Journal((from, to) => store.moves(this.id, this.epoch, from, to));
    this.chat = new Journal((from, to) => store.chat(this.id, from, to));
    this.presence = new Presence(this.id, store.peers);
    this.driver = new Driver(this, services);
    this.driver.schedule();
  }

  get id(): string {
    return this.snapshot.record.id;
  }

  get unused(): boolean {
    return this.viewers.size === 0 && this.waiters.size === 0 && !this.driver.busy;
  }

  /** The members who have the room on their screen, by way of this process. */
  get lookers(): string[] {
    return [...this.viewers].flatMap(({ member, outlet }) => (outlet.away ? [] : (member ?? [])));
  }

  /** The room's place in the queue for the bots' threads. */
  get claim(): Claim {
    const { creator, record } = this.snapshot;
    const watched = this.viewers.size > 0 || this.presence.online.size > 0;
    return { client: creator, personWaits: watched || seatsOfPeople(record).length > 0 };
  }

  get botWindowMs(): number | null {
    return seatsOfPeople(this.snapshot.record).length > 0 ? this.services.limits.botWindowMs : null;
  }

  private get epoch(): number {
    return this.snapshot.record.match?.epoch ?? 0;
  }

  /**
   * Runs a job alone, on the latest stored version; and again if another process changes the room under it.
   * A `shortcut` is tried first, on the room as it is in memory, which saves asking the store. It must commit, since
   * only that shows the room to be up to date. If it gives nothing or is refused, the job runs after all.
   */
  exclusively<T>(job: () => Promise<T> | T, shortcut?: () => Promise<T | undefined>): Promise<T> {
    return this.enqueue(async () => {
      const done = await shortcut?.().catch((error: unknown) => {
        if (!mayBeStale(error)) throw error;
      });
      if (done) return done;
      for (let lostAt = -1; ; lostAt = this.snapshot.version) {
        try {
          await this.refresh();
          return await job();
        } catch (error) {
          // Losing twice at one version is no race: the stored room is damaged.
          if (!(error instanceof Outdated) || lostAt === this.snapshot.version) throw error;
        }
      }
    });
  }

  /** As `exclusively`, with a shortcut that stores `share` along with those queued next to it, and gives `outcome`. */
  together<T>(share: Share, outcome: T, job: () => Promise<T>): Promise<T> {
    const batch = this.batch?.hasRoomFor(share) ? this.batch : new Batch((edit, keys) => this.commit(edit, keys));
    batch.add(share);
    const done = this.exclusively(job, async () => ((await batch.store()) ? outcome : undefined));
    this.batch = batch;
    return done;
  }

  change<T>(edit: (draft: Draft) => Promise<T> | T): Promise<T> {
    return this.exclusively(() => this.commit(edit));
  }

  /** Inside `exclusively`: stores a change with its requests' idempotency keys, then shows it. */
  async commit<T>(edit: (draft: Draft) => Promise<T> | T, keys: string[] = []): Promise<T> {
    const { bots, limits, metrics } = this.services;
    const { draft, result } = await withRoster(bots, this, async (roster) => {
      const fresh = new Draft(this.snapshot, limits, Date.now(), () => this.history(), roster);
      return { draft: fresh, result: await edit(fresh) };
    });
    const open = !this.snapshot.game?.askingInPrivate;
    const timed = open ? metrics.commitSeconds.startTimer() : undefined;
    if (!(await this.write(draft, keys))) {
      if (open) metrics.conflicts.inc();
      throw new Outdated('Another process changed the room first');
    }
    timed?.();
    metrics.actions.inc(draft.moves.filter(({ act }) => act && !act.inPrivate).length);

    for (const { error, bot, standIn } of draft.failures) {
      metrics.faults.inc();
      this.services.log.error({ err: error, room: this.id, bot, standIn }, 'A bot failed');
    }

    this.snapshot = draft.toSnapshot();
    this.usedAt = draft.now;
    if (draft.dropMovesFrom !== undefined) this.moves.forget();
    this.moves.extend(draft.moves, draft.record.match?.moves ?? 0);
    this.chat.extend(draft.chat, draft.record.chatLength);
    this.driver.schedule();
    // The change is stored, so a failure to show it must not be reported as a failure to make it.
    await this.publish().catch((error: unknown) => this.report(error));
    return result;
  }

  /** Inside `exclusively`: every stored move. */
  history(): Promise<Move[]> {
    return this.moves.read(0, this.snapshot.record.match?.moves ?? 0);
  }

  /** Sends a viewer the room as it stands, once. */
  showOnce(viewer: Viewer): Promise<void> {
    return this.exclusively(async () => void viewer.show(await this.showing([viewer])));
  }

  /** Sends a viewer the room as it stands, and then every change. */
  attach(viewer: Viewer, secretHash: string | null): Promise<void> {
    return this.exclusively(async () => {
      viewer.member = (secretHash && personWith(this.snapshot.record, secretHash)?.id) || null;
      this.viewers.add(viewer);
      await this.publish();
    });
  }

  detach(viewer: Viewer): void {
    this.usedAt = Date.now();
    if (this.viewers.delete(viewer)) this.republish();
  }

  /** Catches up with other processes, and shows anything that has changed. */
  republish(): void {
    if (!this.closedBy) this.exclusively(() => this.publish()).catch((error: unknown) => this.report(error));
  }

  /** Resolves once `holds` no longer does, the sender has gone, or the room has closed. */
  waitWhile(holds: Waiter['holds'], sender: AbortSignal): Promise<void> {
    if (!holds(this.snapshot) || sender.aborted || this.closedBy) return Promise.resolve();
    return new Promise((resolve) => {
      const release = (): void => {
        this.waiters.delete(waiter);
        sender.removeEventListener('abort', release);
        resolve();
      };
      const waiter: Waiter = { holds, release };
      this.waiters.add(waiter);
      sender.addEventListener('abort', release);
    });
  }

  /** Ends every socket and refuses every later job. Resolves when the job in hand is done. */
  async close(reason: Refusal): Promise<void> {
    if (!this.closedBy) this.onClose();
    this.closedBy = reason;
    this.driver.stop();
    for (const viewer of this.viewers) viewer.outlet.close(reason);
    if (this.viewers.size > 0) this.presence.setHere([]);
    this.viewers.clear();
    for (const waiter of this.waiters) waiter.release();
    await this.queue;
  }

  /** Not part of `commit`, whose frame would keep the written text alive until it is flushed. */
  private write(draft: Draft, keys: string[]): Promise<boolean> {
    return this.services.store.commit(draft.toWrite(nextChore(draft)?.at ?? null, keys));
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    this.batch = undefined;
    const done = this.queue.then(() => (this.closedBy ? Promise.reject(this.closedBy) : job()));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async refresh(): Promise<void> {
    const versions = await this.services.store.versions([this.id]);
    if (versions.get(this.id) === this.snapshot.version) return;
    try {
      this.snapshot = await this.reload();
    } catch (error) {
      if (error instanceof Refusal) void this.close(error);
      throw error;
    }
    this.moves.forget();
    this.chat.forget();
    this.driver.schedule(true);
    await this.publish().catch((error: unknown) => this.report(error));
  }

  private async publish(): Promise<void> {
    const viewers = [...this.viewers];
    this.presence.setHere(viewers.flatMap(({ member }) => member ?? []));
    if (viewers.length > 0) {
      const showing = await this.showing(viewers);
      for (const viewer of viewers) if (!viewer.show(showing)) this.detach(viewer);
    }
    for (const waiter of this.waiters) if (!waiter.holds(this.snapshot)) waiter.release();
  }

  private async showing(viewers: Viewer[]): Promise<Showing> {
    const { snapshot } = this;
    const { record } = snapshot;
    const firstMove = Math.min(...viewers.map((viewer) => viewer.movesRead(this.epoch)));
    const firstChat = Math.min(...viewers.map(({ chatRead }) => chatRead));
    const room = roomOf(record, this.presence.online);
    if (!this.lastShown || !isSameJson(room, this.lastShown)) this.lastShown = room;
    return {
      snapshot,
      room: this.lastShown,
      moves: { from: firstMove, items: await this.moves.read(firstMove, record.match?.moves ?? 0) },
      chat: { from: firstChat, items: await this.chat.read(firstChat, record.chatLength) },
    };
  }

  private report(err: unknown): void {
    // The store has logged its own outage, and the room is shown again when that ends.
    if (this.closedBy || (err instanceof Refusal && err.status === 503)) return;
    this.services.metrics.faults.inc();
    this.services.log.error({ err, room: this.id }, 'Could not bring a room’s sockets up to date');
  }
}
