import { expect, test } from 'vitest';
import { addToHand } from '../state/hands.js';
import { countPiles } from '../state/state.js';
import { allow, bid, bribe, dialStorm } from '../testing/actions.js';
import { play, TestTable } from '../testing/table.js';

/** None of them has a power over an auction. */
const [A, B, C, D] = ['guild', 'fremen', 'bene-gesserit', 'tleilaxu'];
const FULL = ['shield', 'snooper', 'kulon', 'baliset'];
const bidding = (description) =>
  play({ factions: [A, B, C, D], phase: 'bidding', ...description, hands: { [B]: FULL, ...description?.hands } });

/** Whoever is asked first passes, until this faction has bought the card for 1. */
const sellTo = (game, seat) => game.actWhenAsked(seat, bid(1)).untilEvent('lot-sold');

test('BID-1 BID-2 a faction that reaches four cards stops bidding, and one with no spice is still asked', () => {
  const game = bidding({ hands: { [A]: ['lasgun', 'stunner', 'chaumas'] }, spice: { [C]: 0 } });
  sellTo(game, A);
  expect([game.hand(A).length, game.asked]).toEqual([4, [C]]);
  expect(game.prompt(C).actions.filter((type) => type !== 'offer-deal')).toEqual(['pass']);
  expect(game.actions(A)).toEqual(['bribe', 'offer-deal']);
  expect(game.pass(C).act(D, bid(1)).asked).toEqual([C]);
});

test('BID-2 BID-3 BID-6, Example 3.2: three cards are opened by A, C and D, whoever buys', () => {
  const game = bidding();
  expect(game.eventsOf('row-dealt')).toEqual([{ size: 3 }]);
  for (const opener of [A, C, D]) {
    expect(game.asked).toEqual([opener]);
    sellTo(game, D);
  }
  expect([game.hand(D).length, game.table.phase]).toEqual([3, 'movement']);
});

test('BID-3 the row is dealt after the opening window and then keeps its size', () => {
  const question = { type: 'truthtrance', target: A, statement: 'spice-at-least', amount: 1 };
  const start = () => bidding({ hands: { [B]: [...FULL.slice(1), 'truthtrance'] } });
  expect(start().act(B, question).eventsOf('row-dealt')).toEqual([{ size: 4 }]);
  const late = start().until('bidding/bid').act(B, question);
  expect([late.pass(A).asked, late.table.piles.row]).toEqual([[B], 2]);
  const nobody = play({
    factions: [A, B],
    phase: 'bidding',
    hands: { [A]: ['shield', 'shield', 'snooper', 'snooper'], [B]: FULL },
  });
  expect([nobody.table.phase, nobody.table.piles.treachery]).toEqual(['movement', 33 - 8]);
});

/** Five eligible factions, with all but these cards out of the game. */
function shortOfCards(inDeck, discarded) {
  const { state } = play({ factions: [A, B, C, D, 'emperor'], spiceDeck: ['old-gap'] });
  const { table, hidden } = state;
  hidden.discard = hidden.treachery.splice(0, discarded);
  table.discarded = [...hidden.discard];
  table.removedCards = hidden.treachery.splice(inDeck);
  countPiles(state);
  const [deck, pile] = [hidden.treachery.toReversed(), [...hidden.discard]];
  const { hidden: after } = dialStorm(new TestTable(state), 1, 1).state;
  return { deck, pile, row: [after.lot, ...after.row.toReversed()], after };
}

test('BID-4, Example 3.5: an empty deck is remade from the discards, and with none the row is shorter', () => {
  const { deck, pile, row, after } = shortOfCards(2, 9);
  expect([row.length, row.slice(0, 2), after.discard]).toEqual([5, deck, []]);
  expect([...row.slice(2), ...after.treachery].sort()).toEqual(pile.sort());
  expect(shortOfCards(2, 1).row).toHaveLength(3);
});

test('BID-5 the cards come in the order dealt: a window, the look, the bids, the payment, the card, the bonus', () => {
  const game = play({
    factions: ['harkonnen', 'atreides'],
    phase: 'bidding',
    hands: { atreides: ['truthtrance'] },
    treacheryDeck: ['lasgun', 'hajr', 'kulon'],
  }).pass('atreides');
  const from = game.events.length;
  expect(game.prompt('atreides').args).toEqual({ moment: 'lot' });
  game.pass('atreides').act('harkonnen', bid(2)).pass('atreides');
  expect(
    game.events
      .slice(from, from + 6)
      .map(({ type }) => type)
      .join(' '),
  ).toBe('peeked bid bid-passed paid lot-sold card-received');
  expect(game.hand('harkonnen')).toEqual(['lasgun', 'kulon']);
  expect(game.eventsOf('card-received', 'spectator')).toEqual([]);
  expect(game.pass('atreides').state.hidden.lot).toBe('hajr');
});

test('BID-7 BID-8 BID-9 BID-12, Example 3.3: a faction that passed may come back, and only the buyer pays', () => {
  const game = bidding().pass(A);
  game.refusal(C, bid(0), 'out-of-range');
  game.act(C, bid(1)).pass(D);
  for (const amount of [1, 2.5]) game.refusal(A, bid(amount), 'out-of-range');
  game.act(A, bid(2)).pass(C, D);
  expect([A, B, C, D].map((seat) => game.spice(seat))).toEqual([3, 3, 5, 5]);
  expect(game.chronicle('spectator').slice(-5)).toEqual([
    'Guild bid 2.',
    'Bene Gesserit passed.',
    'Tleilaxu passed.',
    'Guild paid 2 spice to the bank.',
    'Guild bought the card for 2.',
  ]);
});

test('BID-9 a lone eligible faction buys with its first bid', () => {
  expect(
    bidding({ factions: [A, B] })
      .act(A, bid(1))
      .hand(A),
  ).toHaveLength(1);
});

test('BID-10 a bid is limited to own spice and the allowance, even of an ally with a full hand', () => {
  const game = bidding({
    alliances: [
      [A, B],
      [C, D],
    ],
  });
  game.refusal(A, bid(6), 'out-of-range');
  game.act(B, allow(2));
  expect(game.choices(A, { type: 'bid' }).max).toBe(7);
  game.act(A, bid(1)).act(C, bid(2)).act(D, bid(3)).act(A, bid(7)).pass(C, D);
  expect([game.spice(A), game.spice(B)]).toEqual([0, 1]);
});

test('BID-11 the spice behind a top bid stays put until it is outbid', () => {
  const start = () =>
    bidding({ alliances: [[A, B]] })
      .act(B, allow(3))
      .act(A, bid(4, { allyPays: 2 }));
  const most = (game) => [A, B].map((seat) => game.choices(seat, { type: 'bribe', to: D }).max);
  expect(most(start())).toEqual([3, 1]);
  expect(most(start().act(C, bid(5)))).toEqual([5, 3]);
  const withdrawn = start().act(B, allow(0)).act(B, bribe(D, 1)).pass(C, D);
  expect([withdrawn.spice(A), withdrawn.spice(B), withdrawn.hand(A).length]).toEqual([3, 0, 1]);
});

test('BID-13 KARAMA-12 a buyer whose Karama is stopped pays nothing, and the same opener starts again', () => {
  const game = bidding({ rules: 'advanced', hands: { [C]: ['jubba-cloak'], [D]: ['karama'] } });
  game.pass(A).act(C, bid(9)).pass(D, A).act(D, { type: 'karama-cancel' });
  expect([game.decision, game.asked, game.table.auction.top, game.spice(C)]).toEqual(['bidding/bid', [A], null, 5]);
  expect([game.hand(C), game.eventsOf('auction-restarted')]).toEqual([[], [{ seat: C }]]);
});

test('BID-13 a buyer whose hand has filled since its bid pays nothing, and the card is auctioned again', () => {
  const { state } = bidding({ hands: { [A]: ['lasgun', 'stunner', 'chaumas'] } }).act(A, bid(2));
  // Every power that gives a card is barred while a lot is open, so no action leads here.
  addToHand(state, A, state.hidden.treachery.pop());
  countPiles(state);
  const game = new TestTable(state).reload().pass(C, D);
  expect([game.eventsOf('auction-restarted'), game.spice(A), game.asked]).toEqual([[{ seat: A }], 5, [C]]);
});

test('BID-14, Example 3.4: a card that all pass on goes back on the deck, above the rest of the row', () => {
  const game = sellTo(bidding({ treacheryDeck: ['lasgun', 'hajr', 'stunner'] }), A).pass(C, D, A);
  expect([game.hand(A), game.table.phase, game.state.hidden.treachery.slice(-2)]).toEqual([
    ['lasgun'],
    'movement',
    ['stunner', 'hajr'],
  ]);
});

test('BID-15 the row goes back when nobody is eligible, and one window follows', () => {
  const game = play({
    factions: [A, B],
    phase: 'bidding',
    hands: { [A]: ['shield', 'shield', 'truthtrance'], [B]: FULL.slice(1) },
    treacheryDeck: ['lasgun', 'hajr'],
  }).until('bidding/bid');
  // Only an expansion card can fill a hand between two auctions, so the Fremen are handed one.
  addToHand(game.state, B, game.state.hidden.treachery.shift());
  game.act(A, bid(1)).pass(A);
  expect([game.prompt(A).args, game.table.piles.row, game.state.hidden.treachery.at(-1)]).toEqual([
    { moment: 'after-lots' },
    0,
    'hajr',
  ]);
  expect(game.pass(A).table.phase).toBe('revival');
});
