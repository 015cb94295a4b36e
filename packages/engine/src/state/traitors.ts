/** Custody of traitor cards, with the record of who knows them. */
import type { FactionId } from '../data/factions.js';
import type { TraitorId } from '../data/leaders.js';
import type { Witnesses } from './hands.js';
import { removeOne, union } from './lists.js';
import { secretsOf, type GameState } from './state.js';
import { statusOf } from './table.js';

/** Draws up to `count` from the top of the traitor deck, in secret. */
export function drawTraitors(state: GameState, seat: FactionId, count: number): TraitorId[] {
  const deck = state.hidden.traitors;
  const drawn = deck.splice(Math.max(0, deck.length - count)).reverse();
  statusOf(state.table, seat).traitorCount = secretsOf(state, seat).traitors.push(...drawn);
  return drawn;
}

/** The caller puts the card somewhere. Unless it was on show, others can no longer be certain of any unshown one. */
export function takeTraitor(state: GameState, seat: FactionId, traitor: TraitorId): void {
  const { traitors } = secretsOf(state, seat);
  const status = statusOf(state.table, seat);
  if (!removeOne(traitors, traitor)) throw new Error(`${seat} does not hold the traitor card ${traitor}`);
  status.traitorCount = traitors.length;
  status.traitorsLost++;
  const wasShown = removeOne(status.shownTraitors, traitor);
  for (const other of state.table.order) {
    const seen = secretsOf(state, other).seenTraitors[seat];
    if (seen && wasShown) removeOne(seen, traitor);
    else if (seen) seen.length = 0;
  }
}

export function showTraitors(
  state: GameState,
  seat: FactionId,
  traitors: readonly TraitorId[],
  witnesses: Witnesses,
): void {
  const status = statusOf(state.table, seat);
  if (witnesses === 'all') {
    status.shownTraitors = union(status.shownTraitors, traitors);
    return;
  }
  for (const witness of witnesses) {
    const { seenTraitors } = secretsOf(state, witness);
    if (witness !== seat) seenTraitors[seat] = union(seenTraitors[seat] ?? [], traitors);
  }
}
