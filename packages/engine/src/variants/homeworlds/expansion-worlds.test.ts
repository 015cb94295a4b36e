import { describe, expect, test } from 'vitest';
import { CARDS } from '../../data/cards.js';
import { at, cancel, decisionsLeft, revive } from '../../testing/homeworlds.js';
import { SHIELDS, worldsFor } from '../../testing/richese.js';

const CARTHAG = 'carthag:11';
const occupied = (world, seat) => ({ pieces: { occupiers: { [`world:${world}`]: seat } } });

describe('Ix', () => {
  const start = (ixians, regular, more = {}) =>
    at('revival', ['ixians', 'emperor', 'guild'], {
      home: { ixians },
      tanks: { ixians: { regular, elite: 7 } },
      ...more,
    });

  test.each([
    [5, 8, 4],
    [5, 3, 3],
    [4, 8, 0],
  ])('HOME-81 HOME-8 at %i with %i dead Suboids, three Cyborgs bring %i', (population, dead, suboids) => {
    const game = revive(start(population, dead), 'ixians', 0, 3);
    expect([game.tanks('ixians', 'regular'), game.tanks('ixians', 'elite')]).toEqual([dead - suboids, 4]);
    expect(game.table.factions.ixians.revived.forces).toBe(3);
  });

  test('HOME-81 a free Cyborg, a Ghola or one that the ally pays for brings none', () => {
    const game = start(5, 8, { alliances: [['ixians', 'emperor']], hands: { ixians: ['tleilaxu-ghola'] } });
    game
      .act('ixians', { type: 'ghola-forces', forces: { elite: 2 } })
      .act('emperor', { type: 'offer-revivals', amount: 3 });
    revive(game.act('ixians', { type: 'revive-extra', forces: { elite: 1 } }), 'ixians', 0, 1);
    expect([game.tanks('ixians', 'regular'), game.tanks('ixians', 'elite')]).toEqual([8, 3]);
  });

  test.each([
    [5, true],
    [4, false],
  ])('HOME-82 at %i the stronghold can move, by Karama too: %s', (ixians, moves) => {
    const game = at('storm', ['ixians', 'guild'], {
      rules: 'advanced',
      home: { ixians },
      forces: { ixians: { 'hidden-mobile-stronghold': { elite: 7 } } },
      hands: { ixians: ['karama'] },
    });
    expect(decisionsLeft(game).includes('ixian-stronghold/move')).toBe(moves);
    expect(game.until('shipment/ship', 'ixians').actions('ixians').includes('karama-stronghold')).toBe(moves);
  });

  test('HOME-83 HOME-55 the occupier alone sees the row, and Karama is not asked', () => {
    const game = at('bidding', ['ixians', 'guild'], {
      ...occupied('ix', 'guild'),
      hands: { ixians: ['karama'] },
      treacheryDeck: ['lasgun', 'kulon', 'baliset'],
    });
    expect(game.playUntil(() => game.decision !== 'windows/open').decision).toBe('row-look/put-back');
    game.act('guild', { type: 'put-back', card: 'lasgun', end: 'bottom' });
    expect([game.state.hidden.treachery[0], game.eventsOf('row-seen', 'ixians')]).toEqual(['lasgun', []]);
  });
});

describe('Tleilax', () => {
  const start = (tleilaxu, more = {}) =>
    at('revival', ['tleilaxu', 'harkonnen', 'moritani'], {
      home: { tleilaxu },
      tanks: { tleilaxu: 5, harkonnen: 3 },
      ...more,
    });
  const send = (to, count) => ({ type: 'send-revived', to, count });

  test('Example 37.4 HOME-8 HOME-84 HOME-86 HOME-87 Tleilax is tested as the phase begins', () => {
    const game = revive(start(8), 'tleilaxu', 3);
    expect([game.reserves('tleilaxu'), game.spice('tleilaxu'), game.decision]).toEqual([11, 6, 'revival/turn']);
    expect(revive(game, 'harkonnen', 3).spice('tleilaxu')).toBe(8);
    expect([game.eventsOf('tleilax-income-lost', 'spectator').length, game.eventsOf('paid', 'moritani')]).toEqual([
      1,
      [],
    ]);
  });

  test('HOME-86 HOME-87 a Ghola in the opening window comes too late, but earns its own spice', () => {
    const game = start(8, { hands: { tleilaxu: ['tleilaxu-ghola'] } });
    game.act('tleilaxu', { type: 'ghola-forces', forces: { regular: 5 } });
    expect(revive(game, 'harkonnen', 2).spice('tleilaxu')).toBe(6);
  });

  test('HOME-86 a high Tleilax earns from free revivals, unless it is occupied', () => {
    expect(revive(start(9), 'harkonnen', 2).spice('tleilaxu')).toBe(6);
    expect(revive(start(9, occupied('tleilax', 'moritani')), 'harkonnen', 2).spice('tleilaxu')).toBe(5);
  });

  test('HOME-84 only the free forces go, and only where they could be shipped', () => {
    const game = start(9, { storm: 10, alliances: [['tleilaxu', 'harkonnen']], forces: { harkonnen: { carthag: 1 } } });
    revive(game, 'tleilaxu', 4);
    game.refusal('tleilaxu', send('world:grumman', 3), 'out-of-range');
    game.refusal('tleilaxu', send('arrakeen:10', 1), 'in-storm');
    game.refusal('tleilaxu', send(CARTHAG, 1), 'ally-there');
    game.refusal('tleilaxu', send('world:giedi-prime', 1), 'ally-world');
    expect(game.act('tleilaxu', send('world:grumman', 2)).forces('tleilaxu', 'world:grumman')).toBe(2);
  });

  test('HOME-85 the sending is an entry, and no shipment', () => {
    const game = at('revival', ['tleilaxu', 'bene-gesserit', 'moritani'], {
      tanks: { tleilaxu: 2 },
      pieces: { terror: { robbery: 'carthag' } },
    });
    expect(revive(game, 'tleilaxu', 2).act('tleilaxu', send(CARTHAG, 2)).decision).toBe('terror/react');
    expect([game.pass('moritani').decision, game.asked, game.spice('tleilaxu')]).toEqual([
      'shipment/ship',
      ['tleilaxu'],
      6,
    ]);
  });

  test.each([
    ['guild', false],
    ['emperor', false],
    ['atreides', true],
  ])('HOME-88 with %s as the occupier, a Face Dancer can meet a Guild win: %s', (occupier, may) => {
    const game = at('battle', ['guild', 'tleilaxu', 'emperor', 'atreides'], {
      ...occupied('tleilax', occupier),
      alliances: [['guild', 'emperor']],
      forces: { guild: { carthag: 3 }, tleilaxu: { carthag: 1 } },
      traitors: { tleilaxu: ['staban-tuek'] },
    });
    expect(game.plans({ guild: { leader: 'staban-tuek', dial: 2 } }).decision === 'face-dancers/reveal').toBe(may);
  });
});

describe('Tupile', () => {
  const TUPILE = 'world:tupile';

  test.each([
    [11, ['sell-duplicate']],
    [10, ['sell-duplicate', 'sell-worthless']],
  ])('HOME-89 at %i CHOAM can %s', (choam, sales) => {
    const game = at('revival', ['choam', 'guild'], {
      home: { choam },
      hands: { choam: ['kulon', 'shield', 'shield'] },
    });
    expect(
      game
        .until('choam-sales/end-of-phase')
        .actions('choam')
        .filter((type) => type.startsWith('sell-')),
    ).toEqual(sales);
  });

  const spying = (more = {}) =>
    at('movement', ['choam', 'guild', 'emperor', 'atreides'], {
      modules: ['ixian-cards'],
      home: { choam: 10 },
      forces: { guild: { [TUPILE]: 1 }, choam: { 'world:kaitain': 1 } },
      hands: { guild: ['weirding-way', 'lasgun', 'chemistry', 'kulon'] },
      ...more,
    });
  const question = (kind) => ({ type: 'question-faction', target: 'guild', kind });

  test.each([
    ['weapon', 2],
    ['defense', 1],
  ])('HOME-90 CHOAM alone learns the spice and the %s count, once a game', (kind, cards) => {
    const game = spying();
    expect(game.options('choam', { type: 'question-faction' })).toEqual(['guild', 'emperor']);
    game.act('choam', question(kind));
    expect(game.eventsOf('tupile-answered', 'choam')).toEqual([{ seat: 'guild', kind, spice: 5, cards }]);
    expect([game.eventsOf('tupile-answered', 'emperor'), game.eventsOf('tupile-questioned', 'emperor')]).toEqual([
      [],
      [{ seat: 'guild', kind }],
    ]);
    game.refusal('choam', question(kind), 'not-an-option');
    for (const { secrets } of worldsFor(game, 'choam')) {
      expect([secrets.guild.spice, secrets.guild.hand.filter((card) => CARDS[card].kind === kind).length]).toEqual([
        5,
        cards,
      ]);
    }
  });

  test('HOME-90 HOME-91 not while Tupile is high or occupied', () => {
    for (const more of [{ home: { choam: 11 } }, occupied('tupile', 'guild')])
      expect(spying(more).actions('choam')).not.toContain('question-faction');
  });

  const held = { ...occupied('tupile', 'guild'), alliances: [['guild', 'emperor']] };
  const five = { emperor: [...SHIELDS, 'kulon'] };

  test('HOME-91 the occupier and its ally may hold one card more', () => {
    const game = at('bidding', ['guild', 'emperor', 'choam'], {
      ...held,
      hands: { guild: ['kulon', 'baliset', 'lasgun', 'chaumas'], emperor: SHIELDS },
    });
    expect(game.eventsOf('row-dealt')).toEqual([{ size: 3 }]);
  });

  test('HOME-91 they discard by choice when the occupation or the alliance ends', () => {
    const lapsed = at('mentat', ['guild', 'emperor', 'choam'], { ...held, hands: five }).until('tupile/discard-down');
    expect(lapsed.act('emperor', { type: 'discard-down', cards: ['kulon'] }).hand('emperor')).toEqual(SHIELDS);
    const game = at('blow', ['guild', 'emperor', 'choam'], {
      ...held,
      hands: five,
      spiceDeck: ['shai-hulud'],
      lastTerritories: ['red-chasm'],
    });
    game.actWhenAsked('guild', { type: 'break-alliance' });
    expect([game.decision, game.asked]).toEqual(['tupile/discard-down', ['emperor']]);
  });
});

describe('Richese', () => {
  const start = (richese, more = {}) =>
    at('movement', ['richese', 'emperor'], { home: { richese }, ...more }).until('shipment/ship');
  const withToken = (count) => ({
    type: 'ship',
    route: 'no-field',
    token: 3,
    to: CARTHAG,
    forces: { 'world:richese/regular': count },
  });

  test.each([
    [0, 1],
    [1, 1],
    [4, 4],
  ])('HOME-92 high: %i forces go with the token for %i spice', (count, price) => {
    const game = start(10).act('richese', withToken(count));
    expect([
      game.forces('richese', 'carthag', 'regular'),
      game.forces('richese', 'carthag', 'no-field'),
      game.spice('richese'),
    ]).toEqual([count, 1, 5 - price]);
  });

  test('HOME-92 RICH-26 the forces under the old token cannot also go with the new one', () => {
    const game = start(10, { pieces: { noField: { value: 5, location: 'arrakeen:10' } }, spice: { richese: 9 } });
    game.refusal('richese', withToken(6), 'out-of-range');
    game.act('richese', withToken(5));
    expect([game.forces('richese', 'arrakeen'), game.forces('richese', 'carthag', 'regular')]).toEqual([5, 5]);
    expect(game.spice('richese')).toBe(4);
  });

  test.each([
    [10, 1],
    [9, 0],
  ])('HOME-93 DISC-19 at %i, %i tokens can make the free move into a site', (richese, tokens) => {
    const game = at('collection', ['richese', 'emperor'], {
      modules: ['discoveries'],
      home: { richese },
      forces: { richese: { 'meridian:2': 1 } },
      pieces: { noField: { value: 3, location: 'meridian:2' }, discoveries: { faceDown: { cistern: 'meridian:1' } } },
    });
    game.actWhenAsked('richese', { type: 'reveal-discovery' }).until('sites/enter');
    const enter = (kind) => ({ type: 'enter-site', forces: { [`meridian:2/${kind}`]: 1 } });
    if (tokens === 0) game.refusal('richese', enter('no-field'), 'too-many');
    game.act('richese', enter(tokens === 0 ? 'regular' : 'no-field'));
    expect([game.forces('richese', 'cistern'), game.forces('richese', 'cistern', 'no-field')]).toEqual([1, tokens]);
  });

  test('HOME-56 a cancelled No-Field shipment takes no forces', () => {
    expect(
      cancel(start(10, { hands: { emperor: ['karama'] } }).act('richese', withToken(2)), 'emperor').reserves('richese'),
    ).toBe(10);
  });

  test('HOME-92 HOME-93 low: the token ships alone and cannot move, though other forces can', () => {
    const game = start(9, { forces: { richese: { carthag: 1 } } });
    game.refusal('richese', withToken(1), 'out-of-range');
    const move = (kind) => ({
      type: 'move',
      from: 'carthag',
      to: 'arrakeen:10',
      forces: { [`${CARTHAG}/${kind}`]: 1 },
    });
    game.act('richese', withToken(0)).refusal('richese', move('no-field'), 'too-many');
    expect(game.act('richese', move('regular')).forces('richese', 'arrakeen')).toBe(1);
    expect(start(10).act('richese', withToken(0)).act('richese', move('no-field')).forces('richese', 'arrakeen')).toBe(
      1,
    );
  });

  const cacheLot = (more = {}) =>
    at('bidding', ['guild', 'emperor', 'richese'], { ...occupied('richese', 'guild'), ...more })
      .actWhenAsked('richese', { type: 'announce-cache-lot', place: 'first' })
      .until('cache-lot/pick');

  test.each([
    ['emperor', 7],
    ['guild', 2],
  ])('HOME-94 the occupier picks the card, and gets half of what %s pays', (buyer, spice) => {
    const game = cacheLot().act('guild', { type: 'sell-from-cache', card: 'distrans' });
    expect(game.view('guild').shared.confidences).toEqual([]);
    game.act('richese', { type: 'auction-method', method: 'silent' });
    for (const seat of [...game.asked]) game.act(seat, { type: 'bid', amount: seat === buyer ? 5 : 0 });
    expect([game.spice('guild'), game.spice('richese')]).toEqual([spice, 8]);
  });

  test('HOME-94 the occupier still picks after Richese buys from the cache meanwhile', () => {
    const game = cacheLot({ rules: 'advanced', hands: { richese: ['karama'] } });
    game.act('richese', { type: 'buy-from-cache', take: 'distrans' });
    expect(game.options('guild', { type: 'sell-from-cache' })).toHaveLength(9);
  });
});
