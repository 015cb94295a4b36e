import { describe, expect, test } from 'vitest';
import { faceOf } from '../../mechanisms/homeworlds.js';
import { cancel, cardOf, holding, lastReceipts, ship, shippingWith, use } from '../../testing/nexus.js';

const reserves = (count) => ({ 'reserves/regular': count });
const from = (location, count) => ({ from: location.split(':')[0], forces: { [`${location}/regular`]: count } });
const HOMEWORLDS = { modules: ['homeworlds'] };

describe('Betrayal', () => {
  test("NEXUS-33 the holder takes the whole payment, an ally's share too, before Karama's chance at the income", () => {
    const setup = { phase: 'movement', alliances: [['emperor', 'harkonnen']], hands: { emperor: ['karama'] } };
    const game = holding('atreides', 'guild', ['emperor', 'harkonnen', 'guild', 'atreides'], setup).act('harkonnen', {
      type: 'allowance',
      amount: 3,
    });
    ship(game, 'emperor', { to: 'carthag:11', forces: reserves(5), allyPays: 2 }).act('atreides', {
      type: 'nexus-take-payment',
    });
    expect(['emperor', 'harkonnen', 'guild', 'atreides'].map((seat) => game.spice(seat))).toEqual([7, 8, 5, 15]);
    expect([game.forces('emperor', 'carthag'), game.decision]).toEqual([5, 'move/move']);
  });

  test('NEXUS-33 it can take its own payment, if it could make it', () => {
    const game = shippingWith('guild', ['atreides', 'guild']);
    game.refusal('atreides', { type: 'ship', to: 'carthag:11', forces: reserves(11) }, 'cannot-pay');
    use(ship(game, 'atreides', { to: 'carthag:11', forces: reserves(10) }), 'atreides', 'take-payment');
    expect([game.spice('atreides'), game.spice('guild')]).toEqual([10, 5]);
  });

  test('NEXUS-34 Example 38.6 an occupied Junction does not split it', () => {
    const setup = {
      ...HOMEWORLDS,
      phase: 'movement',
      tanks: { guild: 20 },
      forces: { harkonnen: { 'world:junction': 1 } },
    };
    const game = holding('atreides', 'guild', ['emperor', 'harkonnen', 'guild', 'atreides'], setup);
    use(
      ship(game, 'emperor', { to: 'red-chasm:7', forces: { 'world:kaitain/regular': 4 } }),
      'atreides',
      'take-payment',
    );
    expect(lastReceipts(game)).toEqual({ atreides: 8 });
  });

  test('NEXUS-34 the Bureaucrat sees a payment to the holder', () => {
    const setup = { phase: 'movement', modules: ['leader-skills'], pieces: { skills: { bureaucrat: 'guild-rep' } } };
    const game = holding('atreides', 'guild', ['emperor', 'guild', 'atreides'], setup);
    use(ship(game, 'emperor', { to: 'red-chasm:7', forces: reserves(4) }), 'atreides', 'take-payment').act('guild', {
      type: 'divert',
    });
    expect(lastReceipts(game)).toEqual({ atreides: 6, bank: 2 });
  });
});

describe('Cunning', () => {
  const TABLE = ['guild', 'bene-gesserit'];
  const second = { to: 'carthag:11', forces: reserves(4) };
  const step = { type: 'move', ...from('carthag:11', 4), to: 'arsunt:11' };

  test('NEXUS-35 NEXUS-36 a full second shipment at the usual price follows the move, and no move follows it', () => {
    const game = ship(shippingWith('guild', TABLE), 'guild', { to: 'arrakeen:10', forces: reserves(2) });
    expect(game.until('move/move', 'guild').actions('guild')).not.toContain('nexus-second-shipment');
    ship(use(game, 'guild', 'second-shipment'), 'guild', second);
    expect([game.spice('guild'), game.forces('guild', 'carthag'), game.asked]).toEqual([2, 4, ['bene-gesserit']]);
    expect(game.decision).toContain('advisor');
    expect(game.pass('bene-gesserit').table.shipmentTurn.seat).toBe('bene-gesserit');
  });

  test('NEXUS-35 Karama can cancel its half price, and the Guild declares afresh', () => {
    const game = use(
      shippingWith('guild', ['guild', 'emperor'], { hands: { emperor: ['karama'] } }),
      'guild',
      'second-shipment',
    );
    expect(ship(cancel(ship(game, 'guild', second), 'emperor'), 'guild', second).spice('guild')).toBe(1);
  });

  test('NEXUS-36 a flight of two groups is no Hajr move, so Hajr still follows', () => {
    const setup = { hands: { guild: ['ornithopter', 'hajr'] }, forces: { guild: { 'red-chasm': 2 } } };
    const fly = { type: 'move', ...from('red-chasm:7', 1), to: 'pasty-mesa:7' };
    const game = shippingWith('guild', ['guild', 'richese'], setup).pass('guild');
    game.act('guild', { ...fly, flight: 'double' }).act('guild', fly);
    ship(use(game, 'guild', 'second-shipment'), 'guild', second).act('guild', step);
    expect([game.forces('guild', 'arsunt'), game.hand('guild')]).toEqual([4, []]);
  });

  test('NEXUS-36 a Hajr that has been played and taken back gives no second Hajr move', () => {
    const setup = { hands: { guild: ['hajr', 'nullentropy-box'] }, forces: { guild: { 'red-chasm': 2 } } };
    const walk = { type: 'move', ...from('red-chasm:7', 1), to: 'pasty-mesa:7' };
    const game = shippingWith('guild', ['guild', 'richese'], setup).pass('guild');
    game.act('guild', walk).act('guild', walk);
    game.act('guild', { type: 'nullentropy-box' }).act('guild', { type: 'take-discard', card: 'hajr' });
    ship(use(game, 'guild', 'second-shipment'), 'guild', second);
    expect([game.hand('guild'), game.table.shipmentTurn.seat]).toEqual([['hajr'], 'richese']);
  });

  test('NEXUS-36 Hajr gives one move after it, even if the Guild passed its move', () => {
    const game = use(
      shippingWith('guild', ['guild', 'emperor'], { hands: { guild: ['hajr'] } }),
      'guild',
      'second-shipment',
    );
    ship(game, 'guild', second).act('guild', step);
    expect([game.forces('guild', 'arsunt'), game.hand('guild'), game.table.shipmentTurn.seat]).toEqual([
      4,
      [],
      'emperor',
    ]);
  });
});

describe('Secret Ally', () => {
  const forces = { 'old-gap:10': 6, carthag: 6 };
  const atreides = (setup = {}, others = ['emperor']) =>
    shippingWith('guild', ['atreides', ...others], { forces: { atreides: forces }, ...setup });
  const ROUTES = [
    ['reserves to a stronghold', (n) => ({ guildCard: true, to: 'arrakeen:10', forces: reserves(n) }), 3, 2],
    ['reserves to sand', (n) => ({ guildCard: true, to: 'the-great-flat:15', forces: reserves(n) }), 5, 4],
    ['across to a stronghold', (n) => ({ route: 'nexus-cross', to: 'tueks-sietch:5', ...from('old-gap:10', n) }), 3, 2],
    ['across to sand', (n) => ({ route: 'nexus-cross', to: 'old-gap:9', ...from('carthag:11', n) }), 5, 4],
    ['back to reserves', (n) => ({ route: 'nexus-return', to: 'reserves', ...from('old-gap:10', n) }), 3, 2],
  ];

  test.each(ROUTES)(
    'NEXUS-37 NEXUS-41 NEXUS-46 Example 38.3 %s, at odd and even counts, and never a quarter price',
    (_, order, five, four) => {
      for (const [count, price] of [
        [5, five],
        [4, four],
      ]) {
        for (const karama of [null, 'karama']) {
          const game = atreides({ hands: { atreides: ['karama'] } });
          const before = game.forces('atreides', order(count).to);
          ship(game, 'atreides', { ...order(count), karama });
          expect([lastReceipts(game), game.spice('atreides'), cardOf(game, 'atreides')]).toEqual([
            { bank: price },
            10 - price,
            null,
          ]);
          expect(game.forces('atreides', order(count).to)).toBe(before + count);
        }
      }
    },
  );

  test('NEXUS-37 a shipment without the card costs the full price and keeps it', () => {
    const game = ship(atreides(), 'atreides', { to: 'arrakeen:10', forces: reserves(5) });
    expect([game.spice('atreides'), cardOf(game, 'atreides')]).toEqual([5, 'guild']);
    expect(
      shippingWith('ixians', ['atreides', 'emperor'], { forces: { atreides: forces } }).options('atreides', {
        type: 'ship',
      }),
    ).toEqual(['reserves']);
  });

  test('NEXUS-38 NEXUS-46 no Karama window opens, and the ordinary move follows with the forces just shipped', () => {
    const game = ship(atreides({ hands: { emperor: ['karama'] } }), 'atreides', ROUTES[0][1](2));
    game.act('atreides', { type: 'move', ...from('arrakeen:10', 2), to: 'basin:9' });
    expect([game.forces('atreides', 'basin'), game.table.shipmentTurn.seat]).toEqual([2, 'emperor']);
    expect(lastReceipts(ship(game, 'emperor', { to: 'arrakeen:10', forces: reserves(2) }))).toEqual({ bank: 2 });
  });

  test('NEXUS-38 forces keep their kinds, and advisors stay advisors beside others', () => {
    const BG = 'bene-gesserit';
    const game = shippingWith('guild', [BG, 'emperor'], {
      rules: 'advanced',
      forces: { [BG]: { carthag: { advisor: 2 } }, emperor: { carthag: 1, arrakeen: 1 } },
    });
    ship(game, BG, { route: 'nexus-cross', from: 'carthag', to: 'arrakeen:10', forces: { 'carthag:11/advisor': 2 } });
    expect(game.forces(BG, 'arrakeen', 'advisor')).toBe(2);
  });

  test('NEXUS-39 NEXUS-40 NEXUS-41 NEXUS-10 the storm, full strongholds and the price refuse it, and the card is kept', () => {
    const setup = {
      spice: { atreides: 2 },
      forces: { atreides: { ...forces, 'meridian:1': 2 }, emperor: { arrakeen: 1 }, ixians: { arrakeen: 1 } },
    };
    const game = atreides(setup, ['emperor', 'ixians']);
    const cross = (to, count = 1) => ({ type: 'ship', route: 'nexus-cross', to, ...from('carthag:11', count) });
    game.refusal('atreides', cross('meridian:1'), 'in-storm');
    game.refusal('atreides', cross('arrakeen:10'), 'territory-closed');
    game.refusal('atreides', cross('hidden-mobile-stronghold'), 'ixians-only');
    game.refusal('atreides', cross('carthag:11'), 'same-territory');
    game.refusal('atreides', cross('tueks-sietch:5', 5), 'cannot-pay');
    game.refusal(
      'atreides',
      { type: 'ship', guildCard: true, to: 'arrakeen:10', forces: reserves(1) },
      'territory-closed',
    );
    for (const route of ['nexus-cross', 'nexus-return'])
      expect(game.options('atreides', { type: 'ship', route })).not.toContain('meridian');
    expect(cardOf(game, 'atreides')).toBe('guild');
  });

  test('NEXUS-40 a cross-shipment gathers from several sectors of one territory', () => {
    const game = atreides({ forces: { atreides: { 'old-gap:9': 1, 'old-gap:10': 2, carthag: 1 } } });
    const order = (more) => ({
      type: 'ship',
      route: 'nexus-cross',
      from: 'old-gap',
      to: 'arrakeen:10',
      forces: { 'old-gap:9/regular': 1, ...more },
    });
    game.refusal('atreides', order({ 'carthag:11/regular': 1 }), 'too-many');
    expect(game.act('atreides', order({ 'old-gap:10/regular': 2 })).forces('atreides', 'arrakeen')).toBe(3);
  });

  const fremen = (setup = {}) =>
    shippingWith('guild', ['fremen', 'bene-gesserit', 'ixians'], {
      modules: ['tech-tokens'],
      spice: { fremen: 9 },
      ...setup,
    });
  const desertCross = (to, count) => ({ route: 'nexus-cross-from-reserves', to, forces: reserves(count) });

  test.each([
    ['tueks-sietch:5', 3, 2],
    ['tueks-sietch:5', 4, 2],
    ['red-chasm:7', 3, 3],
    ['the-great-flat:15', 4, 4],
  ])(
    'NEXUS-42 NEXUS-43 Example 38.4 the Fremen reach %s with %i for %i, and it is not from off-planet',
    (to, count, price) => {
      const game = ship(fremen(), 'fremen', desertCross(to, count));
      expect([lastReceipts(game), game.forces('fremen', to)]).toEqual([{ bank: price }, count]);
      expect([game.decision, game.eventsOf('tech-token-triggered')]).toEqual(['move/move', []]);
    },
  );

  test('NEXUS-42 Example 38.4 never into the storm; the free placement neither needs nor spends the card', () => {
    const game = fremen({ rules: 'advanced', storm: 5 });
    game.refusal('fremen', { type: 'ship', ...desertCross('tueks-sietch:5', 3) }, 'in-storm');
    const free = { to: 'sietch-tabr:14', forces: reserves(3) };
    game.refusal('fremen', { type: 'ship', guildCard: true, ...free }, 'field-not-open');
    ship(game, 'fremen', free);
    expect([game.spice('fremen'), cardOf(game, 'fremen'), game.decision]).toEqual([9, 'guild', 'move/move']);
  });

  test('NEXUS-43 only a shipment from reserves is from off-planet, but any arrival is an entry', () => {
    const after = (order) =>
      ship(atreides({ modules: ['tech-tokens'] }, ['bene-gesserit', 'ixians']), 'atreides', order);
    const offPlanet = ROUTES.map(([, order]) => after(order(2))).map((game) => [
      game.eventsOf('tech-token-triggered').length,
      game.asked[0],
    ]);
    expect(offPlanet).toEqual([
      [1, 'bene-gesserit'],
      [1, 'bene-gesserit'],
      [0, 'atreides'],
      [0, 'atreides'],
      [0, 'atreides'],
    ]);
    const game = atreides({ pieces: { terror: { robbery: 'tueks-sietch' } } }, ['moritani']);
    expect(ship(game, 'atreides', ROUTES[2][1](2)).decision).toBe('terror/react');
  });

  test('NEXUS-44 Example 38.5 a return lands on Kaitain and Salusa Secundus, and never on a foreign world', () => {
    const setup = { ...HOMEWORLDS, rules: 'advanced', forces: { emperor: { carthag: { regular: 12, elite: 4 } } } };
    const game = shippingWith('guild', ['emperor', 'atreides'], setup);
    const order = { from: 'carthag', forces: { 'carthag:11/regular': 2, 'carthag:11/elite': 1 } };
    for (const route of ['nexus-return', 'nexus-cross'])
      game.refusal('emperor', { type: 'ship', route, to: 'world:caladan', ...order }, 'not-an-option');
    ship(game, 'emperor', { route: 'nexus-return', to: 'world:kaitain', ...order });
    expect([
      game.spice('emperor'),
      game.forces('emperor', 'world:kaitain'),
      game.forces('emperor', 'world:salusa-secundus', 'elite'),
    ]).toEqual([8, 5, 2]);
    expect(['world:kaitain', 'world:salusa-secundus'].map((world) => faceOf(game.table, world))).toEqual([
      'high',
      'high',
    ]);
  });

  test.each([
    [5, 3],
    [4, 2],
  ])('NEXUS-45 %i forces go from world to world for %i, and no route leads back', (count, price) => {
    const start = () =>
      atreides({ ...HOMEWORLDS, forces: { atreides: { 'world:kaitain': 5 } }, tanks: { emperor: 20 } }, [
        'emperor',
        'harkonnen',
      ]);
    const to = 'world:giedi-prime';
    const invade = { route: 'invade', forces: { 'world:caladan/regular': count } };
    const onward = { route: 'between-worlds', from: 'world:kaitain', forces: { 'world:kaitain/regular': count } };
    for (const order of [invade, onward])
      expect(lastReceipts(ship(start(), 'atreides', { ...order, to, guildCard: true }))).toEqual({ bank: price });
    const game = start();
    for (const route of ['between-worlds', 'nexus-return', 'nexus-cross'])
      for (const back of ['world:caladan', 'arrakeen:10'])
        game.refusal('atreides', { type: 'ship', ...onward, route, to: back, guildCard: true }, 'not-an-option');
  });

  test.each([
    [5, 3],
    [4, 2],
  ])(
    'NEXUS-44 NEXUS-45 NEXUS-46 %i forces go home, or to a foreign world, for %i, with a Karama or without',
    (count, price) => {
      const orders = [
        { route: 'nexus-return', to: 'world:caladan', ...from('carthag:11', count) },
        { route: 'invade', to: 'world:kaitain', guildCard: true, forces: { 'world:caladan/regular': count } },
      ];
      for (const order of orders) {
        for (const karama of [null, 'karama']) {
          const game = atreides({ ...HOMEWORLDS, hands: { atreides: ['karama'] } });
          const before = game.forces('atreides', order.to);
          ship(game, 'atreides', { ...order, karama });
          expect([lastReceipts(game), game.forces('atreides', order.to) - before]).toEqual([{ bank: price }, count]);
        }
      }
    },
  );

  test('NEXUS-42 NEXUS-46 a Karama does not halve the paid Fremen route again', () => {
    const game = ship(fremen({ hands: { fremen: ['karama'] } }), 'fremen', {
      ...desertCross('tueks-sietch:5', 5),
      karama: 'karama',
    });
    expect([lastReceipts(game), game.hand('fremen')]).toEqual([{ bank: 3 }, []]);
  });

  test('NEXUS-10 a shipment declared afresh still has the card, which stays spent', () => {
    const game = shippingWith('guild', ['richese', 'emperor'], { hands: { emperor: ['karama'] } });
    cancel(
      ship(game, 'richese', { route: 'no-field', token: 3, guildCard: true, to: 'red-chasm:7', forces: {} }),
      'emperor',
    );
    expect(cardOf(game, 'richese')).toBeNull();
    expect(lastReceipts(ship(game, 'richese', { to: 'carthag:11', forces: reserves(5) }))).toEqual({ bank: 3 });
  });

  test('NEXUS-47 a No-Field token is one force, stays hidden across the planet, and cannot be returned', () => {
    const token = { route: 'no-field', token: 5, guildCard: true, to: 'red-chasm:7', forces: {} };
    expect(lastReceipts(ship(shippingWith('guild', ['richese', 'emperor']), 'richese', token))).toEqual({ bank: 1 });
    const escorted = { ...token, forces: { 'world:richese/regular': 3 } };
    expect(lastReceipts(ship(shippingWith('guild', ['richese', 'emperor'], HOMEWORLDS), 'richese', escorted))).toEqual({
      bank: 3,
    });

    const game = shippingWith('guild', ['richese', 'emperor'], {
      pieces: { noField: { value: 5, location: 'carthag:11' } },
    });
    const order = { from: 'carthag', forces: { 'carthag:11/no-field': 1 } };
    game.refusal('richese', { type: 'ship', route: 'nexus-return', to: 'reserves', ...order }, 'not-an-option');
    ship(game, 'richese', { route: 'nexus-cross', to: 'red-chasm:7', ...order });
    expect([
      game.spice('richese'),
      game.forces('richese', 'red-chasm', 'no-field'),
      game.eventsOf('no-field-revealed'),
    ]).toEqual([4, 1, []]);
  });
});
