import { describe, expect, test } from 'vitest';
import { at, buy, cancel, decisionsLeft, earned, revive, ship, totals } from '../../testing/homeworlds.js';
import { SHIELDS, SNOOPERS, worldsFor } from '../../testing/richese.js';

const CARTHAG = 'carthag:11';
const BG = 'bene-gesserit';
const occupied = (world, seat) => ({ pieces: { occupiers: { [`world:${world}`]: seat } } });

describe('Caladan', () => {
  const win = (place, dial, atreides = 6) =>
    at('battle', ['atreides', 'moritani'], {
      home: { atreides },
      forces: { atreides: place === 'world:caladan' ? {} : { [place]: 5 }, moritani: { [place]: 1 } },
      pieces: { terror: { robbery: 'carthag' } },
    }).plans({ atreides: { leader: 'thufir-hawat', dial }, moritani: { leader: 'vando-terboli' } });

  test.each([CARTHAG, 'world:grumman'])('HOME-57 a victory in %s brings 1 force, which sets off nothing', (to) => {
    const game = win(to, 1).act('atreides', { type: 'add-force', to });
    expect([game.forces('atreides', to), game.reserves('atreides'), game.eventsOf('forces-arrived')]).toEqual([
      5,
      5,
      [],
    ]);
  });

  test('HOME-57 not without a survivor, not when low, and not on Caladan', () => {
    for (const game of [win(CARTHAG, 5), win(CARTHAG, 1, 5), win('world:caladan', 0)])
      expect(game.table.battle).toBeNull();
  });

  test.each([
    [6, {}, 1],
    [5, {}, 0],
    [6, occupied('caladan', 'guild'), 0],
  ])('HOME-58 HOME-7 at %i with %o, the Atreides see %i spice cards', (atreides, more, seen) => {
    expect(at('movement', ['atreides', 'guild'], { home: { atreides }, ...more }).eventsOf('peeked')).toHaveLength(
      seen,
    );
  });

  test('HOME-59 HOME-53 the occupier sees each lot, even when the Atreides look is cancelled; its ally does not', () => {
    const start = (hands) =>
      at('bidding', ['atreides', 'guild', 'emperor'], {
        ...occupied('caladan', 'guild'),
        alliances: [['guild', 'emperor']],
        treacheryDeck: ['lasgun'],
        hands,
      });
    const lots = (game) => ['atreides', 'guild', 'emperor'].map((seat) => game.view(seat).secrets.peeks.lot);
    expect(lots(start({}))).toEqual(['lasgun', 'lasgun', null]);
    const game = cancel(start({ emperor: ['karama'] }), 'emperor');
    expect(lots(game)).toEqual([null, 'lasgun', null]);
    for (const world of worldsFor(game, 'guild', 3)) expect(world.hidden.lot).toBe('lasgun');
  });
});

describe('Giedi Prime', () => {
  const piles = {
    forces: { harkonnen: { 'the-great-flat': 1, 'red-chasm': 1 } },
    boardSpice: { 'the-great-flat': 4, 'red-chasm': 4 },
  };

  test.each([
    ['two piles', piles, [['harkonnen', 2]]],
    ['an occupied world', occupied('junction', 'harkonnen'), [['harkonnen', 2]]],
    ['a stronghold', { rules: 'advanced', forces: { harkonnen: { carthag: 1 } } }, []],
    ['two piles while low', { ...piles, home: { harkonnen: 6 } }, []],
  ])('HOME-60 HOME-61 the bonus for collecting from %s', (_, more, bonus) => {
    expect(earned(at('collection', ['harkonnen', 'guild'], more), 'HOME-60')).toEqual(bonus);
  });

  const purchase = (more) => buy(at('bidding', ['harkonnen', 'guild', 'emperor'], more), 'harkonnen', 1);
  const sizes = (game) => ['harkonnen', 'guild', 'emperor'].map((seat) => game.hand(seat).length);

  test('HOME-61 a low Giedi Prime keeps the bonus card', () => {
    expect(sizes(purchase({ home: { harkonnen: 0 } }))).toEqual([2, 0, 0]);
  });

  test('HOME-62 the bonus card goes, unseen, to whichever of the occupier and its ally has room', () => {
    const held = { ...occupied('giedi-prime', 'guild'), alliances: [['guild', 'emperor']] };
    const game = purchase(held).act('guild', { type: 'assign-bonus-card', to: 'emperor' });
    expect([sizes(game), game.eventsOf('card-received', 'guild')]).toEqual([[1, 0, 1], []]);
    expect(
      sizes(purchase({ ...held, hands: { emperor: SHIELDS, harkonnen: [...SNOOPERS, 'kulon', 'baliset', 'lasgun'] } })),
    ).toEqual([8, 1, 4]);
    expect(sizes(purchase({ ...held, hands: { emperor: SHIELDS, guild: SNOOPERS } }))).toEqual([1, 4, 4]);
  });
});

describe('Southern Hemisphere', () => {
  const start = (phase, fremen, more = {}) =>
    at(phase, ['fremen', 'moritani'], {
      home: { fremen },
      tanks: { fremen: { elite: 3 } },
      forces: { fremen: { carthag: 1, 'imperial-basin:9': 1 } },
      ...more,
    });
  const pieces = { terror: { robbery: 'carthag' } };

  test('HOME-63 revived Fedaykin join the Fremen anywhere, in the storm too, with no loss', () => {
    const game = revive(start('revival', 3, { storm: 10 }), 'fremen', 0, 3);
    game.refusal('fremen', { type: 'place-fedaykin', to: 'sietch-tabr:14', count: 1 }, 'not-an-option');
    game.act('fremen', { type: 'place-fedaykin', to: 'imperial-basin:10', count: 2 });
    expect([game.forces('fremen', 'imperial-basin:10', 'elite'), game.reserves('fremen', 'elite')]).toEqual([2, 1]);
    expect(game.actions('fremen')).not.toContain('place-fedaykin');
  });

  test('HOME-63 it is an entry in their revival turn only', () => {
    const place = { type: 'place-fedaykin', to: CARTHAG, count: 1 };
    expect(revive(start('revival', 3, { pieces }), 'fremen', 0, 1).act('fremen', place).decision).toBe('terror/react');
    const game = start('movement', 3, { pieces, hands: { fremen: ['tleilaxu-ghola'] } }).until('shipment/ship');
    game.act('fremen', { type: 'ghola-forces', forces: { elite: 1 } }).act('fremen', place);
    expect([game.forces('fremen', 'carthag', 'elite'), game.decision]).toEqual([1, 'shipment/ship']);
  });

  test('HOME-64 HOME-8 when low they stay at home, even if they lift the world, and the Fremen arrive free', () => {
    const game = revive(start('revival', 2), 'fremen', 0, 3);
    expect([game.reserves('fremen', 'elite'), game.decision]).toEqual([3, 'shipment/ship']);
    expect(ship(start('movement', 2), 'fremen', 'desert', 'polar-sink', 2).spice('fremen')).toBe(3);
  });

  test.each([
    [0, 4],
    [2, 3],
  ])('HOME-65 HOME-49 having passed on %i, the Fremen hand over %i: half of all they kept', (given, tribute) => {
    const game = at('collection', ['fremen', 'guild', 'emperor'], {
      alliances: [['fremen', 'emperor']],
      forces: { fremen: { 'the-great-flat': 2, 'red-chasm': 2 } },
      boardSpice: { 'the-great-flat': 3, 'red-chasm': 3 },
      pieces: { occupiers: { 'world:southern-hemisphere': 'guild', 'world:junction': 'fremen' } },
    });
    game.act('fremen', given ? { type: 'share-income', amount: given } : { type: 'pass' });
    expect([game.spice('fremen'), game.spice('guild')]).toEqual([3 + 8 - given - tribute, 5 + 2 + tribute]);
  });
});

test('HOME-65 SKILL-22 the Bureaucrat cannot divert what the Fremen hand over', () => {
  const game = at('collection', ['fremen', 'guild', 'emperor'], {
    modules: ['leader-skills'],
    forces: { fremen: { 'the-great-flat': 5 } },
    boardSpice: { 'the-great-flat': 10 },
    pieces: { occupiers: { 'world:southern-hemisphere': 'guild' }, skills: { bureaucrat: 'caid' } },
  });
  expect([game.spice('guild'), game.table.phase]).toEqual([5 + 2 + 5, 'storm']);
});

describe('Kaitain', () => {
  const bidding = (more) => at('bidding', ['atreides', 'emperor', 'guild'], more);
  const purses = (game) => [game.spice('atreides'), game.spice('emperor')];

  test('HOME-66 high: the Emperor pays 2 for each card it discards as Bidding ends', () => {
    const more = { hands: { emperor: ['kulon', 'baliset', 'shield'] }, spice: { emperor: 5 } };
    const game = bidding(more).until('kaitain/discard');
    game.refusal('emperor', { type: 'pay-to-discard', cards: ['kulon', 'baliset', 'shield'] }, 'not-an-option');
    game.act('emperor', { type: 'pay-to-discard', cards: ['kulon', 'baliset'] });
    expect([game.hand('emperor'), game.spice('emperor')]).toEqual([['shield'], 1]);
    expect(decisionsLeft(bidding({ ...more, home: { emperor: 4 } }))).not.toContain('kaitain/discard');
  });

  test('Example 37.7 HOME-67 HOME-69 the Emperor gets 3 of 5, and the bank or the occupier 2', () => {
    expect(purses(buy(bidding({}), 'atreides', 5))).toEqual([5, 15]);
    expect(purses(buy(bidding({ home: { emperor: 4 } }), 'atreides', 5))).toEqual([5, 13]);
    expect(purses(buy(bidding(occupied('kaitain', 'atreides')), 'atreides', 5))).toEqual([7, 13]);
  });

  test("HOME-68 the Emperor's own purchases and Richese's sales are not split", () => {
    expect(purses(buy(bidding(occupied('kaitain', 'atreides')), 'emperor', 4))).toEqual([10, 6]);
    const game = at('bidding', ['atreides', 'emperor', 'richese'], occupied('kaitain', 'atreides'));
    game
      .act('richese', { type: 'announce-cache-lot', place: 'first' })
      .act('richese', { type: 'sell-from-cache', card: 'distrans' });
    game.act('richese', { type: 'auction-method', method: 'silent' });
    for (const seat of [...game.asked]) game.act(seat, { type: 'bid', amount: seat === 'atreides' ? 4 : 0 });
    expect([...purses(game), game.spice('richese')]).toEqual([6, 10, 9]);
  });

  test("HOME-69 Karama takes only the Emperor's half", () => {
    const game = bidding({ ...occupied('kaitain', 'atreides'), hands: { guild: ['karama'] } });
    game.until('bidding/bid').act('atreides', { type: 'bid', amount: 5 });
    expect(purses(cancel(game, 'guild'))).toEqual([7, 10]);
  });
});

describe('Wallach IX', () => {
  const accompany = (home, more = {}) =>
    ship(
      at('movement', ['emperor', BG], { rules: 'advanced', home: { [BG]: home }, ...more }),
      'emperor',
      'reserves',
      CARTHAG,
      1,
    );
  const two = { type: 'send-advisor', to: 'polar-sink', count: 2 };

  test('HOME-75 HOME-8 high: two advisors may go to the Polar Sink, and one elsewhere', () => {
    const game = accompany(11);
    game.refusal(BG, { ...two, to: CARTHAG }, 'field-not-open');
    game.refusal(BG, { ...two, count: 3 }, 'out-of-range');
    expect([game.act(BG, two).reserves(BG), game.spice(BG)]).toEqual([9, 5]);
  });

  test('HOME-56 a cancelled advisor leaves nothing to enlarge', () => {
    expect(
      cancel(accompany(11, { hands: { emperor: ['karama'] } }).actWhenAsked(BG, two), 'emperor').reserves(BG),
    ).toBe(11);
  });

  test('HOME-76 low: no advisors, but their own shipment is unchanged', () => {
    const game = accompany(10);
    expect(game.decision).toBe('move/move');
    expect(ship(game, BG, 'reserves', 'arrakeen:10', 2).forces(BG, 'arrakeen')).toBe(2);
  });
});

describe('Salusa Secundus', () => {
  const battle = (dead, more = {}, enemy = 'guild') =>
    at('battle', ['emperor', enemy], {
      rules: 'advanced',
      tanks: { emperor: { elite: dead } },
      forces: { emperor: { carthag: { elite: 2, regular: 1 } }, [enemy]: { carthag: 1 } },
      ...more,
    }).until('plan/plan');
  const bestDial = (game, spice) =>
    game.options('emperor', { type: 'plan', leader: 'caid', weapon: null, defense: null, spice }).at(-1);

  test('HOME-78 high: Sardaukar need no spice, and ordinary forces still do', () => {
    expect([bestDial(battle(1), 0), bestDial(battle(1), 1), bestDial(battle(2), 0)]).toEqual([4.5, 5, 2.5]);
    expect(bestDial(battle(1, {}, 'fremen'), 0)).toBe(2.5);
    expect(totals(battle(1).plans({ emperor: { leader: 'caid', dial: 4 } })).emperor).toBe(7);
  });

  test('HOME-80 occupied: Sardaukar fight as ordinary forces, free only while it is high', () => {
    const held = occupied('salusa-secundus', 'guild');
    expect([bestDial(battle(2, held), 0), bestDial(battle(2, held), 3), bestDial(battle(1, held), 0)]).toEqual([
      1.5, 3, 2.5,
    ]);
  });

  test.each([
    [3, 10],
    [4, 8],
  ])('HOME-79 with %i dead Sardaukar, reviving one leaves %i spice', (elite, spice) => {
    const game = at('revival', ['emperor', 'guild'], { rules: 'advanced', tanks: { emperor: { elite } } });
    expect(revive(game, 'emperor', 0, 1).spice('emperor')).toBe(spice);
  });
});
