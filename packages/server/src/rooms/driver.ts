import type { Action, FactionId } from '@arrakis/engine';
import type { Claim } from '../bots/fair-queue.js';
import type { Task } from '../bots/tasks.js';
import { Refusal } from '../refusal.js';
import { nextChore, type Chore } from './chores.js';
import type { Draft } from './draft.js';
import { orderedAnswer, play, stageOf } from './match.js';
import { botAt, holderOf } from './record.js';
import type { Services } from './services.js';
import type { Snapshot } from './snapshot.js';

/** The process that made a room's last change does its chores. Another steps in only after this long. */
const PEER_GRACE_MS = 3_000;
const RETRY_MS = 5_000;
/** The most optional actions that one bot takes in a phase. */
const OFFERS_A_PHASE = 6;
const PASS: Action = { type: 'pass' };

/** The room has changed under a chore, which is therefore dropped and worked out afresh. */
class Overtaken extends Error {}

interface Driven {
  readonly snapshot: Snapshot;
  readonly claim: Claim;
  change(edit: (draft: Draft) => void): Promise<void>;
}

/** Acts for a room's bots, standing orders and time limits, one chore at a time. */
export class Driver {
  private timer: NodeJS.Timeout | undefined;
  private notBefore = 0;
  /** The last moment at which every bot was offered its optional actions and took none. */
  private offeredAt = '';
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
    const at = this.offering().length > 0 ? 0 : nextChore(this.room.snapshot)?.at;
    if (at === undefined) return;
    this.timer = setTimeout(() => void this.run(), Math.max(0, Math.max(at, this.notBefore) - Date.now()));
  }

  private async run(): Promise<void> {
    this.busy = true;
    try {
      const players = this.offering();
      const chore = nextChore(this.room.snapshot);
      if (players.length > 0) await this.offer(players);
      else if (chore && chore.at <= Date.now()) await this.perform(chore);
    } catch (error) {
      if (!(error instanceof Overtaken) && !this.stopped) {
        this.fault(error, 'Could not act for a room; trying again shortly');
        this.notBefore = Date.now() + RETRY_MS;
      }
    }
    this.busy = false;
    this.arm();
  }

  private async perform(chore: Chore): Promise<void> {
    if (chore.by === 'vote-lapsing') return this.room.change(lapseVote);
    const { seat, by } = chore;
    const { record, game } = this.room.snapshot;
    const ordered = by === 'orders' && game ? orderedAnswer(record, game, seat) : null;
    if (ordered) return this.answer(seat, by, async () => ordered);
    if (by === 'time-limit' && game?.view(seat).prompt?.kind === 'window')
      return this.answer(seat, by, async () => PASS);
    const level = record.chairs.find(({ faction }) => faction === seat)?.bot ?? 'passive';
    try {
      await this.answer(seat, by, () => this.decide(seat, level));
    } catch (error) {
      if (error instanceof Overtaken || this.stopped) throw error;
      // One bot's fault must not stop a table of people.
      this.fault(error, `The ${level} bot failed; a random move stands in`);
      await this.answer(seat, by, () => this.decide(seat, 'random'));
    }
  }

  /** Plays what `choose` gives, unless the seat has meanwhile been asked something else or changed hands. */
  private async answer(
    seat: FactionId,
    by: Exclude<Chore['by'], 'vote-lapsing'>,
    choose: () => Promise<Action>,
  ): Promise<void> {
    const asked = this.room.snapshot;
    const action = await choose();
    await this.room.change((draft) => {
      const { record, game } = draft;
      const same =
        game?.asked.includes(seat) &&
        record.match?.prompts[seat]?.id === asked.record.match?.prompts[seat]?.id &&
        botAt(record, seat) === botAt(asked.record, seat) &&
        (!record.undoVote || game.askingInPrivate);
      if (!same) throw new Overtaken();
      try {
        play(draft, seat, action, by);
      } catch (error) {
        // A bribe or a deal may have made the action illegal while the bot was thinking.
        throw error instanceof Refusal && game !== asked.game ? new Overtaken() : error;
      }
    });
  }

  private async decide(seat: FactionId, bot: string): Promise<Action> {
    const open = !this.room.snapshot.game?.askingInPrivate;
    const began = performance.now();
    const thought = await this.services.bots.think(this.task('decide', [{ seat, bot }]), this.room.claim);
    if (open) this.services.metrics.botSeconds.inc((performance.now() - began) / 1000);
    if (!thought) throw new Error('The bot gave no answer');
    return thought.action;
  }

  /** A new phase, shipment turn or battle, and any optional action such as a deal, gives the bots another chance. */
  private moment(): string {
    const { game, record } = this.room.snapshot;
    if (!game || !record.match) return '';
    const { shipmentTurn, battle } = game.state.table;
    return [record.match.epoch, stageOf(game), shipmentTurn?.seat, battle?.territory, record.match.offers.all].join();
  }

  /** The bots that are now due a chance at their optional actions, in storm order. */
  private offering(): Task['players'] {
    const { game, record } = this.room.snapshot;
    if (!game || game.askingInPrivate || record.undoVote || this.offeredAt === this.moment()) return [];
    return game.state.table.order.flatMap((seat) => {
      const bot = botAt(record, seat);
      const spent = (record.match?.offers.byBot[seat] ?? 0) >= OFFERS_A_PHASE;
      return bot && !spent && game.view(seat).prompt?.optional.length ? [{ seat, bot }] : [];
    });
  }

  private async offer(players: Task['players']): Promise<void> {
    const { game } = this.room.snapshot;
    // Marked first, so that a bot that fails here is not asked again and again.
    this.offeredAt = this.moment();
    const thought = await this.services.bots.think(this.task('offer', players), this.room.claim);
    if (!thought) return;
    await this.room.change((draft) => {
      if (draft.game !== game || !botAt(draft.record, thought.seat) || draft.record.undoVote) {
        this.offeredAt = '';
        throw new Overtaken();
      }
      play(draft, thought.seat, thought.action, 'bot');
    });
  }

  private task(kind: Task['kind'], players: Task['players']): Task {
    const { game, record } = this.room.snapshot;
    if (!game || !record.match) throw new Overtaken();
    const { seed, epoch, moves } = record.match;
    return { kind, players, state: game.state, seed: `${seed}/bots/${epoch}/${moves}` };
  }

  private fault(err: unknown, message: string): void {
    this.services.metrics.faults.inc();
    this.services.log.error({ err, room: this.room.snapshot.record.id }, message);
  }
}

function lapseVote(draft: Draft): void {
  const vote = draft.record.undoVote;
  if (!vote || vote.lapsesAt > draft.now) throw new Overtaken();
  const asker = holderOf(draft.record, vote.by);
  if (asker) draft.notice(asker, 'asked to go back, but not everyone answered in time.');
  draft.record.undoVote = null;
}
