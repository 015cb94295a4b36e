/** Deals the pieces that every game has into a sampled world: hands, traitors, decks and spice. */
import type { FactionId } from '../data/factions.js';
import { spiceDeck } from '../data/spice-cards.js';
import { below, defineModule, shuffle, type Sampling } from '../kernel/index.js';
import { removeOne, sum, union, without } from '../state/lists.js';
import { allyOf, othersOf, statusOf } from '../state/table.js';
import { allowanceFrom } from './allowance.js';
import { hasPeeked, PEEKS, peekedCard } from './peeks.js';
import { claimCards, claimTraitors } from './sampling.js';

const m = defineModule('world-dealer');
export { m as worldDealer };

/** What the seat knows of a face-down card, from its own look or its ally's. */
function known<What extends (typeof PEEKS)[number]>(
  { view }: Sampling,
  what: What,
): (typeof view.secrets.peeks)[What] | null {
  return (
    view.secrets.peeks[what] ?? Object.values(view.shared.shown).find((shown) => shown.peeks)?.peeks?.[what] ?? null
  );
}

m.sampler('known', (sampling) => {
  const { world, view, cards } = sampling;
  for (const seat of othersOf(world.table, view.seat)) {
    const { knownCards, shownTraitors } = statusOf(world.table, seat);
    const shown = view.shared.shown[seat];
    claimCards(sampling, seat, shown?.hand ?? union(knownCards, view.secrets.seenCards[seat] ?? []));
    claimTraitors(sampling, seat, shown?.traitors ?? union(shownTraitors, view.secrets.seenTraitors[seat] ?? []));
  }
  const lot = world.table.auction?.shown ?? known(sampling, 'lot');
  if (world.table.auction?.inPlace && lot && removeOne(cards, lot)) world.hidden.lot = lot;
  world.hidden.stormCard = known(sampling, 'storm');
});

/** Newest first, since a card secretly taken back out (RCARD-34) is likelier an old one. Takes no more than the pile has. */
m.sampler('unknown', ({ world: { table, hidden }, cards }) => {
  for (const card of table.discarded.toReversed()) {
    if (hidden.discard.length < table.piles.discard && removeOne(cards, card)) hidden.discard.unshift(card);
  }
});

function fill<T>(pile: T[], size: number, from: T[]): void {
  pile.unshift(...from.splice(Math.max(0, from.length - (size - pile.length))));
}

/** How far above its known least a purse is guessed to be, where the known most is of no help. */
const SPICE_SPREAD = 12;

function dealSpice({ world, view, random, leastSpice }: Sampling, seat: FactionId): number {
  const held = sum(world.secrets(seat).holds, (hold) => hold.spice);
  const shown = view.shared.shown[seat]?.spice;
  if (shown !== undefined) return Math.max(shown, held);
  const isAlly = allyOf(world.table, view.seat) === seat;
  const { allyFunds } = view.shared;
  if (isAlly && allyFunds < allowanceFrom(view, seat)) return held + allyFunds;
  const { spiceAtLeast, spiceAtMost } = statusOf(world.table, seat);
  const least = Math.max(spiceAtLeast, held + Math.max(leastSpice[seat] ?? 0, isAlly ? allyFunds : 0));
  return least + below(random, Math.max(0, Math.min(spiceAtMost - least, SPICE_SPREAD)) + 1);
}

function dealSpiceDeck(sampling: Sampling): void {
  const { table, hidden } = sampling.world;
  const top = known(sampling, 'spice');
  const seen = [...table.spiceAside, ...table.spiceRemoved, ...table.spiceDiscards.flatMap((pile) => pile.cards)];
  hidden.spice = shuffle(sampling.random, without(spiceDeck(table.config), top ? [...seen, top] : seen));
  if (top) hidden.spice.push(top);
}

m.sampler('deal', (sampling) => {
  const { world, view, cards, traitors } = sampling;
  const { table, hidden } = world;
  // The seat knows that the traitor cards it returned were dealt to nobody else, so they are dealt last.
  traitors.sort(
    (a, b) => Number(view.secrets.returnedTraitors.includes(b)) - Number(view.secrets.returnedTraitors.includes(a)),
  );
  for (const seat of othersOf(table, view.seat)) {
    const secrets = world.secrets(seat);
    fill(secrets.hand, statusOf(table, seat).handSize, cards);
    fill(secrets.traitors, statusOf(table, seat).traitorCount, traitors);
    secrets.spice = dealSpice(sampling, seat);
  }
  if (table.auction?.inPlace) hidden.lot ??= cards.pop() ?? null;
  fill(hidden.discard, table.piles.discard, cards);
  fill(hidden.row, table.piles.row, cards);
  fill(hidden.treachery, table.piles.treachery, cards);
  fill(hidden.traitors, table.piles.traitors, shuffle(sampling.random, traitors));
  dealSpiceDeck(sampling);
});

m.sampler('answers', ({ world, view }) => {
  for (const seat of othersOf(world.table, view.seat)) {
    for (const what of PEEKS) {
      if (hasPeeked(world, seat, what)) Object.assign(world.secrets(seat).peeks, { [what]: peekedCard(world, what) });
    }
  }
});
