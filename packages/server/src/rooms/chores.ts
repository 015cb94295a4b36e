import type { FactionId } from '@arrakis/engine';
import { orderedAnswer } from './match.js';
import { botAt, type Actor } from './record.js';
import type { Snapshot } from './snapshot.js';

/** Something that the server does by itself, at a time. It follows from the stored room alone, so it survives a restart. */
export type Chore = { at: number; by: Exclude<Actor, 'person'>; seat: FactionId } | { at: number; by: 'vote-lapsing' };

export function nextChore({ record, game }: Pick<Snapshot, 'record' | 'game'>): Chore | null {
  const { match, undoVote, settings } = record;
  if (!game || !match) return null;
  const inPrivate = game.askingInPrivate;
  const chores: Chore[] = undoVote ? [{ at: undoVote.lapsesAt, by: 'vote-lapsing' }] : [];
  // A vote stops the bots, except in a private decision, for whose end the votes themselves are held.
  for (const seat of undoVote && !inPrivate ? [] : game.asked) {
    // Any delay in a private decision would hint that somebody was asked.
    const at = (match.prompts[seat]?.since ?? 0) + (inPrivate ? 0 : settings.paceMs);
    const passesAt = match.asides[seat]?.passesAt;
    if (botAt(record, seat)) chores.push({ at, by: 'bot', seat });
    else if (orderedAnswer(record, game, seat)) chores.push({ at, by: 'orders', seat });
    else if (passesAt) chores.push({ at: passesAt, by: 'time-limit', seat });
  }
  return chores.sort((one, other) => one.at - other.at)[0] ?? null;
}
