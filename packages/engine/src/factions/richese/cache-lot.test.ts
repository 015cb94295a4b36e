import { expect, test } from 'vitest';
import { RICHESE_CARDS } from '../../data/cards.js';
import { LEADERS, ORDINARY_LEADERS, traitorsInPlay } from '../../data/leaders.js';
import { addToHand } from '../../state/hands.js';
import {
  announce,
  bid,
  bidding,
  cacheLot,
  cancel,
  loadError,
  ONCE_AROUND,
  rowSize,
  SHIELDS,
  SILENT,
  SNOOPERS,
  worldsFor,
} from '../../testing/richese.js';
import { newGame, play } from '../../testing/table.js';

const cacheIn = (state) => state.hidden.confidences.find(({ name }) => name === 'cache-cards').value;

test('RICH-1 RICH-3 Richese starts with 20 reserves, 5 spice, a card, and a cache that only it sees', () => {
  const game = newGame({ rules: 'advanced', factions: ['richese', 'guild'] });
  game.playUntil(() => game.table.turn === 1);
  expect([game.reserves('richese', 'regular'), game.spice('richese'), game.hand('richese').length]).toEqual([20, 5, 1]);
  expect(game.view('richese').shared.confidences[0].value).toEqual(RICHESE_CARDS);
  expect(game.view('guild').shared.confidences).toEqual([]);
  expect(game.view('guild').table.slices.cache).toMatchObject({ size: 10 });
});

test('RICH-1 Richese revives 2 forces free and holds 4 cards', () => {
  const game = play({ factions: ['richese', 'guild'], phase: 'revival', tanks: { richese: 3 } });
  game.act('richese', { type: 'revive-forces', forces: { regular: 3 } });
  expect(game.spice('richese')).toBe(3);
  expect(rowSize(bidding({ hands: { richese: SHIELDS }, pieces: { cache: [] } }))).toBe(2);
});

test('RICH-2 its five leaders each have a traitor card', () => {
  expect(ORDINARY_LEADERS.richese.map((id) => `${id} ${LEADERS[id].strength}`)).toEqual([
    'ein-calimar 5',
    'lady-helena 4',
    'flinto-kinnis 3',
    'haloa-rund 2',
    'talis-balt 2',
  ]);
  expect(traitorsInPlay(bidding().table.config)).toEqual(expect.arrayContaining([...ORDINARY_LEADERS.richese]));
});

test('RICH-3 a card in the cache cannot be played or given, and a save that miscounts it is refused', () => {
  const game = bidding({ alliances: [['richese', 'guild']], discards: ['lasgun'] });
  game.refusal('richese', { type: 'give-richese-card', card: 'distrans' }, 'not-an-option');
  game.refusal('richese', { type: 'nullentropy-box' }, 'not-available');
  expect(loadError(game, (state) => (state.table.slices.cache.size = 9))).toMatch(/cache/);
});

test.each([
  ['first', ['black-market-offered', 'cache-lot-announced', 'cache-card-shown', 'row-dealt']],
  ['last', ['black-market-offered', 'cache-lot-announced', 'row-dealt', 'cache-card-shown']],
] as const)('RICH-4 the order of the phase with the cache lot %s', (place, order) => {
  const game = bidding({ rules: 'advanced', hands: { richese: ['shield'] } });
  game.act('richese', { type: 'black-market', card: 'shield', method: 'normal' });
  announce(game, place).untilPhase('revival');
  expect(game.events.map(({ type }) => type).filter((type) => order.includes(type))).toEqual(order);
});

test.each([
  [false, 3],
  [true, 4],
])(
  'RICH-5 RICH-6 RICH-46, Example 19.1: with the cache lot cancelled (%s) there are %i ordinary lots',
  (cancelled, lots) => {
    const game = bidding({
      rules: 'advanced',
      factions: ['guild', 'emperor', 'richese', 'ixians', 'fremen', 'tleilaxu'],
      hands: { richese: ['lasgun'], guild: ['shield', 'shield', 'shield'], fremen: ['karama'] },
    });
    game
      .actWhenAsked('richese', { type: 'black-market', card: 'lasgun', method: 'once-around' })
      .until(ONCE_AROUND, 'guild');
    announce(bid(game, 'guild', 1), 'last');
    const deck = game.table.piles.treachery;
    if (cancelled) cancel(game, 'fremen');
    game.playUntil(() => game.asked[0] === 'ixians');
    expect(deck - game.table.piles.treachery).toBe(lots + 1);
    expect(rowSize(game)).toBe(lots);
    expect(game.untilPhase('revival').eventsOf('cache-card-shown')).toHaveLength(cancelled ? 0 : 1);
  },
);

test('RICH-5 the number of lots stands though the cache lot fills a hand, and with none the Ixians have no look', () => {
  const game = cacheLot(
    bidding({ hands: { guild: ['shield', 'shield', 'shield'] } }),
    'once-around',
    'counterclockwise',
  );
  expect(rowSize(bid(game, 'guild', 1))).toBe(2);

  const none = bidding({ factions: ['ixians', 'richese'], hands: { ixians: SHIELDS } });
  cacheLot(none, 'once-around').act('richese', { type: 'take-unsold' });
  expect([rowSize(none), none.table.phase]).toEqual([0, 'movement']);
});

test('RICH-6, Example 19.2: an empty cache restores the ordinary lot, and nothing is announced', () => {
  const game = bidding({ factions: ['guild', 'emperor', 'richese', 'tleilaxu'], pieces: { cache: [] } });
  expect(game.decision).toBe('bidding/bid');
  expect(rowSize(game)).toBe(4);
});

test('RICH-6 the lot is compulsory, the turn after the last card has its full row, and full hands mean no lot', () => {
  const game = bidding({ pieces: { cache: ['stone-burner'] } });
  game.refusal('richese', { type: 'pass' }, 'not-available');
  game.untilEvent('row-dealt').untilEvent('row-dealt');
  expect(game.eventsOf('row-dealt')).toEqual([{ size: 2 }, { size: 3 }]);
  const full = bidding({ factions: ['guild', 'richese'], hands: { guild: SHIELDS, richese: SNOOPERS } });
  expect([full.table.phase, full.eventsOf('cache-lot-announced')]).toEqual(['movement', []]);
});

test('RICH-7 RICH-46 a last lot runs after everyone has passed, and can no longer be cancelled', () => {
  const game = announce(bidding({ hands: { guild: ['karama'] } }), 'last').pass('guild');
  game.pass('guild', 'emperor', 'richese');
  expect(game.decision).toBe('cache-lot/pick');
  expect(cacheLot(game, 'silent').decision).toBe(SILENT);
});

test('RICH-7 no card leaves the cache if every hand has filled since the announcement', () => {
  const game = announce(
    bidding({ factions: ['guild', 'richese'], hands: { guild: SHIELDS.slice(1), richese: SNOOPERS.slice(1) } }),
    'last',
  );
  // The row is always a card short of filling every hand, so this draw stands for a power that lowers a limit.
  addToHand(game.state, 'richese', game.state.hidden.treachery.pop());
  bid(game, 'guild', 1).untilPhase('revival');
  expect([game.eventsOf('cache-card-shown'), cacheIn(game.state).length]).toEqual([[], 10]);
});

test('RICH-8 the cache lot leaves the first ordinary lot its usual opener', () => {
  const game = cacheLot(bidding(), 'once-around', 'counterclockwise');
  bid(game, 'guild', 1).pass('emperor', 'richese');
  expect([game.decision, game.asked]).toEqual(['bidding/bid', ['guild']]);
});

test('RICH-9 the card is shown to all, the methods are two, and full hands take no part', () => {
  const game = bidding({ hands: { guild: SHIELDS, richese: SNOOPERS } }).until('cache-lot/pick');
  expect(game.options('richese', { type: 'sell-from-cache' })).toEqual(RICHESE_CARDS);
  game.act('richese', { type: 'sell-from-cache', card: 'distrans' });
  expect(game.view('spectator').table.auction.shown).toBe('distrans');
  expect(game.options('richese', { type: 'auction-method' })).toEqual(['once-around', 'silent']);
  expect(game.act('richese', { type: 'auction-method', method: 'silent' }).asked).toEqual(['emperor']);
});

test.each([
  ['counterclockwise', ['tleilaxu', 'guild', 'emperor']],
  ['clockwise', ['emperor', 'guild', 'tleilaxu']],
])('RICH-10 Once Around goes %s by seats, once each', (direction, order) => {
  const game = cacheLot(
    bidding({ factions: ['guild', 'emperor', 'richese', 'tleilaxu'], storm: 3 }),
    'once-around',
    direction,
  );
  bid(game, order[0], 1);
  bid(game, order[1], 2).pass(order[2], 'richese');
  expect(game.hand(order[1])).toEqual(['stone-burner']);
});

test('RICH-10 RICH-13, Example 19.3: Richese is paid, or must outbid and pay the Emperor', () => {
  const richeseToBid = () => {
    const game = cacheLot(
      bidding({ factions: ['atreides', 'fremen', 'emperor', 'richese'] }),
      'once-around',
      'counterclockwise',
    );
    return bid(bid(game, 'atreides', 2).pass('fremen'), 'emperor', 4);
  };
  const sold = richeseToBid().pass('richese');
  expect([sold.spice('richese'), sold.spice('emperor'), sold.hand('emperor')]).toEqual([9, 6, ['stone-burner']]);
  const kept = richeseToBid();
  expect(kept.options('richese', { type: 'bid' })).toEqual([5]);
  bid(kept, 'richese', 5);
  expect([kept.spice('richese'), kept.spice('emperor'), kept.hand('richese')]).toEqual([0, 15, ['stone-burner']]);
});

test('RICH-11 RICH-13, Example 19.4: silent bids stay secret, and the tie goes by storm order', () => {
  const game = cacheLot(bidding({ factions: ['guild', 'richese', 'harkonnen'] }), 'silent');
  const before = game.view('richese');
  bid(game, 'harkonnen', 3);
  expect(game.view('richese')).toEqual(before);
  game.refusal('harkonnen', { type: 'bid', amount: 4 }, 'not-asked');
  bid(bid(game, 'guild', 0), 'richese', 3);
  expect(game.eventsOf('bid', 'spectator').map(({ amount }) => amount)).toEqual([0, 3, 3]);
  expect(game.table.order.map((seat) => game.spice(seat))).toEqual([5, 2, 10]);
  expect(game.hand('richese')).toEqual(['stone-burner']);
});

test("RICH-10 RICH-11 an ally's spice raises the most one can bid Once Around, but in a Silent lot only helps pay", () => {
  const helped = (method) =>
    cacheLot(
      bidding({ alliances: [['guild', 'emperor']] }).act('emperor', { type: 'allowance', amount: 4 }),
      method,
      method === 'silent' ? undefined : 'counterclockwise',
    );
  expect(helped('once-around').options('guild', { type: 'bid' }).at(-1)).toBe(9);
  const game = helped('silent');
  expect(game.options('guild', { type: 'bid' })).toEqual([0, 1, 2, 3, 4, 5]);
  bid(bid(bid(game, 'guild', 5, 4), 'emperor', 4), 'richese', 0);
  expect(game.table.order.map((seat) => game.spice(seat))).toEqual([4, 6, 10]);
});

test('RICH-12, Example 19.4: with no bid Richese takes the card free, or with a full hand must remove it', () => {
  const game = cacheLot(bidding(), 'once-around', 'counterclockwise').pass('guild', 'emperor');
  game.act('richese', { type: 'take-unsold' });
  expect([game.hand('richese'), game.spice('richese'), game.eventsOf('lot-sold')]).toEqual([['stone-burner'], 5, []]);

  const full = cacheLot(bidding({ hands: { richese: SHIELDS } }), 'silent');
  bid(bid(full, 'guild', 0), 'emperor', 0).refusal('richese', { type: 'take-unsold' }, 'not-available');
  full.act('richese', { type: 'remove-unsold' });
  expect([full.table.removedCards, full.table.piles.discard]).toEqual([['stone-burner'], 0]);
});

test.each([
  ['guild', [2, 14, 4]],
  ['emperor', [5, 11, 4]],
] as const)("RICH-14, Example 19.5: Richese's share of what its ally %s pays goes to the Emperor", (ally, spice) => {
  const game = bidding({ alliances: [['richese', ally]] }).act('richese', { type: 'allowance', amount: 4 });
  bid(cacheLot(game, 'once-around').until(ONCE_AROUND, ally), ally, 7, 4).untilEvent('lot-sold');
  expect(game.table.order.map((seat) => game.spice(seat))).toEqual(spice);
});

test('RICH-15 Karama neither buys the card, backs a bid, nor stops Richese being paid', () => {
  const game = cacheLot(bidding({ hands: { guild: ['karama'] } }), 'once-around', 'counterclockwise');
  game.refusal('guild', { type: 'karama-buy' }, 'not-available');
  game.refusal('guild', { type: 'bid', amount: 6 }, 'out-of-range');
  bid(game.pass('guild'), 'emperor', 2).pass('richese');
  expect([game.decision, game.spice('richese')]).toEqual(['bidding/bid', 7]);
});

test('RICH-16 Harkonnen draw their extra card for a cache card', () => {
  const game = cacheLot(bidding({ factions: ['harkonnen', 'richese'], treacheryDeck: ['lasgun'] }), 'once-around');
  expect(bid(game, 'harkonnen', 1).pass('richese').hand('harkonnen')).toEqual(['stone-burner', 'lasgun']);
});

test("RICH-16 RICH-17 the Ixians cannot swap a card of Richese's, and their ally replaces only a Black Market one", () => {
  const game = bidding({
    rules: 'advanced',
    factions: ['guild', 'ixians', 'richese'],
    alliances: [['guild', 'ixians']],
    hands: { richese: ['mirror-weapon'], ixians: ['shield'] },
    treacheryDeck: ['lasgun'],
  });
  game.act('richese', { type: 'black-market', card: 'mirror-weapon', method: 'once-around' });
  bid(game, 'guild', 1).pass('ixians', 'richese').act('guild', { type: 'replace-card' });
  bid(cacheLot(game, 'once-around', 'counterclockwise'), 'guild', 1).pass('ixians', 'richese');
  expect(game.actions('guild')).not.toContain('replace-card');
  expect(game.hand('guild')).toEqual(['lasgun', 'stone-burner']);
});

test('RICH-42 RICH-43 Richese gives its ally Richese cards from its hand, free and unseen by others', () => {
  const game = bidding({
    alliances: [['richese', 'guild']],
    hands: { richese: ['lasgun', 'mirror-weapon', 'portable-snooper', 'residual-poison'], guild: ['shield', 'shield'] },
  });
  expect(game.options('richese', { type: 'give-richese-card' })).toEqual([
    'mirror-weapon',
    'portable-snooper',
    'residual-poison',
  ]);
  game.act('richese', { type: 'give-richese-card', card: 'mirror-weapon' });
  expect(game.chronicle('emperor').at(-1)).toBe('Richese gave Guild a card.');
  expect(game.chronicle('guild').at(-1)).toBe('Guild received Mirror Weapon.');
  game.act('richese', { type: 'give-richese-card', card: 'portable-snooper' });
  game.refusal('richese', { type: 'give-richese-card', card: 'residual-poison' }, 'not-available');
  expect([game.hand('guild').length, game.spice('richese'), game.table.piles.discard]).toEqual([4, 5, 0]);
});

test('RICH-43 no gift fills the hand of the high bidder, and a hand that fills makes no further bid', () => {
  const lot = () =>
    cacheLot(
      bidding({
        alliances: [['richese', 'guild']],
        hands: { richese: ['mirror-weapon'], guild: ['shield', 'shield', 'shield'] },
      }),
      'once-around',
      'counterclockwise',
    );
  const gift = { type: 'give-richese-card', card: 'mirror-weapon' };
  const game = bid(lot(), 'guild', 1);
  game.refusal('richese', gift, 'not-asked');
  expect(bid(game, 'emperor', 2).act('richese', gift).hand('guild')).toHaveLength(4);
  expect(lot().act('richese', gift).asked).toEqual(['emperor']);
});

test('RICH-49 a cancelled gift stays unseen, and no other can be given in that phase', () => {
  const game = bidding({
    alliances: [['richese', 'guild']],
    hands: { richese: ['mirror-weapon'], emperor: ['karama'] },
  });
  const gift = { type: 'give-richese-card', card: 'mirror-weapon' };
  game.act('richese', gift);
  for (const world of worldsFor(game, 'emperor'))
    expect(RICHESE_CARDS).toContain(world.secrets.richese.holds[0].cards[0]);
  cancel(game, 'emperor').refusal('richese', gift, 'not-available');
  expect(game.chronicle('guild').join()).not.toContain('Mirror');
  expect(game.untilPhase('revival').act('richese', gift).hand('guild')).toEqual(['mirror-weapon']);
});

const buy = (take) => ({ type: 'buy-from-cache', take });

test('RICH-44 RICH-45 once a game, a Karama and 3 spice for the Emperor buy a secret card, even with a full hand', () => {
  const game = bidding({
    rules: 'advanced',
    spice: { richese: 9 },
    hands: { richese: ['karama', 'karama', 'shield', 'shield'] },
  });
  game.act('richese', buy('mirror-weapon')).pass('richese');
  expect([game.hand('richese').at(-1), game.spice('richese'), game.spice('emperor')]).toEqual(['mirror-weapon', 6, 13]);
  expect(game.chronicle('guild').join()).not.toContain('Mirror');
  expect(game.table.slices.cache).toEqual({ size: 9, unseen: RICHESE_CARDS });
  expect(new Set(worldsFor(game, 'guild').map((world) => cacheIn(world).join())).size).toBeGreaterThan(1);
  game.refusal('richese', buy('distrans'), 'not-available');
  bidding({ hands: { richese: ['karama'] } }).refusal('richese', buy('distrans'), 'not-available');
  bidding({ rules: 'advanced', spice: { richese: 2 }, hands: { richese: ['karama'] } }).refusal(
    'richese',
    buy('distrans'),
    'not-available',
  );
});

test('RICH-44 RICH-45 Karama cannot cancel the purchase, and no power of an ally follows it', () => {
  const game = bidding({
    rules: 'advanced',
    factions: ['richese', 'ixians', 'guild'],
    alliances: [['richese', 'ixians']],
    hands: { richese: ['karama'], guild: ['karama'] },
  });
  game.act('richese', buy('mirror-weapon'));
  expect([game.hand('richese'), game.spice('richese')]).toEqual([['mirror-weapon'], 2]);
  expect(game.actions('richese')).not.toContain('replace-card');
});

test('RICH-45 the last card can be bought, but not once its lot is announced or open', () => {
  const start = () =>
    bidding({ rules: 'advanced', hands: { richese: ['karama'] }, pieces: { cache: ['stone-burner'] } });
  expect(rowSize(start().until('cache-lot/announce').act('richese', buy('stone-burner')))).toBe(3);
  const game = announce(start(), 'last');
  game.refusal('richese', buy('stone-burner'), 'not-asked');
  cacheLot(game, 'once-around').refusal('richese', buy('stone-burner'), 'not-asked');
});

test('a Karama that Kull Wahad stops buys nothing from the cache and costs nothing', () => {
  const game = bidding({
    rules: 'advanced',
    modules: ['ixian-cards'],
    factions: ['richese', 'choam'],
    hands: { richese: ['karama'], choam: ['kull-wahad'] },
  });
  game.act('richese', buy('distrans'));
  worldsFor(game, 'choam');
  game.act('choam', { type: 'kull-wahad' });
  expect([game.hand('richese'), game.spice('richese'), game.state.secrets.richese.holds]).toEqual([['karama'], 5, []]);
});
