import { expect, test } from 'vitest';
import { bid, dialStorm, move, ship } from '../../testing/actions.js';
import { cancelNext, KARAMA, revive } from '../../testing/factions.js';
import { play } from '../../testing/table.js';

const H = 'harkonnen';
const at = (phase, more = {}) => play({ factions: [H, 'emperor', 'choam'], modules: ['ixian-cards'], phase, ...more });
const BASIN = { 'imperial-basin:10': 1 };
const blocked = (hands = {}, there = 'arrakeen') =>
  at('movement', {
    forces: { [H]: { 'imperial-basin:10': 2 }, emperor: BASIN, choam: { [there]: 4 } },
    hands: { choam: ['baliset'], [H]: ['hajr'], ...hands },
  })
    .actWhenAsked(H, move(BASIN, there))
    .act('choam', { type: 'baliset' });

test('CHOAM-19 CHOAM-20 CHOAM-21 CHOAM-22, Example 18.5: Baliset bars one faction from one territory', () => {
  const game = blocked();
  expect([game.forces(H, 'arrakeen'), game.table.discarded, game.spice('choam')]).toEqual([0, ['baliset'], 2]);
  game.refusal(H, move(BASIN, 'arrakeen'), 'move-barred');
  game.act(H, move(BASIN, 'old-gap:10')).refusal(H, move(BASIN, 'arrakeen'), 'move-barred');
  expect(game.actions(H)).toContain('move');
  expect(game.actWhenAsked('emperor', move(BASIN, 'arrakeen')).forces('emperor', 'arrakeen')).toBe(1);
});

test('CHOAM-21 nor may that faction pass through', () => {
  const from = { 'habbanya-sietch': 1 };
  const game = at('movement', {
    forces: { [H]: { ...from, carthag: 1 }, choam: { 'habbanya-ridge-flat:17': 1 } },
    hands: { choam: ['baliset'] },
  });
  expect(game.until('move/move').options(H, { type: 'move', from: 'habbanya-sietch' })).toContain('habbanya-erg:17');
  game
    .act(H, move(from, 'habbanya-ridge-flat:17'))
    .act('choam', { type: 'baliset' })
    .refusal(H, move(from, 'habbanya-erg:17'), 'out-of-reach');
});

test("CHOAM-20 CHOAM-22 it also answers the Fremen Ambassador's move, which may then go elsewhere", () => {
  const leap = (to) => ({ ...move({ 'red-chasm': 2 }, to), type: 'move-anywhere' });
  const game = at('movement', {
    factions: [H, 'ecaz', 'choam'],
    forces: { ecaz: { 'red-chasm': 2 }, choam: { 'sietch-tabr': 1 } },
    hands: { choam: ['baliset'] },
    pieces: { ambassadors: { fremen: 'carthag' } },
  })
    .actWhenAsked(H, ship(1, 'carthag'))
    .actWhenAsked('ecaz', { type: 'trigger-ambassador', beneficiary: 'ecaz' });
  game
    .act('ecaz', leap('sietch-tabr'))
    .act('choam', { type: 'baliset' })
    .refusal('ecaz', leap('sietch-tabr'), 'move-barred');
  expect([game.act('ecaz', leap('habbanya-sietch')).forces('ecaz', 'habbanya-sietch'), game.asked]).toEqual([2, [H]]);
});

test('CHOAM-19 CHOAM-49 a cancelled effect leaves the card in the hand, and the move goes ahead', () => {
  const game = cancelNext(blocked({ emperor: KARAMA }), 'emperor', 'card-dealing');
  expect([game.forces(H, 'arrakeen'), game.hand('choam')]).toEqual([1, ['baliset']]);
  expect(
    game.actWhenAsked('emperor', move(BASIN, 'old-gap:10')).until('choam-sales/end-of-phase').table.phase,
  ).not.toBe('movement');
});

test("CHOAM-23 CHOAM-24 Jubba Cloak saves CHOAM's forces in every sector of one territory, and nothing else", () => {
  const game = at('storm', {
    alliances: [['choam', H]],
    forces: { choam: { 'cielago-north:2': 1, 'cielago-north:3': 2, 'meridian:2': 1 }, [H]: { 'cielago-north:2': 1 } },
    boardSpice: { 'cielago-north:3': 8 },
    hands: { choam: ['jubba-cloak'] },
    spiceDeck: ['red-chasm'],
  });
  dialStorm(game, 1, 1).act('choam', { type: 'jubba-cloak', territory: 'cielago-north' });
  expect([
    game.forces('choam', 'cielago-north'),
    game.tanks('choam'),
    game.tanks(H),
    game.table.spice['cielago-north:3'],
  ]).toEqual([3, 1, 1, undefined]);
});

const KULL = { type: 'kull-wahad' };
const silenced = (phase, action, hands = {}, more = {}) =>
  at(phase, {
    factions: ['emperor', H, 'choam'],
    spice: { emperor: 3 },
    treacheryDeck: ['lasgun'],
    hands: { emperor: KARAMA, choam: ['kull-wahad'], ...hands },
    ...more,
  })
    .actWhenAsked('emperor', action)
    .actWhenAsked('choam', KULL);

test('CHOAM-25 CHOAM-26 CHOAM-27 CHOAM-29, Example 18.6: the Karama stays, shown and useless, and the card is auctioned again', () => {
  const game = silenced('bidding', bid(9)).until('bidding/bid', 'emperor');
  expect([
    game.table.factions.emperor.knownCards,
    game.spice('emperor'),
    game.eventsOf('auction-restarted').length,
  ]).toEqual([KARAMA, 3, 1]);
  expect([game.options('emperor', { type: 'bid' }), game.actions('emperor').includes('karama-buy')]).toEqual([
    [1, 2, 3],
    false,
  ]);
  expect(game.actWhenAsked('emperor', { type: 'karama-shipment' }).hand('emperor')).toEqual([]);
});

test('CHOAM-25 CHOAM-26 CHOAM-29 it stops a shipment rate, a special power or an outright purchase, at no cost', () => {
  const shipping = silenced('movement', ship(6, 'carthag', { karama: 'karama' }));
  expect([shipping.decision, shipping.asked, shipping.spice('emperor')]).toEqual(['shipment/ship', ['emperor'], 3]);
  const special = silenced(
    'revival',
    { type: 'karama-revive-forces', forces: { regular: 3 } },
    {},
    { rules: 'advanced', tanks: { emperor: 3 } },
  );
  expect([special.tanks('emperor'), special.table.factions.emperor.specialKaramaUsed]).toEqual([3, false]);
  const buying = silenced('bidding', { type: 'karama-buy' });
  expect([buying.decision, buying.asked, buying.hand('emperor')]).toEqual(['bidding/bid', ['emperor'], KARAMA]);
});

test('CHOAM-28 another card cancels Kull Wahad, unanswered, and the first Karama resolves', () => {
  const game = cancelNext(
    silenced('bidding', { type: 'karama-buy' }, { emperor: ['karama', 'karama'] }),
    'emperor',
    'card-dealing',
  );
  expect([game.hand('emperor'), game.hand('choam')]).toEqual([['lasgun'], ['kull-wahad']]);
});

test('CHOAM-30 Kulon adds one territory to every move of the turn', () => {
  const moving = (more) =>
    at('movement', { forces: { choam: { 'polar-sink': 2, ...more } }, hands: { choam: ['kulon', 'hajr'] } }).until(
      'move/move',
      'choam',
    );
  const from = { 'polar-sink': 1 };
  const game = moving();
  game.refusal('choam', move(from, 'carthag'), 'out-of-reach');
  game.act('choam', { type: 'kulon' }).refusal('choam', move(from, 'sietch-tabr'), 'out-of-reach');
  expect(
    game.act('choam', move(from, 'carthag')).act('choam', move(from, 'arrakeen')).forces('choam', 'arrakeen'),
  ).toBe(1);
  const flying = moving({ arrakeen: 1 });
  flying.refusal('choam', move(from, 'red-chasm'), 'out-of-reach');
  expect(
    flying.act('choam', { type: 'kulon' }).act('choam', move(from, 'red-chasm')).forces('choam', 'red-chasm'),
  ).toBe(1);
});

test('CHOAM-31 CHOAM-32, Example 18.7: La La La makes every revival a paid one, unless it is cancelled', () => {
  const declared = (hands = {}) =>
    at('revival', {
      factions: ['atreides', 'choam', H],
      tanks: { atreides: 5 },
      hands: { choam: ['la-la-la'], ...hands },
    })
      .act('atreides', revive(3))
      .act('choam', { type: 'la-la-la' });
  const game = declared();
  game.refusal('atreides', revive(4), 'out-of-range');
  expect([game.tanks('atreides'), game.act('atreides', revive(3)).spice('atreides')]).toEqual([5, 4]);
  expect(cancelNext(declared({ [H]: KARAMA }), H, 'card-dealing').spice('atreides')).toBe(8);
});

const trip = (faction, force) => ({ type: 'trip-to-gamont', faction, force });

test('CHOAM-33 Trip to Gamont sends home one force outside the storm, before the victory check', () => {
  const mentat = () =>
    at('mentat', {
      forces: { [H]: { arrakeen: 1, carthag: 1, 'sietch-tabr': 1, 'meridian:1': 1 } },
      hands: { choam: ['trip-to-gamont'] },
    }).until('trip-to-gamont/trip');
  const game = mentat();
  game.refusal('choam', trip(H, 'meridian:1/regular'), 'not-an-option');
  game.act('choam', trip(H, 'carthag:11/regular')).until('storm/dial');
  expect([game.reserves(H), game.tanks(H), mentat().untilEnd().table.result.turn]).toEqual([17, 0, 2]);
});

test.each([
  [3, 2],
  [0, 0],
])('CHOAM-34 a No-Field of %i is revealed and leaves %i forces', (value, left) => {
  const game = at('mentat', {
    factions: ['choam', 'richese'],
    pieces: { noField: { value, location: 'carthag:11' } },
    hands: { choam: ['trip-to-gamont'] },
  });
  game.actWhenAsked('choam', trip('richese', 'carthag:11/no-field'));
  expect([game.forces('richese', 'carthag'), game.reserves('richese'), game.hand('choam')]).toEqual([
    left,
    20 - left,
    [],
  ]);
});
