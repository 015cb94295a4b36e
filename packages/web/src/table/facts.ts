// What a view says about the game, in the shapes that the screen wants. No rule is decided here.
import {
  LEADERS,
  leadersOf,
  locationInfo,
  type FactionId,
  type LeaderState,
  type Shown,
  type Tokens,
  type View,
} from '@arrakis/engine';

export const territoryOf = (location: string): string => locationInfo(location).territory;

export const tokenCount = ({ regular, elite }: Tokens): number => regular + elite;

/** As much of a faction's secrets as this view may see. */
export function behindShield(view: View, faction: FactionId): Shown {
  return (
    (view.seat === faction ? view.secrets : null) ?? view.shared.opened?.[faction] ?? view.shared.shown[faction] ?? {}
  );
}

/** Every leader, or one faction's, the strongest first. */
export const leadersIn = (view: View, faction?: FactionId): LeaderState[] =>
  leadersOf(view, faction).sort((a, b) => LEADERS[b.id].strength - LEADERS[a.id].strength);
