import type { FactionId, Game } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import { saveOf, shareParts, Sitting, type Failure, type Match, type Move, type Surroundings } from '@arrakis/table';
import { BUILT_IN_ONLY, type RoomRoster } from '../bots/roster.js';
import type { Limits } from '../limits.js';
import { countDecisions } from '../ratings/entrants.js';
import { Refusal } from '../refusal.js';
import type { Effect, LogRow } from '../store/schema.js';
import type { Write } from '../store/write.js';
import { effectsOf, effectsOfNew } from './effects.js';
import { companyOf, stateOf, type Chair, type ChatEntry, type Person, type RoomRecord } from './record.js';
import { newRow, type Snapshot } from './snapshot.js';

/** A change to a room in the making. It is stored whole or thrown away. */
export class Draft {
  readonly record: RoomRecord;
  /** Replaced, never changed in place: other snapshots share it. */
  game: Game | null;
  openGame: Game | null;
  readonly moves: Move[] = [];
  readonly chat: ChatEntry[] = [];
  readonly failures: Failure[] = [];
  /** Writes to other tables that stand or fall with this change. */
  readonly effects: Effect[] = [];
  dropMovesFrom: number | undefined;
  rematch: RoomRecord | undefined;

  constructor(
    readonly base: Snapshot,
    readonly limits: Limits,
    readonly now: number,
    /** Reads the stored moves of `base`. */
    readonly history: () => Promise<Move[]>,
    readonly roster: RoomRoster = BUILT_IN_ONLY,
  ) {
    this.record = copyJson(base.record);
    this.game = base.game;
    this.openGame = base.openGame;
  }

  /** The game under way; refuses if there is none. */
  running(): { game: Game; match: Match } {
    const { game, record } = this;
    if (!game || !record.match) throw new Refusal('not-started', 'The game has not started.');
    if (record.status === 'finished') throw new Refusal('game-over', 'The game is over.');
    return { game, match: record.match };
  }

  get surroundings(): Surroundings {
    return { company: companyOf(this.record), roster: this.roster, now: this.now };
  }

  /** Makes a change to the game under way. */
  host(change: (sitting: Sitting) => void): void {
    const { game, match } = this.running();
    const sitting = new Sitting({ match, game, shown: this.openGame ?? game }, this.surroundings);
    change(sitting);
    this.adopt(sitting);
  }

  adopt({ match, game, shown, moves, kept, failures, notices }: Sitting): void {
    const { record } = this;
    record.match = match;
    this.game = game;
    this.openGame = shown;
    this.moves.push(...moves);
    countDecisions(record, moves);
    this.failures.push(...failures);
    this.dropMovesFrom ??= kept;
    for (const message of notices) this.say({ message, audience: null });
    if (game.result) Object.assign(record, { status: 'finished', hostClaim: null });
    if (game.result || kept !== undefined) record.undoVote = null;
  }

  chair(faction: FactionId): Chair {
    const chair = this.record.chairs.find((other) => other.faction === faction);
    if (!chair) throw new Refusal('no-such-seat', `This table has no ${faction} seat.`);
    return chair;
  }

  say(entry: ChatEntry): void {
    this.chat.push(entry);
    this.record.chatLength++;
  }

  /** Tells the table what someone did to the room, however full the chat is. */
  notice({ id, name, seat }: Person, text: string): void {
    this.say({ message: { from: id, name, seat, channel: 'notice', to: null, text, at: this.now }, audience: null });
  }

  /** Tells the table what has become of the game, in words that follow “The game”. */
  announce(text: string): void {
    const message = {
      from: 'table',
      name: 'The game',
      seat: null,
      channel: 'notice',
      to: null,
      text,
      at: this.now,
    } as const;
    this.say({ message, audience: null });
  }

  toSnapshot(): Snapshot {
    const { base, record, game, openGame } = this;
    return { version: base.version + 1, creator: base.creator, record, game, openGame };
  }

  toWrite(wakeAt: number | null, keys?: string[]): Write {
    const { base, record, game, openGame, now } = this;
    // Before the wait for the disk, so that the copy's own parts die young.
    shareParts(record, base.record);
    const rows = (items: unknown[], end: number): LogRow[] =>
      items.map((item, index) => ({ room: record.id, seq: end - items.length + index, body: JSON.stringify(item) }));
    return {
      room: record.id,
      version: base.version,
      columns: {
        epoch: record.match?.epoch ?? 0,
        status: stateOf(record),
        updated_at: now,
        wake_at: wakeAt,
        record: JSON.stringify(record),
        ...(game &&
          game !== base.game && {
            state: saveOf(game),
            open_state: openGame && openGame !== game ? saveOf(openGame) : null,
          }),
      },
      dropMovesFrom: this.dropMovesFrom,
      moves: rows(this.moves, record.match?.moves ?? 0),
      chat: rows(this.chat, record.chatLength),
      keys,
      newRoom: this.rematch && {
        row: newRow(this.rematch, base.creator, now),
        effects: effectsOfNew(this.rematch, now),
      },
      effects: [...this.effects, ...effectsOf({ before: base, after: this, said: this.chat, now })],
    };
  }
}

export function seatOf(person: Person): FactionId {
  if (!person.seat) throw new Refusal('no-seat', 'Only someone with a seat can do that.', 403);
  return person.seat;
}
