import { isSameJson } from '@arrakis/engine/host';
import { eventsFor, type Move } from '@arrakis/table';
import type { Cursor, Room, Update } from '@arrakis/table/protocol';
import { notAMember, type Refusal } from '../refusal.js';
import { personWith, type ChatEntry, type Person } from './record.js';
import { pagesOf } from './pages.js';
import { PlayWriter } from './play-writer.js';
import { chatFor, sightOf, youOf } from './sight.js';
import type { Snapshot } from './snapshot.js';

/** A socket, or one HTTP response. */
export interface Outlet {
  /** About how much history one frame may hold. */
  readonly pageSize: number;
  /** Whether the client has said that nobody is looking. */
  readonly away?: boolean;
  /** One update, as its pages. */
  send(frames: string[]): void;
  close(reason: Refusal): void;
}

/** One version of a room, ready to be shown to any number of viewers. `room` is a new object only if it differs. */
export interface Showing {
  snapshot: Snapshot;
  room: Room;
  /** The moves and the chat, from far enough back for every viewer. */
  moves: { from: number; items: Move[] };
  chat: { from: number; items: ChatEntry[] };
}

/** Remembers what one client has been sent, and sends it only what differs: if nothing does, nothing at all. */
export class Viewer {
  member: string | null = null;
  /** How far into the room's own lists this viewer has been brought. */
  private moves = 0;
  chatRead = 0;
  /** The lengths of the client's lists, which hold only what it may see. */
  private shown: Cursor = { epoch: 0, events: 0, chat: 0 };
  private sent: { room: Room; person: Person | null } | undefined;
  private readonly play = new PlayWriter();

  constructor(
    readonly outlet: Outlet,
    private readonly secretHash: string | null,
    /** What a returning client says it holds already. */
    private claimed: Cursor | null = null,
  ) {}

  /** The first move that this viewer may need. An undo sends it back to the start. */
  movesRead(epoch: number): number {
    return epoch === this.shown.epoch ? this.moves : 0;
  }

  /** False if the viewer's secret is not, or is no longer, a member's. */
  show({ snapshot, room, moves, chat }: Showing): boolean {
    const { record } = snapshot;
    const person = this.secretHash === null ? null : personWith(record, this.secretHash);
    if (person === undefined) {
      this.outlet.close(notAMember());
      return false;
    }
    this.member = person?.id ?? null;
    const seat = person?.seat ?? null;
    const sight = sightOf(snapshot, seat);
    const first = !this.sent;
    const parts: string[] = [];
    const history: Pick<Update, 'events' | 'chat'> = {};
    if (room !== this.sent?.room) parts.push(`"room":${JSON.stringify(room)}`);
    const was = this.sent?.person;
    if (person && person !== was && !(was && isSameJson(youOf(person), youOf(was))))
      parts.push(`"you":${JSON.stringify(youOf(person))}`);
    this.sent = { room, person };

    if (sight && record.match) {
      parts.push(...this.play.write(sight.play));
      const { epoch } = record.match;
      const undone = epoch !== this.shown.epoch;
      const fresh = eventsFor(seat, moves.items.slice(this.movesRead(epoch) - moves.from, sight.moves - moves.from));
      const from = undone ? 0 : this.shown.events;
      const held = this.claimed?.epoch === epoch ? trusted(this.claimed.events, fresh) : 0;
      const events: Update['events'] = { epoch, from: from + held, items: fresh.slice(held) };
      if (first || undone || fresh.length > 0) history.events = events;
      this.shown = { ...this.shown, epoch, events: from + fresh.length };
      this.moves = sight.moves;
    }

    const said = chatFor(this.member, chat.items.slice(this.chatRead - chat.from));
    const heard = trusted(this.claimed?.chat ?? 0, said);
    const talk: Update['chat'] = { from: this.shown.chat + heard, items: said.slice(heard) };
    if (first || said.length > 0) history.chat = talk;
    this.shown.chat += said.length;
    this.chatRead = record.chatLength;

    this.claimed = null;
    if (parts.length > 0 || history.events || history.chat) this.send(parts, history);
    return true;
  }

  /** `parts` are fields that are JSON already. They go on the first page. */
  private send(parts: string[], history: Pick<Update, 'events' | 'chat'>): void {
    const pages = pagesOf(history, this.outlet.pageSize);
    const frames = pages.map(({ events, chat }, index) => {
      const fields = index === 0 ? [...parts] : [];
      if (events) fields.push(`"events":${JSON.stringify(events)}`);
      if (chat) fields.push(`"chat":${JSON.stringify(chat)}`);
      if (index < pages.length - 1) fields.push('"more":true');
      return `{"type":"update",${fields.join()}}`;
    });
    this.outlet.send(frames);
  }
}

/** A client that claims more than there is, as after a backup was restored, is sent everything. */
const trusted = (count: number, all: readonly unknown[]): number => (count <= all.length ? count : 0);
