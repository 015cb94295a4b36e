import { nextChore as nextAtTable, type Chore as TableChore } from '@arrakis/table';
import { companyOf } from './record.js';
import type { Snapshot } from './snapshot.js';
import { nextTimeOut } from './time-out.js';

/** Something that the server does by itself, at a time. It follows from the stored room alone, so it survives a restart. */
export type Chore = TableChore | { at: number; task: 'lapse-vote' | 'time-out' };

const earlier = (one: Chore | null, other: Chore | null): Chore | null =>
  one && (!other || one.at < other.at) ? one : other;

export function nextChore(room: Pick<Snapshot, 'record' | 'game'>): Chore | null {
  const { record, game } = room;
  const { match, undoVote } = record;
  if (!game || !match || match.pausedAt !== null) return null;
  // A vote stops play, except at a private question, for whose end the votes themselves are held.
  const playing = !undoVote || game.askingInPrivate ? nextAtTable({ game, match }, companyOf(record)) : null;
  if (undoVote) return earlier(playing, { at: undoVote.lapsesAt, task: 'lapse-vote' });
  const at = nextTimeOut(room);
  return earlier(playing, at === null ? null : { at, task: 'time-out' });
}
