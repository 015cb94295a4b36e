import { describe, expect, test } from 'vitest';
import { at, cancel, decisionsLeft, earned, refused, routes, ship, shipment } from '../../testing/homeworlds.js';

const [CALADAN, KAITAIN, JUNCTION] = ['world:caladan', 'world:kaitain', 'world:junction'];
const CARTHAG = 'carthag:11';
const BG = 'bene-gesserit';

const table = (more = {}) =>
  at('movement', ['harkonnen', 'guild', 'atreides', 'emperor'], {
    forces: { harkonnen: { [CALADAN]: 5, carthag: 5 }, guild: { [KAITAIN]: 3, arrakeen: 3 } },
    ...more,
  });
const allied = (more = {}) => table({ alliances: [['harkonnen', 'guild']], ...more });
const purses = (game) => [game.spice('harkonnen'), game.spice('guild')];

describe('routes', () => {
  test('HOME-27 HOME-30 anyone invades from home or from a foreign world, for 1 a force paid to the Guild', () => {
    const game = ship(table(), 'harkonnen', 'invade', CALADAN, 3);
    expect([game.forces('harkonnen', CALADAN), ...purses(game), game.decision]).toEqual([8, 7, 8, 'move/move']);
    const onward = ship(table(), 'harkonnen', 'between-worlds', JUNCTION, 4, CALADAN);
    expect([onward.forces('harkonnen', JUNCTION), ...purses(onward)]).toEqual([4, 6, 9]);
  });

  test.each([
    ['to-world', CALADAN, 'arrakeen:10', 2],
    ['return', JUNCTION, 'arrakeen:10', 2],
    ['from-world', JUNCTION, KAITAIN, 2],
    ['from-world', CARTHAG, KAITAIN, 2],
    ['from-world', 'polar-sink', KAITAIN, 3],
    ['invade', KAITAIN, undefined, 2],
  ])('HOME-27 HOME-29 HOME-30 the Guild ships 3 by %s to %s for half, paid to the bank', (route, to, from, price) => {
    const game = table({ forces: { guild: { [KAITAIN]: 3, arrakeen: 3 } } });
    const before = game.forces('guild', to);
    ship(game, 'guild', route, to, 3, from);
    expect([game.forces('guild', to) - before, game.spice('guild')]).toEqual([3, 5 - price]);
  });

  test("HOME-28 HOME-29 nobody else has the Guild's routes, and its ally has only the way to Arrakis", () => {
    expect(routes(table(), 'harkonnen')).toEqual(['reserves', 'invade', 'between-worlds']);
    refused('not-an-option', table(), 'harkonnen', 'between-worlds', 'world:giedi-prime', 1, CALADAN);
    const game = allied();
    expect(routes(game, 'harkonnen')).toEqual(['reserves', 'cross', 'invade', 'from-world']);
    refused('not-an-option', game, 'harkonnen', 'from-world', 'world:giedi-prime', 1, CALADAN);
    refused('not-an-option', game, 'harkonnen', 'cross', CALADAN, 1, CARTHAG);
    expect(ship(game, 'harkonnen', 'from-world', CARTHAG, 5, CALADAN).spice('harkonnen')).toBe(7);
  });

  test("HOME-29 HOME-30 a Karama does not halve the ally's half price again, and its payment goes to the bank", () => {
    const game = allied({ hands: { harkonnen: ['karama'] } }).until('shipment/ship');
    game.act('harkonnen', { ...shipment(game, 'harkonnen', 'invade', CALADAN, 7), karama: 'karama' });
    expect(purses(game)).toEqual([6, 5]);
  });

  test('HOME-31 the Fremen pay to invade, and can be invaded', () => {
    const game = at('movement', ['fremen', 'atreides']);
    refused('not-an-option', game, 'fremen', 'desert', CALADAN, 2);
    expect(ship(game, 'fremen', 'invade', CALADAN, 2).spice('fremen')).toBe(1);
    expect(
      ship(game, 'atreides', 'invade', 'world:southern-hemisphere', 2).forces('atreides', 'world:southern-hemisphere'),
    ).toBe(2);
  });

  test("HOME-32 not to the ally's world, beside the ally, or to a world with two other factions", () => {
    refused('ally-world', allied(), 'harkonnen', 'invade', JUNCTION, 1);
    refused('ally-there', allied(), 'harkonnen', 'invade', KAITAIN, 1);
    refused('territory-closed', table(), 'harkonnen', 'invade', KAITAIN, 1);
    const ecaz = at('movement', ['ecaz', 'harkonnen', 'emperor'], {
      alliances: [['ecaz', 'harkonnen']],
      home: { emperor: 0 },
      forces: { harkonnen: { [KAITAIN]: 1 } },
    });
    refused('ally-there', ecaz, 'ecaz', 'invade', KAITAIN, 1);
  });

  test('HOME-32 a native is never kept off its own world', () => {
    const game = table({ home: { guild: 0 }, forces: { harkonnen: { [JUNCTION]: 1 }, atreides: { [JUNCTION]: 1 } } });
    expect(ship(game, 'guild', 'return', JUNCTION, 2, 'polar-sink').reserves('guild')).toBe(2);
  });

  test('HOME-33 storm and occupancy apply on Arrakis, and a landing sets off Terror', () => {
    const game = at('movement', ['guild', 'moritani', 'emperor'], {
      storm: 10,
      forces: { guild: { arrakeen: 1, [KAITAIN]: 2 }, moritani: { carthag: 1 }, emperor: { carthag: 1 } },
      pieces: { terror: { robbery: 'sietch-tabr' } },
    });
    refused('not-an-option', game, 'guild', 'to-world', 'world:grumman', 1, 'arrakeen:10');
    refused('in-storm', game, 'guild', 'from-world', 'arrakeen:10', 1, KAITAIN);
    refused('territory-closed', game, 'guild', 'from-world', CARTHAG, 1, KAITAIN);
    expect(ship(game, 'guild', 'from-world', 'sietch-tabr:14', 1, KAITAIN).decision).toBe('terror/react');
  });

  test('HOME-34 a spiritual advisor goes with a shipment from a world, and none with one to a world', () => {
    const start = () =>
      at('movement', ['guild', BG, 'emperor'], {
        rules: 'advanced',
        forces: { guild: { [KAITAIN]: 1 }, [BG]: { [JUNCTION]: 1 } },
      });
    expect(ship(start(), 'guild', 'from-world', CARTHAG, 1, KAITAIN).decision).toBe('spiritual-advisors/accompany');
    expect(ship(start(), 'guild', 'invade', KAITAIN, 1).decision).toBe('move/move');
    expect(ship(start(), 'guild', 'from-world', JUNCTION, 1, KAITAIN).decision).toBe('move/move');
  });

  test('HOME-34 advisors cannot be shipped to a foreign world, though they can go home', () => {
    const game = at('movement', [BG, 'guild', 'emperor'], {
      rules: 'advanced',
      forces: { [BG]: { carthag: { advisor: 2 } }, emperor: { carthag: 1 } },
    });
    game.actWhenAsked('guild', { type: 'offer-routes', rate: 'full' });
    const action = { type: 'ship', route: 'junction-cross', from: 'carthag', forces: { [`${CARTHAG}/advisor`]: 2 } };
    game.refusal(BG, { ...action, to: KAITAIN }, 'too-many');
    expect(game.act(BG, { ...action, to: 'world:wallach-ix' }).reserves(BG, 'regular')).toBe(20);
  });

  test('HOME-35 a No-Field token never goes to a world', () => {
    const game = at('movement', ['richese', 'emperor', 'guild'], {
      pieces: { noField: { value: 3, location: CARTHAG } },
    });
    game.actWhenAsked('guild', { type: 'offer-routes', rate: 'full' });
    game.refusal('richese', { type: 'ship', route: 'no-field', token: 5, to: KAITAIN, forces: {} }, 'not-an-option');
    const cross = { type: 'ship', route: 'junction-cross', from: 'carthag', forces: { [`${CARTHAG}/no-field`]: 1 } };
    game.refusal('richese', { ...cross, to: KAITAIN }, 'too-many');
    expect(game.act('richese', { ...cross, to: 'arrakeen:10' }).forces('richese', 'arrakeen', 'no-field')).toBe(1);
  });

  test.each([
    ['fremen', 'invade', KAITAIN, undefined, true],
    ['fremen', 'junction-cross', KAITAIN, CARTHAG, true],
    ['fremen', 'junction-cross', CARTHAG, JUNCTION, true],
    ['fremen', 'junction-cross', 'world:southern-hemisphere', CARTHAG, false],
    ['fremen', 'junction-from-reserves', CARTHAG, undefined, false],
    ['guild', 'invade', KAITAIN, undefined, false],
  ] as const)('HOME-36 HOME-71 Heighliners, for %s by %s to %s from %s: %s', (seat, route, to, from, triggers) => {
    const game = at('movement', ['fremen', 'guild', 'emperor'], {
      modules: ['tech-tokens'],
      forces: { fremen: { carthag: 1, [JUNCTION]: 1 } },
    });
    ship(game.act('guild', { type: 'offer-routes', rate: 'full' }), seat, route, to, 1, from).untilPhase('battle');
    expect(earned(game, 'TECH-5').length > 0).toBe(triggers);
  });

  test("HOME-37 the Guild's Karama power stops a Fremen invasion, but nothing under an offer", () => {
    const start = () =>
      at('movement', ['fremen', 'guild', 'emperor'], { rules: 'advanced', hands: { guild: ['karama'] } }).actWhenAsked(
        'guild',
        { type: 'offer-routes', rate: 'half' },
      );
    const game = ship(start(), 'fremen', 'invade', KAITAIN, 2).act('guild', { type: 'stop-shipment' });
    expect([game.forces('fremen', KAITAIN), game.spice('fremen')]).toEqual([0, 3]);
    expect(decisionsLeft(ship(start(), 'fremen', 'junction-from-reserves', KAITAIN, 2))).not.toContain(
      'navigators/intercept',
    );
    expect(decisionsLeft(ship(start(), 'fremen', 'desert', 'polar-sink', 2))).not.toContain('navigators/intercept');
  });

  test("HOME-56 Karama cancels the Guild's own routes and price towards a world", () => {
    const start = () => table({ forces: { guild: { arrakeen: 4 } }, hands: { emperor: ['karama'] } });
    expect(routes(cancel(ship(start(), 'guild', 'to-world', CALADAN, 4, 'arrakeen:10'), 'emperor'), 'guild')).toEqual([
      'reserves',
      'invade',
    ]);
    const game = cancel(ship(start(), 'guild', 'invade', CALADAN, 4), 'emperor');
    expect(ship(game, 'guild', 'invade', CALADAN, 4).spice('guild')).toBe(1);
  });
});

describe('Junction', () => {
  const offer = (game, rate) => game.actWhenAsked('guild', { type: 'offer-routes', rate });
  const forces = { harkonnen: { carthag: 5 } };

  test.each([
    ['half', [], 3],
    ['full', [], 5],
    ['full', [['harkonnen', 'guild']], 5],
  ])('Example 37.10 HOME-70 HOME-71 an offer at %s price takes 5 from Carthag to Kaitain', (rate, alliances, price) => {
    const game = ship(offer(table({ forces, alliances }), rate), 'harkonnen', 'junction-cross', KAITAIN, 5, CARTHAG);
    expect([game.forces('harkonnen', KAITAIN), ...purses(game)]).toEqual([5, 10 - price, 5 + price]);
    refused('not-an-option', table({ forces, alliances }), 'harkonnen', 'junction-cross', KAITAIN, 5, CARTHAG);
  });

  test('HOME-70 an offer is for one faction, which may ignore it, and a low Junction makes none', () => {
    const game = ship(offer(table(), 'half'), 'harkonnen', 'reserves', CARTHAG, 4);
    expect(game.spice('harkonnen')).toBe(6);
    expect(routes(game, 'atreides')).not.toContain('junction-from-reserves');
    expect(decisionsLeft(table({ home: { guild: 4 } }))).not.toContain('junction/offer');
  });

  test('HOME-71 HOME-55 the Fremen pay and go anywhere, and Karama is asked only about the income', () => {
    const game = offer(at('movement', ['fremen', 'guild'], { hands: { fremen: ['karama'] } }), 'half');
    ship(game, 'fremen', 'junction-from-reserves', 'imperial-basin:10', 3);
    expect(game.table.declared.at(-1)).toMatchObject({ power: 'shipment-income' });
    expect([game.pass('fremen').spice('fremen'), game.forces('fremen', 'imperial-basin')]).toEqual([0, 3]);
  });

  test('HOME-72 low: the Guild gets half, rounded up, of what is due to it', () => {
    expect(purses(ship(table({ home: { guild: 4 } }), 'harkonnen', 'reserves', CARTHAG, 5))).toEqual([5, 8]);
  });

  const occupied = (more = {}) => table({ home: { guild: 0 }, forces: { harkonnen: { [JUNCTION]: 1 } }, ...more });

  test('HOME-73 the occupier gets the other half, of its own shipment too, which it must first afford', () => {
    expect(purses(ship(occupied(), 'atreides', 'reserves', CARTHAG, 5))).toEqual([12, 8]);
    expect(purses(ship(occupied(), 'harkonnen', 'reserves', CARTHAG, 5))).toEqual([7, 8]);
    refused('cannot-pay', occupied(), 'harkonnen', 'reserves', CARTHAG, 11);
  });

  test("HOME-73 HOME-55 Karama takes only the Guild's half", () => {
    const game = ship(occupied({ hands: { emperor: ['karama'] } }), 'atreides', 'reserves', CARTHAG, 5);
    expect(purses(cancel(game, 'emperor'))).toEqual([12, 5]);
  });

  test.each([
    ['bureaucrat', 8, 'payment-diverted', 0],
    ['bureaucrat', 9, 'payment-diverted', 1],
    ['spice-banker', 7, 'banker-earned', 0],
    ['spice-banker', 8, 'banker-earned', 1],
  ])('HOME-74 the %s measures the parts of a payment of %i', (skill, price, event, times) => {
    const game = table({ modules: ['leader-skills'], home: { guild: 4 }, pieces: { skills: { [skill]: 'caid' } } });
    ship(game, 'harkonnen', 'reserves', CARTHAG, price);
    if (game.decision === 'bureaucrat/divert') game.act('emperor', { type: 'divert' });
    expect(game.eventsOf(event)).toHaveLength(times);
  });
});
