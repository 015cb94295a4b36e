/** What the other hands and traitor cards are likely to be, from counting what this seat has seen. */
import type { FactionId, SeatView } from '@arrakis/engine';
import {
  allyOf,
  LEADERS,
  othersOf,
  removeOne,
  statusOf,
  traitorsInPlay,
  treacheryDeck,
  type CardId,
  type PlanLeader,
  type Random,
  type TraitorId,
} from '@arrakis/engine/internal';
import { knownHand } from '../knowledge/cards.js';
import { betrayalOf } from '../knowledge/duel.js';

/** The cards that could be anywhere: in the deck, up for auction or unseen in a hand. */
export function unseenCards(view: SeatView): readonly CardId[] {
  return view.memo('unseen-cards', () => {
    const { table, seat, secrets } = view;
    const cards = treacheryDeck(table.config);
    const known = othersOf(table, seat).map((other) => knownHand(view, other));
    for (const seen of [secrets.hand, table.discarded, table.removedCards, ...known])
      for (const card of seen) removeOne(cards, card);
    return cards;
  });
}

/** The chance that a hand has a card that passes the test. */
export function chanceOfHolding(view: SeatView, seat: FactionId, test: (card: CardId) => boolean): number {
  const known = knownHand(view, seat);
  if (known.some(test)) return 1;
  const unseen = unseenCards(view);
  let others = 0;
  for (const card of unseen) if (!test(card)) others++;
  let lacks = 1;
  const draws = Math.min(unseen.length, statusOf(view.table, seat).handSize - known.length);
  for (let drawn = 0; drawn < draws; drawn++) lacks *= Math.max(0, others - drawn) / (unseen.length - drawn);
  return 1 - lacks;
}

/** One hand that a seat may have. `pool` is a copy of the unseen cards, and is left in another order. */
export function dealHand(known: readonly CardId[], unknown: number, pool: CardId[], random: Random): CardId[] {
  const hand = [...known];
  for (let drawn = 0; drawn < Math.min(unknown, pool.length); drawn++) {
    const index = drawn + Math.floor(random() * (pool.length - drawn));
    const card = pool[index] as CardId;
    pool[index] = pool[drawn] as CardId;
    pool[drawn] = card;
    hand.push(card);
  }
  return hand;
}

/** A faction that keeps one card of four keeps a strong enemy leader. */
function keenness(holder: FactionId, traitor: TraitorId): number {
  if (holder === 'harkonnen') return 1;
  if (traitor === 'cheap-hero-traitor') return 4;
  const { faction, strength } = LEADERS[traitor];
  return faction === holder ? 0.3 : strength * strength + 1;
}

function chanceOfTraitor(view: SeatView, holder: FactionId, leader: TraitorId): number {
  const { table, secrets } = view;
  const { traitorCount, shownTraitors } = statusOf(table, holder);
  const hidden = holder === 'tleilaxu' ? 0 : traitorCount - shownTraitors.length;
  if (hidden <= 0) return 0;
  const total = view.memo(`traitor-pool ${holder}`, () =>
    traitorsInPlay(table.config)
      .filter((id) => !secrets.traitors.includes(id) && !secrets.returnedTraitors.includes(id))
      .reduce((sum, id) => sum + keenness(holder, id), 0),
  );
  return Math.min(0.9, (hidden * keenness(holder, leader)) / total);
}

/** The chance that this leader would be called as a traitor in a battle with `foe`. */
export function betrayalChance(view: SeatView, leader: PlanLeader, foe: FactionId): number {
  const known = betrayalOf(view, leader, foe);
  if (known !== null || leader === null || leader === 'cheap-hero') return known ?? 0;
  const helped = allyOf(view.table, foe) === 'harkonnen' ? chanceOfTraitor(view, 'harkonnen', leader) : 0;
  return Math.min(0.95, chanceOfTraitor(view, foe, leader) + helped);
}
