// The only way out for what a room knows. Each function lists what its reader may see, rather than removing the rest.
import { RULES_VERSION, view as viewOf, type FactionId, type GameEvent, type View } from '@arrakis/engine';
import type { ChatMessage, Play, Room, You } from '@arrakis/table/protocol';
import { botAt, holderOf, type ChatEntry, type Move, type Person, type RoomRecord } from './record.js';
import type { Snapshot } from './snapshot.js';

export function roomOf(record: RoomRecord, online: ReadonlySet<string>): Room {
  const vote = record.undoVote;
  return {
    id: record.id,
    status: record.status,
    host: record.host,
    settings: record.settings,
    members: record.people.map(({ id, name, seat, ready }) => ({ id, name, seat, ready, online: online.has(id) })),
    seats: record.chairs.map(({ faction, bot }) => ({
      faction,
      member: holderOf(record, faction)?.id ?? null,
      bot,
      botPlaying: botAt(record, faction) !== null,
    })),
    undoVote: vote && {
      by: vote.by,
      turn: vote.turn,
      phase: vote.phase,
      waitingFor: vote.waitingFor,
      lapsesAt: vote.lapsesAt,
    },
    rematch: record.rematch,
    isRematch: Boolean(record.previous),
  };
}

export const youOf = ({ id, seat, orders }: Person): You => ({ member: id, seat, orders });

interface Sight {
  play: Play;
  /** How many moves have been played, as far as this reader knows. Never sent: it counts hidden passes. */
  moves: number;
}

/** The game as a seat, or with null a spectator, was last shown it. */
export function sightOf({ record: { match }, openGame }: Snapshot, seat: FactionId | null): Sight | null {
  if (!match || !openGame) return null;
  const promptId = (seat && match.prompts[seat]?.id) ?? 0;
  const aside = seat && match.asides[seat];
  if (aside) {
    const { view, passesAt, moves } = aside;
    return { play: { view, promptId, waitingFor: [], canUndo: false, passesAt }, moves };
  }
  const { waitingFor, undoable, moves } = match.open;
  // A seat's view is live, but it is only ever turned into JSON, and a snapshot's game never changes.
  const view: View = seat ? openGame.view(seat) : viewOf(openGame.state, 'spectator');
  const canUndo = undoable?.seat === seat && match.rulesVersion === RULES_VERSION;
  return { play: { view, promptId, waitingFor, canUndo, passesAt: null }, moves };
}

export const eventsFor = (seat: FactionId | null, moves: readonly Move[]): GameEvent[] =>
  moves.flatMap(({ events }) =>
    events.filter(({ audience }) => audience === 'all' || (seat !== null && audience.includes(seat))),
  );

export const chatFor = (member: string | null, entries: readonly ChatEntry[]): ChatMessage[] =>
  entries
    .filter(({ audience }) => audience === null || (member !== null && audience.includes(member)))
    .map(({ message }) => message);
