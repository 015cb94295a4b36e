// What clients ask of a room, whether by socket or by HTTP.
import type { FactionId, Replay } from '@arrakis/engine';
import type { Task } from '../bots/tasks.js';
import type { Reply } from '@arrakis/table/protocol';
import { notAMember, Refusal } from '../refusal.js';
import { perform, READS_THE_GAME, type ParsedCommand } from './commands.js';
import { seatOf } from './draft.js';
import type { LiveRoom } from './live-room.js';
import { keptWaiting } from './match.js';
import { botAt, personWith, type Person, type RoomRecord } from './record.js';
import { parseGame, type Snapshot } from './snapshot.js';

const HINTING_BOT = 'hard';

function memberOf(record: RoomRecord, secretHash: string): Person {
  const person = personWith(record, secretHash);
  if (!person) throw notAMember();
  return person;
}

/**
 * Carries out a member's request once, however often it is sent, or throws a `Refusal`.
 * While a private decision is kept from the sender, a request about the game is held, and so is the answer to the one
 * that led to it. A held request has not been answered, so if its sender goes away it is simply dropped.
 */
export async function answer(
  room: LiveRoom,
  secretHash: string,
  { id, command }: { id: string; command: ParsedCommand },
  sender: AbortSignal,
): Promise<Reply> {
  const waits = READS_THE_GAME.has(command.type);
  for (;;) {
    const turn = await room.exclusively(async (): Promise<{ seat: FactionId | null; held?: true; hint?: Task }> => {
      const person = memberOf(room.snapshot.record, secretHash);
      const { seat } = person;
      if (waits && keptWaiting(room.snapshot.game, seat)) return { seat, held: true };
      if (command.type === 'hint') return { seat, hint: hintTask(room.snapshot, seatOf(person)) };
      const key = `${person.id}/${id}`;
      if (await room.services.store.hasAccepted(room.id, key)) return { seat };
      await room.commit(
        (draft) => perform(draft, memberOf(draft.record, secretHash), command, room.services.deal),
        key,
      );
      return { seat };
    });
    if (turn.hint) {
      const thought = await room.services.bots.think(turn.hint, room.claim);
      return { ok: true, ...(thought && { hint: { action: thought.action, reason: thought.reason } }) };
    }
    if (waits) await room.untilShown(turn.seat, sender);
    if (!turn.held) return { ok: true };
    if (sender.aborted) throw new Refusal('abandoned', 'The connection closed while the request was waiting.');
  }
}

function hintTask({ game, record: { match } }: Snapshot, seat: FactionId): Task {
  if (!match || !game?.asked.includes(seat)) throw new Refusal('not-asked', 'You have no decision to make just now.');
  // The same hint for the same prompt, whatever has happened in secret.
  const seed = `${match.seed}/hint/${match.prompts[seat]?.id}`;
  return { kind: 'hint', state: game.state, players: [{ seat, bot: HINTING_BOT }], seed };
}

export function replayOf(room: LiveRoom): Promise<Replay> {
  return room.exclusively(async () => {
    const { record, game } = room.snapshot;
    if (record.status !== 'finished' || !record.match || !game) {
      throw new Refusal('not-over', 'The replay shows every secret, so it is served only once the game is over.', 403);
    }
    const { rulesVersion, seed } = record.match;
    const start = parseGame(record.match.start)?.state;
    const actions = (await room.history()).flatMap(({ act }) => (act ? [{ seat: act.seat, action: act.action }] : []));
    const bots = Object.fromEntries(
      record.chairs.map(({ faction }) => [faction, botAt(record, faction)]).filter(([, bot]) => bot),
    );
    return { format: 1, rulesVersion, config: game.state.table.config, seed, start, actions, bots };
  });
}
