// What clients ask of a room, whether by socket or by HTTP.
import type { FactionId, Replay } from '@arrakis/engine';
import { hintTask, isKeptFrom, keyPromptOf, mustWait, type HintTask } from '@arrakis/table';
import type { Reply } from '@arrakis/table/protocol';
import { replayOf as replayOfMatch } from '@arrakis/table/recording';
import { checkFairPlay } from '../ratings/fair-play.js';
import { notAMember, Refusal } from '../refusal.js';
import type { Share } from './batch.js';
import { perform, READS_THE_GAME, type ParsedCommand } from './commands.js';
import { seatOf } from './draft.js';
import { Outdated } from './journal.js';
import type { LiveRoom } from './live-room.js';
import { botAt, personWith, type Person, type RoomRecord } from './record.js';
import { fillInGently } from './recordings.js';
import { positionOf, type Contents, type Snapshot } from './snapshot.js';

interface Turn {
  seat: FactionId | null;
  held?: true;
  hint?: HintTask;
}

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
  // A change may be made more than once before it is stored, and must come out the same.
  let seed: string | undefined;
  const deal = (): string => (seed ??= room.services.deal());
  const sentBy = (record: RoomRecord): Person => {
    const person = memberOf(record, secretHash);
    room.services.sanctions.checkMember(person, command);
    checkFairPlay(record, command);
    return person;
  };
  const keyOf = (person: Person): string => `${person.id}/${id}`;
  const takeTurn = async (seemsNew: boolean): Promise<Turn> => {
    const person = sentBy(room.snapshot.record);
    const { seat } = person;
    if (isHeld(room.snapshot, seat, command)) return { seat, held: true };
    if (command.type === 'hint') return { seat, hint: hintFor(room.snapshot, seatOf(person)) };
    const key = keyOf(person);
    if (!seemsNew && (await room.services.store.hasAccepted(room.id, key))) return { seat };
    await room.commit((draft) => perform(draft, memberOf(draft.record, secretHash), command, deal), [key]);
    return { seat };
  };
  // Nearly every action is new, and made to the latest version. The store refuses one that is not.
  const shortcut = async (): Promise<Turn | undefined> => {
    const turn = await takeTurn(true);
    return turn.held ? undefined : turn;
  };
  const queueUp = (): Promise<Turn> => {
    const job = (): Promise<Turn> => takeTurn(false);
    if (command.type !== 'act') return room.exclusively(job);
    const { record } = room.snapshot;
    const asked = personWith(record, secretHash);
    if (!asked || !record.match || !keyPromptOf(record.match, asked.seat)) return room.exclusively(job, shortcut);
    const edit: Share['edit'] = (draft) => {
      const person = sentBy(draft.record);
      if (person.seat !== asked.seat || isHeld(draft, person.seat, command)) throw new Outdated('It answers nothing');
      return perform(draft, person, command, deal);
    };
    return room.together({ member: asked.id, key: keyOf(asked), edit }, { seat: asked.seat }, job);
  };
  for (;;) {
    const turn = await queueUp();
    if (turn.hint) return { ok: true, hint: await room.services.bots.hint(turn.hint, room.claim) };
    if (!turn.held) {
      if (READS_THE_GAME.has(command.type)) await room.waitWhile((now) => isUnshown(now, turn.seat), sender);
      return { ok: true };
    }
    await room.waitWhile((now) => isHeld(now, turn.seat, command), sender);
    if (sender.aborted) throw new Refusal('abandoned', 'The connection closed while the request was waiting.');
  }
}

function isHeld(room: Contents, seat: FactionId | null, command: ParsedCommand): boolean {
  const position = READS_THE_GAME.has(command.type) ? positionOf(room) : null;
  // In a pause they are all refused at once, whatever the game has stopped at.
  if (!position || position.match.pausedAt !== null) return false;
  // These are about the sender's own prompt, so at a key moment they can be answered at once.
  if (command.type === 'wait' || command.type === 'hint') return isKeptFrom(position, seat);
  return mustWait(position, seat, command.type === 'act' ? command.action : undefined);
}

function isUnshown(snapshot: Snapshot, seat: FactionId | null): boolean {
  const position = positionOf(snapshot);
  return position !== null && isKeptFrom(position, seat);
}

function hintFor(snapshot: Snapshot, seat: FactionId): HintTask {
  const position = positionOf(snapshot);
  if (!position) throw new Refusal('not-asked', 'You have no decision to make just now.');
  return hintTask(position, seat);
}

export function replayOf(room: LiveRoom): Promise<Replay> {
  return room.exclusively(async () => {
    const { record, game } = room.snapshot;
    if (record.status !== 'finished' || !record.match || !game) {
      throw new Refusal('not-over', 'The replay shows every secret, so it is served only once the game is over.', 403);
    }
    const { config } = game.state.table;
    const history = await room.history();
    const filled = await fillInGently(record.match, config, history);
    const bots = Object.fromEntries(
      record.chairs.map(({ faction }) => [faction, botAt(record, faction)]).filter(([, bot]) => bot),
    );
    return replayOfMatch(record.match, config, [...filled, ...history.slice(filled.length)], bots);
  });
}
