import { nextChore as nextAtTable, type Chore as TableChore } from '@arrakis/table';
import { companyOf } from './record.js';
import type { Snapshot } from './snapshot.js';

/** Something that the server does by itself, at a time. It follows from the stored room alone, so it survives a restart. */
export type Chore = TableChore | { at: number; task: 'lapse-vote' };

export function nextChore({ record, game }: Pick<Snapshot, 'record' | 'game'>): Chore | null {
  const { match, undoVote } = record;
  if (!game || !match) return null;
  // A vote stops play, except at a private question, for whose end the votes themselves are held.
  const playing = !undoVote || game.askingInPrivate ? nextAtTable({ game, match }, companyOf(record)) : null;
  return undoVote && !(playing && playing.at < undoVote.lapsesAt)
    ? { at: undoVote.lapsesAt, task: 'lapse-vote' }
    : playing;
}
