import { nextChore as nextAtTable, type Chore as TableChore } from '@arrakis/table';
import { lapsePause, pauseLapsesAt } from './pause.js';
import { companyOf } from './record.js';
import type { Snapshot } from './snapshot.js';
import { nextTimeOut, timeOut } from './time-out.js';
import { lapseVote } from './undo.js';

/** The room's own deadlines, and what happens at each. */
export const ERRANDS = { 'lapse-vote': lapseVote, 'lapse-pause': lapsePause, 'time-out': timeOut };
type Errand = keyof typeof ERRANDS;

/** Something that the server does by itself, at a time. It follows from the stored room alone, so it survives a restart. */
export type Chore = TableChore | { at: number; task: Errand };

const timed = (task: Errand, at: number | null): Chore | null => (at === null ? null : { at, task });

const earlier = (one: Chore | null, other: Chore | null): Chore | null =>
  one && (!other || one.at < other.at) ? one : other;

export function nextChore(room: Pick<Snapshot, 'record' | 'game'>): Chore | null {
  const { record, game } = room;
  const { match, undoVote } = record;
  if (!game || !match) return null;
  if (match.pausedAt !== null) return timed('lapse-pause', pauseLapsesAt(record));
  // A vote stops play, except at a private question, for whose end the votes themselves are held.
  const playing = !undoVote || game.askingInPrivate ? nextAtTable({ game, match }, companyOf(record)) : null;
  if (undoVote) return earlier(playing, { at: undoVote.lapsesAt, task: 'lapse-vote' });
  return earlier(playing, timed('time-out', nextTimeOut(room)));
}
