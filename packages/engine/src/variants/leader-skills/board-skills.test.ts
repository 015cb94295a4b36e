import { expect, test } from 'vitest';
import { territoryOf } from '../../data/board.js';
import { SPICE_CARD_IDS, spiceCardInfo } from '../../data/spice-cards.js';
import { bid, bribe, move, ship } from '../../testing/actions.js';
import { gained, skilledBattle, type More } from '../../testing/battles.js';
import { play, type TestTable } from '../../testing/table.js';

const at = (phase: More['phase'], skills: Record<string, string>, more: More = {}) =>
  play({
    factions: ['emperor', 'harkonnen'],
    modules: ['leader-skills'],
    phase,
    ...more,
    pieces: { skills, ...more.pieces },
  });
const inFront = (game: TestTable, seat: 'fremen' | 'emperor' | 'guild') => game.table.factions[seat]!.bribes;
const DIVERT = { type: 'divert' };
const BUREAUCRAT = { bureaucrat: 'jamis' };
const BANKER = { 'spice-banker': 'jamis' };

function buy(game: TestTable, price: number): TestTable {
  const before = game.eventsOf('paid').length;
  game.actWhenAsked('harkonnen', bid(price));
  return game.playUntil(() => game.decision === 'bureaucrat/divert' || game.eventsOf('paid').length > before);
}

test('SKILL-21, Example 33.2: 2 of a payment of 5 or more go to the bank, once a phase; declining keeps the use', () => {
  const start = () =>
    at('bidding', BUREAUCRAT, { factions: ['harkonnen', 'emperor', 'fremen'], spice: { harkonnen: 30 } });
  const game = buy(start(), 6).act('fremen', DIVERT);
  expect([game.spice('harkonnen'), game.spice('emperor'), game.spice('fremen')]).toEqual([24, 14, 3]);
  expect(buy(game, 6).spice('emperor')).toBe(20);
  const patient = buy(buy(start(), 4), 5).pass('fremen');
  expect(buy(patient, 5).act('fremen', DIVERT).spice('emperor')).toBe(10 + 4 + 5 + 3);
});

test("SKILL-22 shipments, revivals, bribes and CHOAM's share are payments; the owner's own are not offered", () => {
  const factions: More['factions'] = ['emperor', 'guild', 'fremen', 'tleilaxu'];
  const shipped = at('movement', BUREAUCRAT, { factions }).actWhenAsked('emperor', ship(5, 'carthag'));
  expect(shipped.act('fremen', DIVERT).spice('guild')).toBe(5 + 3);
  const revived = at('revival', BUREAUCRAT, {
    factions,
    leaders: { 'hasimir-fenring': 'dead' },
    cycles: { emperor: 1 },
  });
  revived.actWhenAsked('emperor', { type: 'revive-leader', leader: 'hasimir-fenring' }).act('fremen', DIVERT);
  expect(revived.spice('tleilaxu')).toBe(5 + 4);
  const bribed = at('movement', BUREAUCRAT, { factions, spice: { fremen: 9 } }).act('fremen', bribe('guild', 5));
  expect(inFront(bribed, 'guild')).toBe(5);
  expect(inFront(bribed.act('emperor', bribe('guild', 6)).act('fremen', DIVERT), 'guild')).toBe(5 + 4);
  const fought = skilledBattle(BUREAUCRAT, {
    rules: 'advanced',
    factions: ['emperor', 'guild', 'choam', 'fremen'],
    forces: { emperor: { 'habbanya-sietch': 10 } },
  });
  fought.plans({ emperor: { dial: 10, spice: 10 } }).actWhenAsked('fremen', DIVERT);
  expect(gained(fought, 'choam', 'CHOAM-37')).toBe(3);
});

test('SKILL-24 the first payment of 4 to the bank in a phase puts 1 spice in front of the shield, until the Mentat Pause', () => {
  const game = at('movement', BANKER, { factions: ['atreides', 'emperor', 'harkonnen', 'fremen'] });
  expect(inFront(game.actWhenAsked('atreides', ship(3, 'carthag')), 'fremen')).toBe(0);
  expect(inFront(game.actWhenAsked('emperor', ship(4, 'arrakeen')), 'fremen')).toBe(1);
  game.actWhenAsked('harkonnen', ship(4, 'tueks-sietch'));
  expect([inFront(game, 'fremen'), game.spice('fremen')]).toEqual([1, 3]);
  expect(game.untilPhase('storm').spice('fremen')).toBe(4);
  expect(
    inFront(at('movement', { 'spice-banker': 'caid' }).actWhenAsked('emperor', ship(4, 'carthag')), 'emperor'),
  ).toBe(0);
});

test('SKILL-25, Example 33.9: only what reaches the bank counts', () => {
  const earned = (spice: number, more: More = {}, place?: string) =>
    skilledBattle(
      BANKER,
      {
        rules: 'advanced',
        factions: ['emperor', 'guild', 'choam', 'fremen'],
        forces: { emperor: { [place ?? 'habbanya-sietch']: 8 } },
        ...more,
      },
      place,
    )
      .plans({ emperor: { dial: spice, spice }, guild: { dial: 2, spice: 2 } })
      .finishBattle()
      .eventsOf('banker-earned').length;
  expect([earned(6), earned(7)]).toEqual([0, 1]);
  expect(
    earned(7, { modules: ['stronghold-cards'], pieces: { strongholdCards: { arrakeen: 'emperor' } } }, 'arrakeen'),
  ).toBe(0);
  const toGuild = at('movement', BANKER, { factions: ['emperor', 'guild', 'fremen'] });
  expect(inFront(toGuild.actWhenAsked('emperor', ship(6, 'carthag')), 'fremen')).toBe(0);
});

const gather = (...territories: string[]) => ({ type: 'gather-spice', territories });
const SANDMASTER = { sandmaster: 'caid' };

test('SKILL-37 a Sandmaster takes 1 from each territory of one legal route, and none where it starts', () => {
  const game = at('movement', SANDMASTER, {
    forces: { emperor: { 'red-chasm': 3, carthag: 1 } },
    boardSpice: { 'red-chasm': 5, 'south-mesa:5': 5, 'the-minor-erg:8': 5, 'cielago-east:3': 5, 'old-gap:10': 5 },
  }).actWhenAsked('emperor', move({ 'red-chasm': 3 }, 'false-wall-south:5'));
  for (const wrong of ['red-chasm', 'old-gap']) game.refusal('emperor', gather(wrong), 'not-an-option');
  game.refusal('emperor', gather('south-mesa', 'the-minor-erg'), 'no-route');
  game.act('emperor', gather('south-mesa', 'cielago-east'));
  expect([game.spice('emperor'), game.table.spice['south-mesa:5'], game.table.spice['cielago-east:3']]).toEqual([
    12, 4, 4,
  ]);
});

test('SKILL-37 SKILL-40 SKILL-43 there is never a pile to choose: all spice cards of a territory name one sector', () => {
  const places = new Set(SPICE_CARD_IDS.flatMap((card) => spiceCardInfo(card).blow?.location ?? []));
  expect(new Set([...places].map(territoryOf)).size).toBe(places.size);
});

test('SKILL-38 Hajr and a worm ride are moves of their own, and a shipment is none', () => {
  const boardSpice = { 'south-mesa:5': 5, 'red-chasm': 5 };
  const game = at('movement', SANDMASTER, { boardSpice, hands: { emperor: ['hajr'] } }).actWhenAsked(
    'emperor',
    ship(1, 'red-chasm'),
  );
  expect(game.decision).toBe('move/move');
  game.act('emperor', move({ 'red-chasm': 1 }, 'south-mesa:6')).act('emperor', gather('south-mesa'));
  game.actWhenAsked('emperor', move({ 'south-mesa:6': 1 }, 'red-chasm')).act('emperor', gather('red-chasm'));
  expect(game.spice('emperor')).toBe(10 - 2 + 2);

  const ridden = at(
    'blow',
    { sandmaster: 'jamis' },
    {
      factions: ['fremen', 'emperor'],
      forces: { fremen: { 'old-gap:10': 2 } },
      boardSpice,
      lastTerritories: ['old-gap'],
      spiceDeck: ['shai-hulud', 'broken-land'],
    },
  ).actWhenAsked('fremen', { type: 'ride', to: 'red-chasm:7', forces: { 'old-gap:10/regular': 2 } });
  ridden.refusal('fremen', gather('south-mesa'), 'not-an-option');
  expect(ridden.act('fremen', gather('red-chasm')).table.spice['red-chasm:7']).toBe(4);
});

test('SKILL-39 IX-17, Example 33.5: passengers of the mobile stronghold take 1, before the Ixians collect', () => {
  const moved = (skilled: string, forces = {}) =>
    at(
      'storm',
      { sandmaster: skilled },
      {
        factions: ['ixians', 'emperor'],
        forces: { ixians: { 'hidden-mobile-stronghold': 2 }, ...forces },
        boardSpice: { 'red-chasm': 6, 'south-mesa:5': 3 },
        pieces: { mobileStronghold: 'south-mesa:6' },
      },
    ).actWhenAsked('ixians', { type: 'move-stronghold', route: ['south-mesa:6', 'red-chasm:7', 'pasty-mesa:7'] });
  const game = moved('cammar-pilru');
  game.refusal('ixians', gather('south-mesa'), 'not-an-option');
  game.act('ixians', gather('red-chasm')).act('ixians', { type: 'gather-spice' });
  expect([game.spice('ixians'), game.table.spice['red-chasm:7']]).toEqual([15, 1]);
  expect(
    moved('caid', { emperor: { 'hidden-mobile-stronghold': 1 } })
      .act('emperor', gather('red-chasm'))
      .spice('emperor'),
  ).toBe(11);
  expect(moved('caid').decision).toBe('ixian-stronghold/gather');
});

test('SKILL-41, Example 33.8: one more force goes free, from off-planet to an empty territory only', () => {
  const game = at('movement', { smuggler: 'caid' })
    .actWhenAsked('emperor', ship(4, 'red-chasm'))
    .act('emperor', { type: 'smuggle' });
  expect([game.forces('emperor', 'red-chasm'), game.spice('emperor')]).toEqual([5, 2]);
  const occupied = at('movement', { smuggler: 'caid' }, { forces: { emperor: { 'old-gap:9': 1 } } });
  expect(occupied.actWhenAsked('emperor', ship(1, 'old-gap:10')).decision).toBe('move/move');
  const fremen = at('movement', { smuggler: 'jamis' }, { factions: ['fremen', 'emperor'] });
  expect(fremen.actWhenAsked('fremen', ship(1, 'the-great-flat')).decision).toBe('move/move');
});

test('SKILL-42 beside a No-Field token the extra force is visible', () => {
  const game = at('movement', { smuggler: 'talis-balt' }, { factions: ['richese', 'emperor'] })
    .actWhenAsked('richese', { type: 'ship', route: 'no-field', token: 3, to: 'carthag:11', forces: {} })
    .act('richese', { type: 'smuggle' });
  expect([
    game.forces('richese', 'carthag', 'regular'),
    game.forces('richese', 'carthag', 'no-field'),
    game.spice('richese'),
  ]).toEqual([1, 1, 4]);
});

const PLANETOLOGIST = { planetologist: 'caid' };
const fromBoth = (to: string) => ({ ...move({ 'red-chasm': 2, 'gara-kulon': 1 }, to), alsoFrom: 'gara-kulon' });

test('SKILL-44 a Planetologist moves 1 further, up to 3, or from two territories', () => {
  const start = (forces = {}, more: More = {}) =>
    at('movement', PLANETOLOGIST, {
      ...more,
      forces: { emperor: { 'red-chasm': 2, 'gara-kulon': 1, ...forces }, ...more.forces },
    }).until('move/move', 'emperor');
  const game = start();
  game.refusal('emperor', move({ 'red-chasm': 2 }, 'sihaya-ridge'), 'out-of-reach');
  game.refusal('emperor', fromBoth('the-minor-erg:7'), 'out-of-reach');
  expect(game.act('emperor', move({ 'red-chasm': 2 }, 'the-minor-erg:7')).forces('emperor', 'the-minor-erg')).toBe(2);
  const both = start().act('emperor', fromBoth('pasty-mesa:7'));
  expect([both.forces('emperor', 'pasty-mesa'), both.eventsOf('forces-arrived').length]).toEqual([3, 1]);
  start({ carthag: 1 }).refusal('emperor', move({ 'red-chasm': 2 }, 'polar-sink'), 'out-of-reach');

  const barred = start(
    {},
    { factions: ['emperor', 'choam'], forces: { choam: { 'pasty-mesa:5': 1 } }, hands: { choam: ['baliset'] } },
  );
  barred.act('emperor', fromBoth('pasty-mesa:7')).act('choam', { type: 'baliset' });
  expect(barred.forces('emperor', 'pasty-mesa')).toBe(0);
});

test('SKILL-44 the 1 is added to a range that Karama has reduced', () => {
  const game = at(
    'movement',
    { planetologist: 'jamis' },
    { factions: ['fremen', 'emperor'], forces: { fremen: { 'red-chasm': 2 } }, hands: { emperor: ['karama'] } },
  );
  game.actWhenAsked('fremen', move({ 'red-chasm': 2 }, 'sihaya-ridge')).act('emperor', { type: 'karama-cancel' });
  game.refusal('fremen', move({ 'red-chasm': 2 }, 'sihaya-ridge'), 'out-of-reach');
  expect(game.act('fremen', move({ 'red-chasm': 2 }, 'gara-kulon')).forces('fremen', 'gara-kulon')).toBe(2);
});

test.each([
  ['truthtrance', 'truthtrance'],
  ['tleilaxu-ghola', 'ghola-forces'],
  ['tleilaxu-ghola', 'ghola-leader'],
])('SKILL-46 ATR-7 a %s that was named to Prescience cannot be played away', (card, action) => {
  const game = skilledBattle(
    { planetologist: 'guild-rep' },
    {
      factions: ['guild', 'atreides'],
      hands: { guild: [card] },
      tanks: { guild: 1 },
      leaders: { 'esmar-tuek': 'dead' },
    },
  );
  game
    .actWhenAsked('guild', { type: 'hide-leader' })
    .actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
  expect(game.actions('guild')).toContain(action);
  game.act('guild', { type: 'answer-card', answer: card });
  // The last window would ask a seat that could still play the card.
  expect(game.decision).toBe('plan/plan');
});
