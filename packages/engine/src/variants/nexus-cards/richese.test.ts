import { expect, test } from 'vitest';
import { cardOf, holding, lastReceipts, ship, shippingWith, use, worldsFor } from '../../testing/nexus.js';
import { announce, cacheLot } from '../../testing/richese.js';

const TABLE = ['guild', 'emperor', 'richese'];
const lot = (setup = {}) =>
  cacheLot(announce(holding('guild', 'richese', TABLE, { phase: 'bidding', ...setup }), 'first'), 'once-around');
const spices = (game) => TABLE.map((seat) => game.spice(seat));

test('NEXUS-67 the card that Richese has won is discarded, nobody pays, and the row follows', () => {
  const game = lot()
    .actWhenAsked('emperor', { type: 'bid', amount: 1 })
    .actWhenAsked('richese', { type: 'bid', amount: 3 });
  use(game, 'guild', 'stop-purchase');
  expect([game.table.discarded, game.hand('richese'), spices(game), game.table.auction.source]).toEqual([
    ['stone-burner'],
    [],
    [5, 10, 5],
    'row',
  ]);
});

test('NEXUS-67 a card taken free, or bought with Karama, cannot be stopped', () => {
  const free = lot().actWhenAsked('richese', { type: 'take-unsold' });
  const bought = holding('guild', 'richese', TABLE, {
    rules: 'advanced',
    phase: 'bidding',
    hands: { richese: ['karama'] },
  });
  bought.act('richese', { type: 'buy-from-cache', take: 'stone-burner' });
  for (const game of [free, bought]) expect(game.hand('richese')).toEqual(['stone-burner']);
});

test("NEXUS-68 the buyer pays and gets the card, and Richese's price goes to the bank, occupier or not", () => {
  const occupied = { modules: ['homeworlds'], tanks: { richese: 20 }, forces: { guild: { 'world:richese': 1 } } };
  const game = announce(holding('guild', 'richese', TABLE, { phase: 'bidding', ...occupied }), 'first');
  game
    .act('guild', { type: 'sell-from-cache', card: 'stone-burner' })
    .act('richese', { type: 'auction-method', method: 'once-around' });
  for (const each of [game, lot()]) {
    use(each.actWhenAsked('emperor', { type: 'bid', amount: 4 }), 'guild', 'divert-payment');
    expect([spices(each), each.hand('emperor')]).toEqual([[5, 6, 5], ['stone-burner']]);
  }
});

const PAIR = { route: 'no-field', token: 3, revealedToken: 5, to: 'carthag:11', forces: {} };

test('NEXUS-69 Example 38.10 two tokens go for the price of one force, and one is revealed', () => {
  const game = shippingWith('richese', ['richese', 'emperor'], {
    tanks: { richese: 8 },
    pieces: { noField: { value: 0 } },
  });
  for (const revealedToken of [0, 3])
    game.refusal('richese', { type: 'ship', ...PAIR, revealedToken }, 'not-an-option');
  ship(game, 'richese', PAIR);
  expect(['regular', 'no-field'].map((kind) => game.forces('richese', 'carthag', kind))).toEqual([5, 1]);
  expect([game.spice('richese'), game.reserves('richese'), cardOf(game, 'richese')]).toEqual([4, 7, null]);
  expect(game.table.slices['no-field']).toEqual({ faceUp: null, faceDown: true, ruledOut: [0, 5] });
});

test('NEXUS-70 the pair is one entry, of the revealed forces and the token', () => {
  const setup = { modules: ['homeworlds'], tanks: { moritani: 15 }, pieces: { terror: { robbery: 'carthag' } } };
  const entering = (revealedToken) =>
    ship(shippingWith('richese', ['richese', 'moritani'], setup), 'richese', { ...PAIR, token: 5, revealedToken });
  expect(entering(3).eventsOf('forces-arrived')).toHaveLength(1);
  expect([entering(3).decision, entering(0).decision]).toEqual(['terror/react', 'move/move']);
});

test.each(['karama-cancel', 'stop-shipment'])(
  'NEXUS-70 after %s nothing is shipped, shown or paid, and the card is spent',
  (type) => {
    const game = ship(
      shippingWith('richese', ['richese', 'guild'], { rules: 'advanced', hands: { guild: ['karama'] } }),
      'richese',
      PAIR,
    );
    expect(JSON.stringify([game.view('guild'), game.seenBy('guild')])).not.toMatch(/revealedToken|no-field-to-reveal/);
    expect(worldsFor(game, 'guild')).toHaveLength(8);
    game.actWhenAsked('guild', { type });
    expect([
      game.forces('richese', 'carthag'),
      game.spice('richese'),
      game.eventsOf('no-field-revealed'),
      cardOf(game, 'richese'),
    ]).toEqual([0, 5, [], null]);
  },
);

const five = (to, forces = { 'reserves/regular': 5 }) => ({ route: 'nexus-five-as-one', to, forces });

test('NEXUS-71 up to 5 forces go for the price of one, to the usual receiver', () => {
  const paid = (seats, order, setup) => lastReceipts(ship(shippingWith('richese', seats, setup), seats[0], order));
  expect(paid(['emperor', 'guild'], five('carthag:11'))).toEqual({ guild: 1 });
  expect(paid(['emperor', 'guild'], five('red-chasm:7'))).toEqual({ guild: 2 });
  expect(paid(['guild', 'emperor'], five('red-chasm:7'))).toEqual({ bank: 1 });
  expect(
    paid(['emperor', 'atreides'], five('world:caladan', { 'world:kaitain/regular': 5 }), { modules: ['homeworlds'] }),
  ).toEqual({ bank: 1 });
  const game = shippingWith('richese', ['emperor', 'bene-gesserit']);
  game.refusal('emperor', { type: 'ship', ...five('carthag:11', { 'reserves/regular': 6 }) }, 'out-of-range');
  ship(game, 'emperor', five('carthag:11'));
  expect([game.forces('emperor', 'carthag'), cardOf(game, 'emperor'), game.asked]).toEqual([
    5,
    null,
    ['bene-gesserit'],
  ]);
});

test('NEXUS-72 the Fremen pay too, have no range limit, and come from off-planet only to a foreign world', () => {
  const seats = ['fremen', 'bene-gesserit', 'guild', 'ixians'];
  const game = shippingWith('richese', seats, { rules: 'advanced', modules: ['tech-tokens'] });
  game.refusal('fremen', { type: 'ship', ...five('meridian:1') }, 'in-storm');
  ship(game, 'fremen', five('red-chasm:7'));
  expect([lastReceipts(game), game.decision, game.eventsOf('tech-token-triggered')]).toEqual([
    { guild: 2 },
    'move/move',
    [],
  ]);
  const invading = shippingWith('richese', seats, { modules: ['homeworlds', 'tech-tokens'] });
  ship(invading, 'fremen', five('world:ix', { 'world:southern-hemisphere/regular': 5 }));
  expect(invading.eventsOf('tech-token-triggered')).toHaveLength(1);
});

test('NEXUS-68 so does the price of a Black Market card', () => {
  const game = holding('guild', 'richese', TABLE, {
    rules: 'advanced',
    phase: 'bidding',
    hands: { richese: ['lasgun'] },
  });
  game.actWhenAsked('richese', { type: 'black-market', card: 'lasgun', method: 'once-around' });
  use(game.actWhenAsked('guild', { type: 'bid', amount: 2 }), 'guild', 'divert-payment');
  expect([spices(game), game.hand('guild')]).toEqual([[3, 10, 5], ['lasgun']]);
});
