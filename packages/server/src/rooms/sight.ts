// The only way out for what a room knows. Each function lists what its reader may see, rather than removing the rest.
import type { FactionId } from '@arrakis/engine';
import { sightOf as sightAtTable, type Sight } from '@arrakis/table';
import type { ChatMessage, Room, You } from '@arrakis/table/protocol';
import { isBotAccount } from '../bot-accounts/ids.js';
import { drawOf } from './faction-draw.js';
import { pauseOf } from './pause.js';
import { botAt, holderOf, type ChatEntry, type Person, type RoomRecord } from './record.js';
import type { Snapshot } from './snapshot.js';

export function roomOf(record: RoomRecord, online: ReadonlySet<string>): Room {
  const vote = record.undoVote;
  return {
    id: record.id,
    status: record.status,
    host: record.host,
    hostClaim: record.hostClaim ?? null,
    absentHost: record.absentHost ?? null,
    settings: record.settings,
    listed: record.listed ?? false,
    members: record.people.map(({ id, name, seat, ready, account }) => ({
      id,
      name,
      seat,
      ready,
      account,
      online: online.has(id),
      ...(isBotAccount(account) && { bot: true }),
    })),
    seats: record.chairs.map(({ faction, bot, offer }) => ({
      faction,
      member: holderOf(record, faction)?.id ?? null,
      bot,
      botPlaying: botAt(record, faction) !== null,
      ...(offer && record.status === 'playing' && { offer }),
    })),
    draw: drawOf(record),
    undoVote: vote && {
      by: vote.by,
      turn: vote.turn,
      phase: vote.phase,
      what: vote.what,
      waitingFor: vote.waitingFor,
      lapsesAt: vote.lapsesAt,
    },
    pause: pauseOf(record),
    rematch: record.rematch,
    isRematch: Boolean(record.previous),
  };
}

export const youOf = ({ id, seat, orders, muted }: Person): You => ({ member: id, seat, orders, muted });

/** The game as a seat, or with null a spectator, was last shown it. */
export function sightOf({ record: { match, settings }, openGame }: Snapshot, seat: FactionId | null): Sight | null {
  const sight = match && openGame && sightAtTable({ match, shown: openGame }, settings, seat);
  return sight && settings.rated ? { ...sight, play: { ...sight.play, canUndo: false } } : sight;
}

export const chatFor = (member: string | null, entries: readonly ChatEntry[]): ChatMessage[] =>
  entries
    .filter(({ audience }) => audience === null || (member !== null && audience.includes(member)))
    .map(({ message }) => message);
