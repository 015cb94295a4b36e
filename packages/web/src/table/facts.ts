// What a view says about the game, in the shapes that the screen wants. No rule is decided here.
import type { FactionId, SeatView, View } from '@arrakis/engine';
import {
  attach,
  emptySecrets,
  LEADERS,
  statusOfLeader,
  type LeaderId,
  type LeaderStatus,
  type Secrets,
  type Shown,
} from '@arrakis/engine/internal';

const readers = new WeakMap<View, SeatView>();

/** The view wired up for the engine's queries. A spectator reads as someone with nothing behind the shield. */
export function readerOf(view: View): SeatView {
  const reader = readers.get(view) ?? attach(view.secrets ? view : { ...view, secrets: emptySecrets() });
  readers.set(view, reader);
  return reader;
}

/** All of a faction's secrets, if this view is its own or they have been opened. */
export function secretsIn(view: View, faction: FactionId): Secrets | undefined {
  return (view.seat === faction ? view.secrets : null) ?? view.shared.opened?.[faction];
}

/** As much of a faction's secrets as this view may see. */
export function behindShield(view: View, faction: FactionId): Shown {
  return secretsIn(view, faction) ?? view.shared.shown[faction] ?? {};
}

export interface LeaderEntry extends LeaderStatus {
  id: LeaderId;
}

export function leadersIn(view: View): LeaderEntry[] {
  const entries = (Object.keys(view.table.leaders) as LeaderId[]).map((id) => ({
    id,
    ...statusOfLeader(readerOf(view), id),
  }));
  return entries.sort((a, b) => LEADERS[b.id].strength - LEADERS[a.id].strength);
}

export const leadersOf = (view: View, faction: FactionId): LeaderEntry[] =>
  leadersIn(view).filter(({ holder }) => holder === faction);
