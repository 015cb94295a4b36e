/** Custody of the Nexus cards (NEXUS-1 to NEXUS-3). A card's id is that of the faction it names. */
import { z } from 'zod';
import {
  addFact,
  allyOf,
  bySeat,
  checkCustody,
  count,
  defineModule,
  FACTION_IDS,
  factionId,
  factionName,
  idsOf,
  isSeated,
  must,
  pick,
  pieces,
  removeOne,
  seated,
  secretsIn,
  setup,
  shape,
  shuffle,
  shuffleWith,
  withModule,
  without,
  withoutCards,
  words,
  type FactionId,
  type Play,
  type Secrets,
  type Slice,
  type Table,
} from '../../authoring.js';

export const withNexusCards = withModule('nexus-cards');
export const nexusDeck = defineModule('nexus-deck', withNexusCards);

export type NexusCard = FactionId;
export type NexusMode = 'betrayal' | 'cunning' | 'secret-ally';

/** `discard` is face up, oldest first. `draws` counts a faction's draws: what it said of its card holds until the next. */
export const nexusCards = nexusDeck.slice(
  'nexus-cards',
  shape({ holders: z.array(seated), discard: z.array(factionId), draws: bySeat(count) }),
  () => ({ holders: [], discard: [], draws: {} }),
);

const held: Slice<NexusCard | null> = nexusDeck.secretSlice(
  'nexus-card',
  null,
  factionId.nullable(),
  () => null,
  ({ world, random }, seat) => (holdsNexusCard(world.table, seat) ? pick(random, notInHandsOrPile(world)) : null),
);

/** The top card is the last. */
const deck = nexusDeck.hiddenSlice(
  'nexus-deck',
  z.array(factionId),
  () => [...FACTION_IDS],
  ({ world, random }) => shuffle(random, notInHandsOrPile(world)),
);

/** Nobody, where the module is off. */
export const nexusHolders = (table: Table): readonly FactionId[] => nexusCards.find(table)?.holders ?? [];
export const holdsNexusCard = (table: Table, seat: FactionId): boolean => nexusHolders(table).includes(seat);
/** The card behind this shield, if any. */
export const nexusCardOf = (secrets: Secrets): NexusCard | null => held.find(secrets) ?? null;

/** NEXUS-8. */
export function nexusModeOf(table: Table, holder: FactionId, card: NexusCard): NexusMode {
  return card === holder ? 'cunning' : isSeated(table, card) ? 'betrayal' : 'secret-ally';
}

const cardsInHands = (game: Play): NexusCard[] =>
  game.table.order.flatMap((seat) => nexusCardOf(game.secrets(seat)) ?? []);

function notInHandsOrPile(game: Play): NexusCard[] {
  return without(FACTION_IDS, [...nexusCards.of(game.table).discard, ...cardsInHands(game)]);
}

nexusDeck.on(setup, 'NEXUS-1', ({ hidden }) => {
  shuffleWith(hidden, 'nexus', deck.of(hidden));
});

function give(game: Play, seat: FactionId, card: NexusCard): void {
  const { holders, draws } = nexusCards.of(game.table);
  held.set(game.secrets(seat), card);
  holders.push(seat);
  draws[seat] = (draws[seat] ?? 0) + 1;
}

const reshuffled = nexusDeck.event<object>(
  'nexus-deck-reshuffled',
  'NEXUS-3',
  () => 'The discarded Nexus cards were shuffled into a new deck.',
);
const drew = nexusDeck.event<{ seat: FactionId }>(
  'nexus-card-drawn',
  'NEXUS-5',
  ({ seat }) => `${factionName(seat)} drew a Nexus card.`,
);
const received = nexusDeck.event<{ seat: FactionId; card: NexusCard }>(
  'nexus-card-received',
  'NEXUS-5',
  ({ card }) => `It is the ${factionName(card)} card.`,
);

/** The faction must hold none. */
export function drawNexusCard(game: Play, seat: FactionId): void {
  const { table, hidden } = game;
  if (deck.of(hidden).length === 0) {
    deck.set(hidden, shuffleWith(hidden, 'nexus', nexusCards.of(table).discard.splice(0)));
    reshuffled(game, {});
  }
  const card = must(deck.of(hidden).pop(), 'a Nexus card to draw');
  give(game, seat, card);
  drew(game, { seat });
  received(game, { seat, card }, [seat]);
}

/** Puts the faction's card on the discard pile. The caller announces it. */
export function layDownNexusCard(game: Play, seat: FactionId): NexusCard {
  const card = must(nexusCardOf(game.secrets(seat)), 'a Nexus card in hand');
  const { holders, discard } = nexusCards.of(game.table);
  held.set(game.secrets(seat), null);
  removeOne(holders, seat);
  discard.push(card);
  return card;
}

nexusDeck.adjust(withoutCards, 'CARD-27', (secrets) => {
  const emptied = { ...secrets, slices: { ...secrets.slices } };
  held.set(emptied, null);
  return emptied;
});

addFact(nexusDeck, {
  id: 'holds-nexus-card',
  askable: ({ table }, seat) => holdsNexusCard(table, seat),
  blanks: { faction: () => FACTION_IDS },
  words: ({ faction }, truth) => `${truth ? 'holds' : 'does not hold'} the ${factionName(faction)} Nexus card`,
  isTrue: (game, seat, { faction }) => nexusCardOf(game.secrets(seat)) === faction,
  basis: ({ table }, seat) => `${holdsNexusCard(table, seat)} ${nexusCards.of(table).draws[seat] ?? 0}`,
  arrange({ world, view, random }, seat, { faction }, truth) {
    const own = nexusCardOf(world.secrets(seat));
    const unseen = without(FACTION_IDS, nexusCards.of(world.table).discard);
    const fitting = unseen.filter((card) => (card === faction) === truth && card !== nexusCardOf(view.secrets));
    if (!own || fitting.length === 0) return;
    const wanted = pick(random, fitting);
    const other = nexusHolders(world.table).find((each) => nexusCardOf(world.secrets(each)) === wanted);
    if (other) held.set(world.secrets(other), own);
    else deck.of(world.hidden)[deck.of(world.hidden).indexOf(wanted)] = own;
    held.set(world.secrets(seat), wanted);
  },
});

/** `deck` is its top cards, topmost first. */
nexusDeck.staging(
  'nexusCards',
  shape({ held: bySeat(factionId), deck: z.array(factionId), discard: z.array(factionId) }).partial(),
  (game, staged) => {
    const { held: hands = {}, deck: top = [], discard = [] } = staged ?? {};
    const rest = without(deck.of(game.hidden), [...Object.values(hands), ...top, ...discard]);
    deck.set(game.hidden, [...rest, ...top.toReversed()]);
    nexusCards.of(game.table).discard.push(...discard);
    for (const seat of idsOf(hands)) give(game, seat, must(hands[seat], 'a Nexus card'));
  },
);

nexusDeck.invariant((game, report) => {
  const { table, hidden } = game;
  const { holders, discard } = nexusCards.of(table);
  const path = 'table.slices.nexus-cards';
  const holding = table.order.filter((seat) => nexusCardOf(game.secrets(seat)) !== null);
  checkCustody(path, FACTION_IDS, [...deck.of(hidden), ...discard, ...cardsInHands(game)], report);
  checkCustody(`${path}.holders`, holding, holders, report);
  if (holders.some((seat) => allyOf(table, seat) !== null)) report(`${path}.holders`, 'a holder has an ally');
});

nexusDeck.contribute(pieces, (view) =>
  nexusCards.of(view.table).holders.map((holder) => {
    const secrets = secretsIn(view, holder);
    const id = secrets && nexusCardOf(secrets);
    if (!id) return { family: 'nexus', id: null, holder };
    const state = nexusModeOf(view.table, holder, id);
    return { family: 'nexus', id, holder, inSupply: true, state, note: words(state) };
  }),
);
