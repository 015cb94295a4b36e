/** What the other hands and traitor cards are likely to be, from counting what this seat has seen. */
import {
  CARDS,
  componentsOf,
  knownTraitors,
  LEADERS,
  statusOf,
  unseenCards,
  type Attack,
  type CardId,
  type FactionId,
  type Lineup,
  type PlanLeader,
  type Random,
  type SeatView,
  type TraitorId,
} from '@arrakis/engine';
import { accusersOf, betrayalOf } from '../knowledge/duel.js';
import { distinct, sum } from '../knowledge/lists.js';
import { perFaction } from '../knowledge/memo.js';

/** The cards that could be anywhere: in the deck, up for auction or unseen in a hand. */
export const cardPool = (view: SeatView): readonly CardId[] => view.memo('card-pool', () => unseenCards(view));

/** For each sort of weapon and defense: a count of such cards, or the chance that a hand has one. */
export type Arsenal = Record<'weapon' | 'knife' | 'poison' | 'defense' | 'shield' | 'snooper', number>;

const noArms = (): Arsenal => ({ weapon: 0, knife: 0, poison: 0, defense: 0, shield: 0, snooper: 0 });
const NO_ARMS = noArms();

function arsenalOfCard(card: CardId): Arsenal {
  const { kind, attacks, stops } = CARDS[card];
  const strikes = (attack: Attack): number => Number(kind === 'weapon' && attacks?.includes(attack));
  const guards = (attack: Attack): number => Number(kind === 'defense' && stops?.includes(attack));
  return {
    weapon: Number(kind === 'weapon'),
    knife: strikes('projectile'),
    poison: strikes('poison'),
    defense: Number(kind === 'defense'),
    shield: guards('projectile'),
    snooper: guards('poison'),
  };
}

const ARSENALS = new Map((Object.keys(CARDS) as CardId[]).map((card) => [card, arsenalOfCard(card)]));

export function countArms(cards: readonly CardId[]): Arsenal {
  const counts = noArms();
  for (const card of cards) {
    const { weapon, knife, poison, defense, shield, snooper } = ARSENALS.get(card) ?? NO_ARMS;
    counts.weapon += weapon;
    counts.knife += knife;
    counts.poison += poison;
    counts.defense += defense;
    counts.shield += shield;
    counts.snooper += snooper;
  }
  return counts;
}

/** The chance of each sort in a hand of these cards and `unknown` more from the unseen ones. */
export function arsenalOf(view: SeatView, known: readonly CardId[], unknown: number): Arsenal {
  const held = countArms(known);
  const size = unknown > 0 ? cardPool(view).length : 0;
  const unseen = unknown > 0 ? view.memo('unseen-arms', () => countArms(cardPool(view))) : NO_ARMS;
  const chance = (inHand: number, inPool: number): number => {
    let lacks = Number(inHand === 0);
    for (let drawn = 0; drawn < Math.min(unknown, size); drawn++)
      lacks *= Math.max(0, size - inPool - drawn) / (size - drawn);
    return 1 - lacks;
  };
  return {
    weapon: chance(held.weapon, unseen.weapon),
    knife: chance(held.knife, unseen.knife),
    poison: chance(held.poison, unseen.poison),
    defense: chance(held.defense, unseen.defense),
    shield: chance(held.shield, unseen.shield),
    snooper: chance(held.snooper, unseen.snooper),
  };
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

/** By line-up: each faction's keenness for the whole traitor deck. */
const deckTotals = new WeakMap<Lineup, Partial<Record<FactionId, number>>>();

function totalKeenness(lineup: Lineup, holder: FactionId): number {
  const totals = deckTotals.get(lineup) ?? {};
  deckTotals.set(lineup, totals);
  return (totals[holder] ??= sum(componentsOf(lineup).traitorDeck, (id) => keenness(holder, id)));
}

/** Its keenness for all the cards that the seat has not seen. */
const poolOf = perFaction('traitor-pools', ({ table, secrets }, holder) => {
  const seen = distinct([...secrets.traitors, ...secrets.returnedTraitors]);
  return totalKeenness(table.config, holder) - sum(seen, (id) => keenness(holder, id));
});

function chanceOfTraitor(view: SeatView, holder: FactionId, leader: TraitorId): number {
  const hidden = statusOf(view.table, holder).traitorCount - knownTraitors(view, holder).length;
  if (hidden <= 0) return 0;
  return Math.min(0.9, (hidden * keenness(holder, leader)) / poolOf(view, holder));
}

/** The chance that this leader would be called as a traitor in a battle with `foe`. */
export function betrayalChance(
  view: SeatView,
  leader: PlanLeader,
  foe: FactionId,
  accusers: readonly FactionId[] = accusersOf(view, foe),
): number {
  const known = betrayalOf(view, leader, foe);
  if (known !== null || leader === null || leader === 'cheap-hero') return known ?? 0;
  return Math.min(
    0.95,
    sum(accusers, (holder) => chanceOfTraitor(view, holder, leader)),
  );
}
