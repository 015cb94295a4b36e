import { expect, test } from 'vitest';
import { allow, move, ship } from '../../testing/actions.js';
import { cancelNext, decisionsUntil, KARAMA, profileOf } from '../../testing/factions.js';
import { play } from '../../testing/table.js';

const BG = 'bene-gesserit';
const HOME = 'tueks-sietch';
const cross = (count, to, route = 'cross') => ({
  ...ship(count, to),
  route,
  from: HOME,
  forces: { 'tueks-sietch:5/regular': count },
});
const back = (count) => cross(count, 'reserves', 'return');
const shipping = (more = {}) =>
  play({ factions: ['guild', 'emperor', 'harkonnen'], phase: 'movement', forces: { guild: { [HOME]: 5 } }, ...more });
const allied = (more = {}) =>
  shipping({ alliances: [['guild', 'emperor']], forces: { emperor: { [HOME]: 5 } }, ...more });

test('GUILD-1 the start', () => {
  expect(profileOf('guild')).toEqual({
    spice: 5,
    board: { 'tueks-sietch:5': 5 },
    reserves: 15,
    free: 1,
    handLimit: 4,
    leaders: [5, 3, 3, 2, 1],
  });
});

test('GUILD-3 GUILD-4 GUILD-5, Example 14.1: one shipment of three kinds, at half price to the bank, and then a move', () => {
  const games = [ship(5, 'carthag'), cross(5, 'red-chasm'), back(5)].map((action) => shipping().act('guild', action));
  expect(games.map((game) => [5 - game.spice('guild'), game.reserves('guild')])).toEqual([
    [3, 10],
    [5, 15],
    [3, 20],
  ]);
  games[1].refusal('guild', ship(1, 'carthag'), 'not-available');
  expect(games[1].act('guild', move({ 'red-chasm': 5 }, 'pasty-mesa:7')).forces('guild', 'pasty-mesa')).toBe(5);
  expect(
    shipping({ hands: { guild: KARAMA } })
      .actWhenAsked('guild', ship(8, 'carthag', { karama: 'karama' }))
      .spice('guild'),
  ).toBe(1);
});

test('GUILD-2 GUILD-3 GUILD-10, Example 14.2: the Guild earns all but its own share, and nothing from its own shipment', () => {
  const game = allied()
    .act('guild', allow(3))
    .actWhenAsked('emperor', ship(7, 'arrakeen', { allyPays: 3 }));
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([3, 9]);
  expect(game.actWhenAsked('harkonnen', ship(2, 'red-chasm')).spice('guild')).toBe(7);
  const own = allied()
    .act('emperor', allow(2))
    .act('guild', ship(4, 'carthag', { allyPays: 2 }));
  expect([own.spice('guild'), own.spice('emperor')]).toEqual([5, 8]);
});

test('GUILD-6 GUILD-7 a cross-shipment gathers sectors out of the storm, and obeys the limits of a shipment', () => {
  const forces = {
    guild: { 'pasty-mesa:6': 1, 'pasty-mesa:7': 1, 'pasty-mesa:8': 1 },
    emperor: { carthag: 1 },
    harkonnen: { carthag: 1 },
  };
  const game = shipping({ storm: 7, forces }).until('shipment/ship', 'guild');
  const action = {
    type: 'ship',
    route: 'cross',
    from: 'pasty-mesa',
    to: 'sietch-tabr:14',
    forces: { 'pasty-mesa:6/regular': 1, 'pasty-mesa:8/regular': 1 },
  };
  game.refusal('guild', { ...action, to: 'red-chasm:7' }, 'in-storm');
  game.refusal('guild', { ...action, to: 'carthag:11' }, 'territory-closed');
  game.refusal('guild', { ...action, to: 'pasty-mesa:5' }, 'same-territory');
  game.refusal('guild', { ...action, forces: { 'pasty-mesa:7/regular': 1 } }, 'too-many');
  expect(game.act('guild', action).forces('guild', 'sietch-tabr')).toBe(2);
});

test('GUILD-7 a cross-shipment may leave the Hidden Mobile Stronghold but not enter it', () => {
  const MOBILE = 'hidden-mobile-stronghold';
  const game = shipping({ factions: ['guild', 'ixians'], forces: { guild: { [HOME]: 1, [MOBILE]: 1 } } }).until(
    'shipment/ship',
    'guild',
  );
  game.refusal('guild', cross(1, MOBILE), 'ixians-only');
  game.act('guild', { ...cross(1, 'carthag'), from: MOBILE, forces: { [`${MOBILE}/regular`]: 1 } });
  expect(game.forces('guild', 'carthag')).toBe(1);
});

test('GUILD-8 BG-7 a cross-shipment is an Intrusion but brings no advisor', () => {
  const game = shipping({
    rules: 'advanced',
    factions: ['guild', BG],
    forces: { guild: { [HOME]: 5 }, [BG]: { carthag: 1 } },
  });
  game.act('guild', { type: 'go-now' }).act('guild', cross(2, 'carthag'));
  expect([game.decision, game.pass(BG).decision]).toEqual(['advisors/intrusion', 'move/move']);
});

test('GUILD-9 the Guild and its ally win the last turn with no forces', () => {
  const game = allied({
    phase: 'mentat',
    turn: 10,
    forces: { harkonnen: { carthag: 1 } },
    hands: { harkonnen: KARAMA },
  });
  expect(game.table.result).toMatchObject({ winners: ['guild', 'emperor'], kind: 'guild-special' });
});

test('GUILD-10 the ally may cross-ship but not return, and others may do neither', () => {
  const game = allied().until('shipment/ship', 'emperor');
  game.refusal('emperor', back(1), 'not-an-option');
  expect([game.act('emperor', cross(5, 'carthag')).spice('emperor'), game.spice('guild')]).toEqual([7, 8]);
  allied({ alliances: [] }).until('shipment/ship', 'emperor').refusal('emperor', cross(5, 'carthag'), 'not-an-option');
});

test('GUILD-11 GUILD-8, Example 14.3: allied Fremen cross-ship from their reserves', () => {
  const game = shipping({ factions: ['fremen', 'guild', BG], alliances: [['guild', 'fremen']], forces: {} });
  const route = { route: 'cross-from-reserves' };
  game.refusal('fremen', ship(1, 'meridian:1', route), 'in-storm');
  game.act('fremen', ship(6, HOME, route));
  expect([game.spice('fremen'), game.spice('guild'), game.decision]).toEqual([0, 8, 'move/move']);
});

test('GUILD-16 cancelled income goes to the bank, once', () => {
  const game = cancelNext(
    shipping({ hands: { harkonnen: KARAMA } }).actWhenAsked('emperor', ship(3, 'carthag')),
    'harkonnen',
    'shipment-income',
  );
  expect([game.spice('guild'), game.spice('emperor'), game.forces('emperor', 'carthag')]).toEqual([5, 7, 3]);
  expect(game.actWhenAsked('harkonnen', ship(2, 'arrakeen')).spice('guild')).toBe(7);
});

test('GUILD-16, Example 14.4: with its price cancelled the Guild declares afresh at full price', () => {
  const declared = (action) =>
    shipping({ spice: { guild: 4 }, hands: { emperor: KARAMA } }).actWhenAsked('guild', action);
  const game = cancelNext(declared(ship(8, 'carthag')), 'emperor', 'guild-rate');
  for (const action of [ship(5, 'carthag'), ship(3, 'red-chasm')]) game.refusal('guild', action, 'cannot-pay');
  expect(game.act('guild', cross(4, 'carthag')).spice('guild')).toBe(0);
  expect(declared(ship(1, 'carthag')).decision).toBe('move/move');
});

test('GUILD-16 with its cross-shipment cancelled it cannot return either, and ships at its own price', () => {
  const game = cancelNext(
    shipping({ hands: { emperor: KARAMA } }).actWhenAsked('guild', cross(2, 'carthag')),
    'emperor',
    'cross-shipment',
  );
  game.refusal('guild', back(1), 'not-an-option');
  expect(game.act('guild', ship(4, 'carthag')).spice('guild')).toBe(3);
});

const ordering = (hands = {}) =>
  shipping({ rules: 'advanced', factions: ['atreides', 'guild', 'emperor', 'fremen'], hands });
/** The order of shipment turns when the Guild waits this many times and then goes. */
function turns(game, waits) {
  const order = [];
  while (order.length < 4) {
    game.playUntil(() => ['navigators/when', 'shipment/ship'].includes(game.decision));
    if (game.decision === 'navigators/when') game.act('guild', { type: waits-- > 0 ? 'pass' : 'go-now' });
    else game.pass(order[order.push(game.asked[0]) - 1]);
  }
  return order.map((seat) => seat[0]).join('');
}

test('GUILD-12 the Guild goes at any place, and the others keep their order', () => {
  expect([0, 1, 2, 3].map((waits) => turns(ordering(), waits))).toEqual(['gaef', 'agef', 'aegf', 'aefg']);
});

test('GUILD-12 GUILD-16, Example 14.5: only the first departure from storm order can be cancelled', () => {
  const waiting = () =>
    ordering({ fremen: KARAMA }).until('shipment/ship', 'atreides').until('navigators/when').pass('guild');
  expect(cancelNext(waiting(), 'fremen', 'out-of-order').until('shipment/ship').asked).toEqual(['guild']);
  const game = waiting().pass('fremen');
  expect(decisionsUntil(game, () => game.decision === 'shipment/ship' && game.asked[0] === 'guild')).not.toContain(
    'karama/window',
  );
  const early = cancelNext(
    ordering({ fremen: KARAMA }).actWhenAsked('guild', { type: 'go-now' }),
    'fremen',
    'out-of-order',
  );
  expect(turns(early, 3)).toBe('agef');
});

test('GUILD-13 BG-21 the spice card is seen, then battles are declared, and then the Guild chooses', () => {
  const game = shipping({
    rules: 'advanced',
    factions: ['guild', BG, 'atreides'],
    forces: { guild: { [HOME]: 1 }, [BG]: { [HOME]: { advisor: 1 } } },
  });
  expect([game.eventsOf('peeked').length, game.decision, game.pass(BG).decision]).toEqual([
    1,
    'advisors/declare-battle',
    'navigators/when',
  ]);
});

test('GUILD-14 GUILD-15 GUILD-16 BG-7 a stopped shipment is used up, costs nothing and sets nothing off', () => {
  const setup = {
    rules: 'advanced',
    factions: ['emperor', 'fremen', 'guild', BG],
    forces: { emperor: { carthag: 1 } },
  };
  const game = shipping({ ...setup, hands: { guild: KARAMA, emperor: KARAMA } });
  game.actWhenAsked('emperor', ship(4, 'arrakeen', { karama: 'karama' })).act('guild', { type: 'stop-shipment' });
  expect([game.decision, game.asked, game.spice('emperor'), game.reserves('emperor'), game.hand('emperor')]).toEqual([
    'move/move',
    ['emperor'],
    10,
    19,
    KARAMA,
  ]);
  expect(shipping({ ...setup, hands: { guild: KARAMA } }).actWhenAsked('fremen', ship(4, 'sietch-tabr')).decision).toBe(
    'move/move',
  );
});
