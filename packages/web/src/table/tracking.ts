import type { FactionId, View } from '@arrakis/engine';
import { cardsInPlay, statusOf, without, type CardId, type TraitorId } from '@arrakis/engine/internal';
import { behindShield } from './facts';
import { cacheOf } from './pieces';

/** The cards this view is certain that a faction holds. */
export function knownHand(view: View, faction: FactionId): CardId[] {
  const { knownCards } = statusOf(view.table, faction);
  const seen = view.secrets?.seenCards[faction] ?? [];
  // A card seen both in public and in private may be the same copy.
  return behindShield(view, faction).hand ?? [...knownCards, ...without(seen, knownCards)];
}

export function knownTraitors(view: View, faction: FactionId): TraitorId[] {
  const seen = view.secrets?.seenTraitors[faction] ?? [];
  return (
    behindShield(view, faction).traitors ?? [...new Set([...statusOf(view.table, faction).shownTraitors, ...seen])]
  );
}

/** The cards this view cannot place: they are in the deck, the auction row or other hands. */
export function unseenCards(view: View): CardId[] {
  const { config, order, discarded, removedCards, auction } = view.table;
  const lot = auction?.shown ?? view.secrets?.peeks.lot;
  const placed = [
    ...order.flatMap((faction) => knownHand(view, faction)),
    ...discarded,
    ...removedCards,
    ...cacheOf(view),
    ...(lot ? [lot] : []),
  ];
  return [...without(cardsInPlay(config), placed)];
}

export function tally<Id>(ids: readonly Id[]): [Id, number][] {
  return [...new Set(ids)].map((id) => [id, ids.filter((each) => each === id).length]);
}
