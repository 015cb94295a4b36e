import { expect, test } from 'vitest';
import { allow, bid, dead } from '../../testing/actions.js';
import { cancelNext, KARAMA, profileOf, revive, topDial } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';

const gift = (amount) => ({ type: 'gift', amount });
const extra = (forces) => ({ type: 'revive-extra', forces });
const offer = (amount) => ({ type: 'offer-revivals', amount });

test('EMP-1 the start', () => {
  expect(profileOf('emperor')).toEqual({
    spice: 10,
    board: {},
    reserves: 20,
    free: 1,
    handLimit: 4,
    leaders: [6, 5, 3, 3, 2],
  });
  const game = newGame({ rules: 'advanced', factions: ['emperor', 'guild'] });
  expect([game.reserves('emperor', 'elite'), game.reserves('emperor')]).toEqual([5, 20]);
});

const auction = (more = {}) =>
  play({
    factions: ['guild', 'emperor', 'fremen'],
    phase: 'bidding',
    alliances: [['guild', 'emperor']],
    spice: { guild: 2 },
    treacheryDeck: ['shield', 'shield', 'shield'],
    ...more,
  });
const purses = (game) => [game.spice('emperor'), game.spice('guild')];

test('EMP-2 EMP-4 EMP-14, Example 12.1: the whole price comes to the Emperor, or with Karama goes to the bank once', () => {
  const bought = (hands) => auction({ hands }).act('emperor', allow(4)).act('guild', bid(6));
  expect(purses(bought({}).untilEvent('lot-sold'))).toEqual([12, 0]);
  const game = cancelNext(bought({ fremen: KARAMA }), 'fremen', 'auction-income');
  expect([...purses(game), game.hand('guild')]).toEqual([6, 0, ['shield']]);
  expect(game.actWhenAsked('fremen', bid(3)).untilEvent('lot-sold').spice('emperor')).toBe(9);
  auction({ spice: { guild: 2, emperor: 3 } })
    .act('emperor', allow(4))
    .refusal('guild', bid(6), 'out-of-range');
});

test("EMP-3 the Emperor's own price goes to the bank, the ally's share too", () => {
  const game = auction()
    .act('guild', allow(2))
    .actWhenAsked('emperor', bid(5, { allyPays: 2 }));
  expect(purses(game.untilEvent('lot-sold'))).toEqual([7, 0]);
});

test('EMP-5 a gift can be spent at once, its amount is private, and it goes one way and spares a standing bid', () => {
  const game = auction().act('emperor', gift(3)).act('guild', bid(5)).act('emperor', bid(6));
  expect(['gift-made', 'gift-amount'].map((type) => game.eventsOf(type, 'fremen').length)).toEqual([1, 0]);
  game.refusal('guild', gift(1), 'not-asked');
  game.refusal('emperor', gift(2), 'out-of-range');
  expect(purses(game.act('emperor', gift(1)))).toEqual([6, 6]);
});

test('EMP-5 a gift may be made until the plans, and not after their reveal', () => {
  const game = auction({
    rules: 'advanced',
    phase: 'battle',
    forces: { emperor: { carthag: 8 }, fremen: { carthag: 1 } },
    hands: { emperor: ['shield'], guild: KARAMA },
  });
  game
    .playUntil(() => game.table.battle !== null)
    .act('emperor', gift(1))
    .skipWindows();
  game.plans({ emperor: { defense: 'shield' }, fremen: { leader: 'jamis' } });
  game.refusal('emperor', gift(1), 'not-available');
  expect([game.table.battle.stage, ...purses(game)]).toEqual(['decided', 9, 3]);
});

test("EMP-14 a cancelled gift bars gifts for the phase, but not a share of the ally's bid", () => {
  const game = cancelNext(auction({ hands: { fremen: KARAMA } }).act('emperor', gift(3)), 'fremen', 'imperial-gift');
  game.refusal('emperor', gift(1), 'not-asked');
  expect(purses(game)).toEqual([10, 2]);
  game.act('emperor', allow(1)).act('guild', bid(3)).until('shipment/ship');
  expect(purses(game.act('emperor', gift(12)))).toEqual([0, 12]);
});

const reviving = (ally, more = {}, others = ['guild']) =>
  play({
    factions: [ally, 'emperor', ...others],
    phase: 'revival',
    alliances: [[ally, 'emperor']],
    tanks: { [ally]: 8 },
    ...more,
  }).actWhenAsked('emperor', offer(9));

test('EMP-6 EMP-7, Example 12.2: three more at 2 each from a private offer, on top of the limit', () => {
  const game = reviving('atreides');
  expect(game.eventsOf('revival-offered', 'guild')).toEqual([]);
  game.refusal('emperor', gift(2), 'out-of-range');
  game
    .act('atreides', extra({ regular: 1 }))
    .act('atreides', extra({ regular: 1 }))
    .refusal('atreides', extra({ regular: 2 }), 'out-of-range');
  game.act('atreides', extra({ regular: 1 })).act('atreides', revive(3));
  expect([game.tanks('atreides'), game.spice('atreides'), game.spice('emperor')]).toEqual([2, 8, 4]);
  expect(game.until('shipment/ship').act('emperor', gift(4)).spice('emperor')).toBe(0);
});

test.each([
  ['ixians', { regular: 1, elite: 1 }, 5],
  ['tleilaxu', { regular: 2 }, 2],
  ['choam', { regular: 2 }, 4],
])('EMP-7 CHOAM-36 the price for an ally who is %s', (ally, forces, price) => {
  const game = reviving(ally, { tanks: { [ally]: forces } });
  const before = game.spice(ally);
  expect([game.act(ally, extra(forces)).spice('emperor'), game.spice(ally)]).toEqual([10 - price, before]);
});

test('EMP-7 the Tleilaxu are paid, and the Fremen still get one Fedaykin', () => {
  const game = reviving('fremen', { rules: 'advanced', tanks: { fremen: { regular: 1, elite: 2 } } }, ['tleilaxu']);
  game.act('fremen', extra({ elite: 1 })).refusal('fremen', extra({ elite: 1 }), 'too-many');
  expect([game.spice('tleilaxu'), game.tanks('fremen')]).toEqual([7, 2]);
});

test("EMP-14 cancelled extra revivals cost nothing and end for the turn; the ally's own stand", () => {
  const game = cancelNext(
    reviving('atreides', { hands: { guild: KARAMA } }).act('atreides', extra({ regular: 1 })),
    'guild',
    'extra-revivals',
  );
  game.refusal('atreides', extra({ regular: 1 }), 'out-of-range');
  expect([game.act('atreides', revive(2)).tanks('atreides'), game.spice('emperor')]).toEqual([6, 10]);
});

const battle = (foe, hands = {}) =>
  play({
    rules: 'advanced',
    factions: ['emperor', foe],
    phase: 'battle',
    forces: { emperor: { carthag: { regular: 3, elite: 2 } }, [foe]: { carthag: 1 } },
    hands,
  });
const dials = (game) => [topDial(game, 'emperor', 5), topDial(game, 'emperor', 0)];

test('EMP-8 EMP-9 EMP-14, Example 12.3: Sardaukar count double, but not against Fremen or Karama', () => {
  const game = battle('guild');
  expect([dials(game), dials(battle('fremen'))]).toEqual([
    [7, 3.5],
    [5, 2.5],
  ]);
  expect(dials(cancelNext(battle('guild', { guild: KARAMA }), 'guild', 'sardaukar'))).toEqual([5, 2.5]);
  game
    .plans({ emperor: { spice: 1, dial: 2 } })
    .act('emperor', { type: 'lose-forces', forces: { 'carthag:11/elite': 1 } });
  expect([game.tanks('emperor', 'elite'), game.tanks('emperor')]).toEqual([1, 1]);
});

const advanced = (more) => play({ rules: 'advanced', factions: ['emperor', 'guild'], phase: 'revival', ...more });

test('EMP-10 EMP-11 EMP-12, Example 12.4: a Sardaukar is one force, and one returns a turn by all means together', () => {
  const game = advanced({
    tanks: { emperor: { regular: 1, elite: 3 } },
    hands: { emperor: ['karama', 'tleilaxu-ghola'] },
  });
  game.actWhenAsked('emperor', revive(0, { elite: 1 }));
  for (const type of ['revive-forces', 'ghola-forces', 'karama-revive-forces'])
    game.refusal('emperor', { type, forces: { elite: 1 } }, 'too-many');
  game.act('emperor', { type: 'karama-revive-forces', forces: { regular: 1 } });
  game.actWhenAsked('emperor', { type: 'ship', to: 'carthag:11', forces: { 'reserves/elite': 3 } });
  expect([game.tanks('emperor'), game.spice('emperor')]).toEqual([2, 7]);
});

test('EMP-12 EMP-13 EMP-14 the power adds to normal revival, earns the Tleilaxu nothing, and no Karama stops it', () => {
  const setup = {
    factions: ['emperor', 'tleilaxu'],
    tanks: { emperor: 9 },
    hands: { emperor: KARAMA, tleilaxu: KARAMA },
  };
  const game = advanced(setup);
  game.refusal('emperor', { type: 'karama-revive-forces', forces: { regular: 4 } }, 'out-of-range');
  game.act('emperor', { type: 'karama-revive-forces', forces: { regular: 3 } });
  expect([game.tanks('emperor'), game.spice('emperor'), game.spice('tleilaxu')]).toEqual([6, 10, 5]);
  expect(game.actWhenAsked('emperor', revive(3)).untilEvent('revived').tanks('emperor')).toBe(3);
  const action = { type: 'karama-revive-leader', leader: 'caid' };
  expect(
    advanced({ ...setup, leaders: { caid: { dead: true, deaths: 2 } } })
      .act('emperor', action)
      .leader('caid').dead,
  ).toBe(false);
  advanced({ ...setup, leaders: dead('caid'), phase: 'bidding' }).refusal('emperor', action, 'not-available');
});
