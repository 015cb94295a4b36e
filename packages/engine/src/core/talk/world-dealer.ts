/** Deals the pieces that every game has into a sampled world: hands, traitors, decks and spice. */
import type { FactionId } from '../../data/factions.js';
import { spiceDeck } from '../../data/spice-cards.js';
import { below, defineModule, shuffle, type Sampling } from '../../kernel/index.js';
import type { Guessed } from '../../kernel/slices.js';
import { removeOne, sum, union, without } from '../../state/lists.js';
import type { Bounds } from '../../state/spice.js';
import { allyOf, othersOf, statusOf } from '../../state/table.js';
import { allowanceFrom } from '../economy/allowance.js';
import { hasPeeked, knownCard, PEEKS, peekedCard } from '../peeks.js';
import { claimCards, claimTraitors, placeGuesses } from '../sampling.js';

export const worldDealer = defineModule('world-dealer');

worldDealer.sampler('known', (sampling) => {
  const { world, view, cards } = sampling;
  for (const seat of othersOf(world.table, view.seat)) {
    const { knownCards, shownTraitors } = statusOf(world.table, seat);
    const shown = view.shared.shown[seat];
    claimCards(sampling, seat, shown?.hand ?? union(knownCards, view.secrets.seenCards[seat] ?? []));
    claimTraitors(sampling, seat, shown?.traitors ?? union(shownTraitors, view.secrets.seenTraitors[seat] ?? []));
  }
  const lot = world.table.auction?.shown ?? knownCard(view, 'lot');
  if (world.table.auction?.inPlace && lot && removeOne(cards, lot)) world.hidden.lot = lot;
  world.hidden.stormCard = knownCard(view, 'storm');
});

/** Newest first, since a card secretly taken back out (RCARD-34) is likelier an old one. Takes no more than the pile has. */
worldDealer.sampler('unknown', ({ world: { table, hidden }, cards }) => {
  for (const card of table.discarded.toReversed()) {
    if (hidden.discard.length < table.piles.discard && removeOne(cards, card)) hidden.discard.unshift(card);
  }
});

function fill<T>(pile: T[], size: number, from: T[], guessed: Guessed<T>[]): void {
  placeGuesses(guessed, pile, from.splice(Math.max(0, from.length - (size - pile.length))));
}

/** All that another faction's spice could be, for all the seat knows. */
function purseBounds({ world, view, leastSpice }: Sampling, seat: FactionId): Bounds {
  const exactly = (spice: number): Bounds => ({ least: spice, most: spice });
  const held = sum(world.secrets(seat).holds, (hold) => hold.spice);
  const shown = view.shared.shown[seat]?.spice;
  if (shown !== undefined) return exactly(Math.max(shown, held));
  const isAlly = allyOf(world.table, view.seat) === seat;
  const { allyFunds } = view.shared;
  if (isAlly && allyFunds < allowanceFrom(view, seat)) return exactly(held + allyFunds);
  const { spiceAtLeast, spiceAtMost } = statusOf(world.table, seat);
  const seen = view.secrets.seenSpice[seat];
  const free = Math.max(leastSpice[seat] ?? 0, isAlly ? allyFunds : 0);
  const least = Math.max(spiceAtLeast, seen?.least ?? 0, held + free);
  return { least, most: Math.max(least, Math.min(spiceAtMost, seen?.most ?? Infinity)) };
}

/** How far above its known least a purse is guessed to be, where the known most is of no help. */
const SPICE_SPREAD = 12;

/** Guesses another faction's spice within these bounds. If the seat knows better, the purse is left alone. */
export function dealSpice(sampling: Sampling, seat: FactionId, wanted: Partial<Bounds> = {}): void {
  const known = purseBounds(sampling, seat);
  const least = Math.max(known.least, wanted.least ?? 0);
  const most = Math.min(known.most, wanted.most ?? Infinity, least + SPICE_SPREAD);
  if (least <= most) sampling.world.secrets(seat).spice = least + below(sampling.random, most - least + 1);
}

function dealSpiceDeck(sampling: Sampling): void {
  const { table, hidden } = sampling.world;
  const top = knownCard(sampling.view, 'spice');
  const seen = table.spiceAside.concat(table.spiceRemoved, ...table.spiceDiscards.map((pile) => pile.cards));
  if (top) seen.push(top);
  hidden.spice = shuffle(sampling.random, without(spiceDeck(table.config), seen));
  if (top) hidden.spice.push(top);
}

worldDealer.sampler('deal', (sampling) => {
  const { world, view, cards, traitors, guessed } = sampling;
  const { table, hidden } = world;
  // The seat knows that the traitor cards it returned were dealt to nobody else, so they are dealt last.
  for (const returned of view.secrets.returnedTraitors) if (removeOne(traitors, returned)) traitors.unshift(returned);
  for (const seat of othersOf(table, view.seat)) {
    const secrets = world.secrets(seat);
    fill(secrets.hand, statusOf(table, seat).handSize, cards, guessed.cards);
    fill(secrets.traitors, statusOf(table, seat).traitorCount, traitors, guessed.traitors);
    dealSpice(sampling, seat);
  }
  if (table.auction?.inPlace) hidden.lot ??= cards.pop() ?? null;
  fill(hidden.discard, table.piles.discard, cards, guessed.cards);
  fill(hidden.row, table.piles.row, cards, guessed.cards);
  fill(hidden.treachery, table.piles.treachery, cards, guessed.cards);
  fill(hidden.traitors, table.piles.traitors, shuffle(sampling.random, traitors), guessed.traitors);
  dealSpiceDeck(sampling);
});

worldDealer.sampler('answers', ({ world, view }) => {
  for (const seat of othersOf(world.table, view.seat)) {
    for (const what of PEEKS) {
      if (hasPeeked(world, seat, what)) Object.assign(world.secrets(seat).peeks, { [what]: peekedCard(world, what) });
    }
  }
});
