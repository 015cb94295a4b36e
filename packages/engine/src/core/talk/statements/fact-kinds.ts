/** The statements of CARD-20 that every game has. */
import { CARD_CLASSES, cardsInPlay, hasClass, type CardClass, type CardId } from '../../../data/cards.js';
import type { FactionId } from '../../../data/factions.js';
import { LEADERS, traitorsInPlay, type TraitorId } from '../../../data/leaders.js';
import { cardName, factionName, leaderName, words } from '../../../data/names.js';
import { spiceCardInfo, spiceDeck } from '../../../data/spice-cards.js';
import { below, defineModule, shuffle, type TableView } from '../../../kernel/index.js';
import { showCards } from '../../../state/hands.js';
import { distinct } from '../../../state/lists.js';
import { narrowSpice } from '../../../state/spice.js';
import { statusOf } from '../../../state/table.js';
import { showTraitors } from '../../../state/traitors.js';
import { hasPeeked, knownCard, peekedCard, peeksEnded, type Peek } from '../../peeks.js';
import { dealSpice } from '../world-dealer.js';
import { arrangeCards, arrangeHand, arrangeTraitors } from './arranging.js';
import { addFact, type Blank, type Blanks, type FactKind } from './catalogue.js';

export const factKinds = defineModule('fact-kinds');

export const MOST_SPICE_NAMED = 100;
const MOST_CARDS = 9;
export const MOST_STRENGTH = 7;

export const differentCards = ({ table }: TableView): CardId[] => distinct(cardsInPlay(table.config));

export function classWords(cardClass: CardClass): string {
  return `${words(cardClass).toLowerCase()}${cardClass === 'worthless' || cardClass === 'special' ? ' card' : ''}`;
}

const holds = (truth: boolean): string => (truth ? 'holds' : 'does not hold');

/** A faction has what it had until a card leaves, and lacks what it lacked until one arrives. */
function handBasis({ table }: TableView, seat: FactionId, _: object, truth: boolean): number {
  const { cardsLost, handSize } = statusOf(table, seat);
  return truth ? cardsLost : cardsLost + handSize;
}

addFact(factKinds, {
  id: 'holds-card',
  blanks: { card: differentCards },
  words: ({ card }, truth) => `${holds(truth)} ${cardName(card)}`,
  isTrue: (game, seat, { card }) => game.secrets(seat).hand.includes(card),
  basis: handBasis,
  learn: ({ state }, seat, { card }, truth) => showCards(state, seat, truth ? [card] : [], 'all'),
  arrange: (sampling, seat, { card }, truth) => arrangeHand(sampling, seat, (each) => each === card, truth),
});

addFact(factKinds, {
  id: 'holds-class',
  blanks: { class: () => CARD_CLASSES, amount: () => ({ min: 1, max: MOST_CARDS }) },
  words: ({ class: cardClass, amount }, truth) =>
    amount === 1
      ? `${holds(truth)} a ${classWords(cardClass)}`
      : `holds ${truth ? 'at least' : 'fewer than'} ${amount} ${classWords(cardClass)}s`,
  isTrue: (game, seat, said) =>
    game.secrets(seat).hand.filter((card) => hasClass(card, said.class)).length >= said.amount,
  basis: handBasis,
  arrange: (sampling, seat, said, truth) => arrangeHand(sampling, seat, (card) => hasClass(card, said.class), truth),
});

addFact(factKinds, {
  id: 'spice-at-least',
  blanks: { amount: () => ({ min: 1, max: MOST_SPICE_NAMED }) },
  words: ({ amount }, truth) => `has ${truth ? 'at least' : 'less than'} ${amount} spice`,
  isTrue: (game, seat, { amount }) => game.secrets(seat).spice >= amount,
  basis: ({ table }, seat) => {
    const { spiceAtLeast, spiceAtMost } = statusOf(table, seat);
    // A secret payment can leave the bounds as they were, so the answer is trusted for one phase only.
    return `${spiceAtLeast} ${spiceAtMost} ${table.turn} ${table.phase}`;
  },
  learn: ({ table }, seat, { amount }, truth) =>
    narrowSpice(table, seat, truth ? { least: amount } : { most: amount - 1 }),
  arrange: (sampling, seat, { amount }, truth) =>
    dealSpice(sampling, seat, truth ? { least: amount } : { most: amount - 1 }),
});

/** The parts of "you hold a traitor card that…". */
function ofTraitors<B extends Blank>(
  matches: (traitor: TraitorId, said: Pick<Blanks, B>) => boolean,
): Pick<FactKind<B>, 'isTrue' | 'basis' | 'arrange'> {
  return {
    isTrue: (game, seat, said) => game.secrets(seat).traitors.some((traitor) => matches(traitor, said)),
    basis: ({ table }, seat, _, truth) => {
      const { traitorsLost, traitorCount } = statusOf(table, seat);
      return truth ? traitorsLost : traitorsLost + traitorCount;
    },
    arrange: (sampling, seat, said, truth) =>
      arrangeTraitors(sampling, seat, (traitor) => matches(traitor, said), truth),
  };
}

const isLeaderOf = (traitor: TraitorId, faction: FactionId, strength = 0): boolean =>
  traitor !== 'cheap-hero-traitor' && LEADERS[traitor].faction === faction && LEADERS[traitor].strength >= strength;

addFact(factKinds, {
  id: 'holds-traitor',
  blanks: { leader: ({ table }) => traitorsInPlay(table.config) },
  words: ({ leader }, truth) => `${holds(truth)} the traitor card of ${leaderName(leader)}`,
  ...ofTraitors<'leader'>((traitor, { leader }) => traitor === leader),
  // Everyone knows of the card, but it is not face up.
  learn: ({ state, table }, seat, { leader }, truth) =>
    truth ? showTraitors(state, seat, [leader as TraitorId], table.order) : undefined,
});

addFact(factKinds, {
  id: 'holds-traitor-of',
  blanks: { faction: ({ table }) => table.order },
  words: ({ faction }, truth) => `${holds(truth)} a traitor among the leaders of ${factionName(faction)}`,
  ...ofTraitors<'faction'>((traitor, { faction }) => isLeaderOf(traitor, faction)),
});

addFact(factKinds, {
  id: 'traitor-strength-at-least',
  blanks: { faction: ({ table }) => table.order, amount: () => ({ min: 1, max: MOST_STRENGTH }) },
  words: ({ faction, amount }, truth) =>
    `${holds(truth)} a traitor of strength ${amount} or more among the leaders of ${factionName(faction)}`,
  ...ofTraitors<'faction' | 'amount'>((traitor, { faction, amount }) => isLeaderOf(traitor, faction, amount)),
});

interface OfPeek {
  askable(reader: TableView, seat: FactionId): boolean;
  basis(reader: TableView): number;
}

function ofPeek(what: Peek): OfPeek {
  return { askable: (reader, seat) => hasPeeked(reader, seat, what), basis: ({ table }) => peeksEnded.of(table)[what] };
}

const STORM_CARDS = 6;

addFact(factKinds, {
  id: 'storm-card-at-least',
  ...ofPeek('storm'),
  blanks: { amount: () => ({ min: 1, max: STORM_CARDS }) },
  words: ({ amount }, truth) => `saw a storm card of ${truth ? 'at least' : 'less than'} ${amount}`,
  isTrue: ({ hidden }, _, { amount }) => (hidden.stormCard ?? 0) >= amount,
  arrange: ({ world, view, random }) => {
    world.hidden.stormCard = knownCard(view, 'storm') ?? 1 + below(random, STORM_CARDS);
  },
});

addFact(factKinds, {
  id: 'next-spice-card-is',
  ...ofPeek('spice'),
  blanks: { spiceCard: ({ table }) => distinct(spiceDeck(table.config)) },
  words: ({ spiceCard }, truth) =>
    `saw that the next spice card is ${truth ? '' : 'not '}${spiceCardInfo(spiceCard).name}`,
  isTrue: ({ hidden }, _, { spiceCard }) => hidden.spice.at(-1) === spiceCard,
  arrange: ({ world, view, random }, _, { spiceCard }, truth) => {
    if (knownCard(view, 'spice')) return;
    const deck = shuffle(random, world.hidden.spice);
    const index = deck.findIndex((card) => (card === spiceCard) === truth);
    if (index >= 0) deck.push(...deck.splice(index, 1));
  },
});

const isClass = (kind: string): kind is CardClass => CARD_CLASSES.some((each) => each === kind);
const isOfKind = (card: CardId, kind: string): boolean => (isClass(kind) ? hasClass(card, kind) : card === kind);

addFact(factKinds, {
  id: 'auction-card-is',
  ...ofPeek('lot'),
  blanks: { kind: (view) => [...CARD_CLASSES, ...differentCards(view)] },
  words: ({ kind }, truth) =>
    `saw that the card for auction is ${truth ? '' : 'not '}${isClass(kind) ? `a ${classWords(kind)}` : cardName(kind as CardId)}`,
  isTrue: (game, _, { kind }) => {
    const card = peekedCard(game, 'lot') as CardId | null;
    return card !== null && isOfKind(card, kind);
  },
  arrange: (sampling, _, { kind }, truth) => {
    const { world, view, guessed } = sampling;
    const { auction } = view.table;
    if (!auction || auction.shown || knownCard(view, 'lot')) return;
    if (auction.seller) return arrangeHand(sampling, auction.seller, (card) => isOfKind(card, kind), truth);
    if (!world.hidden.lot) return;
    const lot = [world.hidden.lot];
    const withLot = { ...guessed, cards: [...guessed.cards, { pile: lot, count: 1 }] };
    arrangeCards({ ...sampling, guessed: withLot }, lot, (card) => isOfKind(card, kind), truth);
    world.hidden.lot = lot[0] ?? null;
  },
});
