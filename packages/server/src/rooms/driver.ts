import { BUILT_IN } from '@arrakis/bots/roster';
import { Refused, think, type Task, type Thought } from '@arrakis/table';
import type { Claim } from '../bots/fair-queue.js';
import { Refusal } from '../refusal.js';
import { ERRANDS, nextChore } from './chores.js';
import type { Draft } from './draft.js';
import { botAt } from './record.js';
import type { Services } from './services.js';
import type { Snapshot } from './snapshot.js';

/** The process that made a room's last change does its chores. Another steps in only after this long. */
const PEER_GRACE_MS = 3_000;
const RETRY_MS = { fault: 5_000, outage: 1_000 };

/** The room has changed under a chore, which is therefore dropped and worked out afresh. */
class Overtaken extends Error {}

interface Driven {
  readonly snapshot: Snapshot;
  readonly claim: Claim;
  change(edit: (draft: Draft) => void): Promise<void>;
}

const isUnavailable = (error: unknown): boolean => error instanceof Refusal && error.status === 503;

/** Does a room's chores, one at a time, when they are due. */
export class Driver {
  private timer: NodeJS.Timeout | undefined;
  private notBefore = 0;
  private stopped = false;
  busy = false;

  constructor(
    private readonly room: Driven,
    private readonly services: Services,
  ) {}

  /** Call after each change of the room. */
  schedule(changedByPeer = false): void {
    this.notBefore = changedByPeer ? Date.now() + PEER_GRACE_MS : 0;
    this.arm();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private arm(): void {
    clearTimeout(this.timer);
    if (this.busy || this.stopped) return;
    const at = nextChore(this.room.snapshot)?.at;
    if (at === undefined) return;
    this.timer = setTimeout(() => void this.run(), Math.max(0, Math.max(at, this.notBefore) - Date.now()));
  }

  private async run(): Promise<void> {
    this.busy = true;
    try {
      await this.perform();
    } catch (error) {
      if (isUnavailable(error)) this.notBefore = Date.now() + RETRY_MS.outage;
      else if (!(error instanceof Overtaken) && !this.stopped) {
        this.services.metrics.faults.inc();
        const room = this.room.snapshot.record.id;
        this.services.log.error({ err: error, room }, 'Could not act for a room; trying again shortly');
        this.notBefore = Date.now() + RETRY_MS.fault;
      }
    }
    this.busy = false;
    this.arm();
  }

  private async perform(): Promise<void> {
    const asked = this.room.snapshot;
    const chore = nextChore(asked);
    if (!chore || chore.at > Date.now()) return;
    const { task } = chore;
    if (task === null || typeof task === 'string') {
      return this.room.change((draft) => {
        const due = nextChore(draft);
        if (due?.task !== task || due.at > draft.now) throw new Overtaken();
        if (task) ERRANDS[task](draft);
        else draft.host((sitting) => sitting.tick());
      });
    }
    const thought = await this.think(task);
    await this.room.change((draft) => {
      if (!stillStands(task, asked, draft)) throw new Overtaken();
      try {
        draft.host((sitting) => sitting.hear(thought));
      } catch (error) {
        // A bribe or a deal may have made the action illegal while the bot was thinking.
        throw error instanceof Refused && draft.game !== asked.game ? new Overtaken() : error;
      }
    });
  }

  private async think(task: Task): Promise<Thought> {
    const began = performance.now();
    try {
      return await this.services.bots.think(task, this.room.claim);
    } catch (error) {
      if (this.stopped || isUnavailable(error)) throw error;
      // The bot hung, or took its thread down with it.
      return think(task, BUILT_IN, { error });
    } finally {
      this.services.metrics.botSeconds.inc((performance.now() - began) / 1000);
    }
  }
}

/** Whether the bots that thought still play their seats, and are still being asked the same. */
function stillStands({ calls }: Task, asked: Snapshot, { record, game }: Draft): boolean {
  if (record.undoVote || record.match?.pausedAt || !game || game.askingInPrivate) return false;
  return calls.every(
    ({ seat, kind, bot }) =>
      botAt(record, seat) === bot &&
      (game === asked.game ||
        (kind === 'decide' && record.match?.prompts[seat]?.id === asked.record.match?.prompts[seat]?.id)),
  );
}
