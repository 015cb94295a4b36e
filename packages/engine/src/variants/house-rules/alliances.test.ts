import { expect, test } from 'vitest';
import { entryTo, quoteShipment, type FactionId, type ScenarioDescription } from '../../index.js';
import { decisionsUntil, KARAMA } from '../../testing/factions.js';
import { play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const BG = 'bene-gesserit';

const nexus = (more: More = {}) =>
  play({
    factions: ['atreides', 'guild', 'emperor'],
    houseRules: ['nexus-breaks-alliances'],
    phase: 'blow',
    alliances: [['atreides', 'guild']],
    lastTerritories: ['old-gap'],
    spiceDeck: ['shai-hulud', 'red-chasm'],
    ...more,
  });
const ally = (game: TestTable, seat: FactionId, to: FactionId) =>
  game.actWhenAsked(seat, { type: 'offer-alliance', to }).act(to, { type: 'accept-alliance' });

test('HOUSE-5 alliances end as the Nexus begins, after the worm has spared the ally of the Fremen', () => {
  const game = nexus({
    factions: ['fremen', 'guild', 'emperor'],
    alliances: [['fremen', 'guild']],
    forces: { guild: { 'old-gap:10': 3 } },
  });
  game.act('fremen', { type: 'protect-ally' });
  expect([game.decision, game.table.factions.guild!.ally, game.tanks('guild')]).toEqual(['nexus/go', null, 0]);
});

test('HOUSE-5 a renewed alliance starts with no allowance, and must part in the same turn, as a new one need not', () => {
  const shared = { 'tueks-sietch': 2 };
  const renewed = nexus({
    phase: 'storm',
    hands: { guild: ['tleilaxu-ghola'] },
    tanks: { guild: 1 },
    forces: { atreides: shared, guild: shared },
  });
  renewed.act('guild', { type: 'allowance', amount: 3 });
  expect(renewed.view('atreides').shared.allyFunds).toBe(3);
  ally(renewed, 'atreides', 'guild');
  expect(renewed.view('atreides').shared.allyFunds).toBe(0);
  renewed.untilPhase('battle');
  expect(renewed.events.filter(({ rule }) => rule === 'ALLY-10')).toHaveLength(1);
  const fresh = ally(nexus({ forces: { atreides: shared, emperor: shared } }), 'atreides', 'emperor').untilPhase(
    'battle',
  );
  expect(fresh.tanks('atreides') + fresh.tanks('emperor')).toBe(0);
});

test.each([
  ['pass', 'guild'],
  ['vote-yes', null],
])('HOUSE-5 when all answer the Great Maker with %s, the ally is %s', (type, left) => {
  const game = nexus({ modules: ['discoveries'], spiceDeck: ['great-maker', 'red-chasm'] });
  for (const seat of game.table.order) game.act(seat, { type });
  expect(game.table.factions.atreides!.ally).toBe(left);
});

const SEVEN = { type: 'ship', to: 'arrakeen:10', forces: { 'reserves/regular': 7 }, allyPays: 3 };
const funded = (more: More = {}) =>
  play({
    factions: ['emperor', 'guild', 'atreides'],
    houseRules: ['guild-share-returns'],
    phase: 'movement',
    alliances: [['emperor', 'guild']],
    ...more,
  })
    .until('shipment/ship', 'emperor')
    .act('guild', { type: 'allowance', amount: 9 });

test('HOUSE-6 Example 39.2 the Guild receives the whole price, its own share included', () => {
  const game = funded();
  expect(quoteShipment(game.view('emperor'), { to: 'arrakeen:10', forces: 7, allyPays: 3 }).receivers).toMatchObject([
    { to: 'guild', amount: 4 },
  ]);
  game.act('emperor', SEVEN);
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([9, 6]);
  expect(funded({ houseRules: [] }).act('emperor', SEVEN).spice('guild')).toBe(3);
});

test('HOUSE-6 the Guild must hold its share, and a shipment bought with Karama pays the bank', () => {
  funded({ spice: { guild: 2 } }).refusal('emperor', SEVEN, 'out-of-range');
  const bought = funded({ hands: { emperor: KARAMA } }).act('emperor', { ...SEVEN, karama: 'karama' });
  expect(bought.until('move/move').spice('guild')).toBe(2);
});

const beside = (forces: More['forces'], more: More = {}) =>
  play({
    rules: 'advanced',
    factions: ['emperor', BG, 'atreides'],
    houseRules: ['advisors-beside-allies'],
    phase: 'movement',
    alliances: [['emperor', BG]],
    forces,
    ...more,
  });
const toTueks = (kind: string) => ({
  type: 'move',
  from: 'pasty-mesa',
  to: 'tueks-sietch:5',
  forces: { [`pasty-mesa:5/${kind}`]: 2 },
});

test('HOUSE-7 the ally may move in among advisors and stay, but not among fighters', () => {
  const forces = (kind: string) => ({
    emperor: { 'pasty-mesa:5': 2 },
    [BG]: { 'tueks-sietch': { [kind]: 1 } },
    atreides: { 'tueks-sietch': 1 },
  });
  const game = beside(forces('advisor'));
  expect(entryTo(game.view('emperor'), 'tueks-sietch').allyInTheWay).toBe(false);
  game.actWhenAsked('emperor', toTueks('regular')).until('plan/plan');
  expect([game.forces('emperor', 'tueks-sietch'), game.forces(BG, 'tueks-sietch', 'advisor')]).toEqual([2, 1]);
  beside(forces('advisor'), { houseRules: [] })
    .until('move/move', 'emperor')
    .refusal('emperor', toTueks('regular'), 'ally-there');
  beside({ ...forces('regular'), atreides: {} })
    .until('move/move', 'emperor')
    .refusal('emperor', toTueks('regular'), 'ally-there');
});

test('HOUSE-7 advisors may move in among the ally and stay, never as fighters', () => {
  const forces = (kind: string) => ({
    emperor: { 'tueks-sietch': 1 },
    [BG]: { 'pasty-mesa:5': { [kind]: 2 } },
    atreides: { 'pasty-mesa:5': 1 },
  });
  const game = beside(forces('advisor')).actWhenAsked(BG, toTueks('advisor'));
  const asked = decisionsUntil(game, () => game.table.turn === 3 && game.decision === 'shipment/ship');
  expect(asked.filter((id) => id?.startsWith('advisors/'))).toEqual([]);
  expect(game.forces(BG, 'tueks-sietch', 'advisor')).toBe(2);
  beside(forces('regular')).until('move/move', BG).refusal(BG, toTueks('regular'), 'ally-there');
});

test("HOUSE-7 a spiritual advisor may go along with the ally's shipment", () => {
  const game = beside({}).actWhenAsked('emperor', {
    type: 'ship',
    to: 'carthag:11',
    forces: { 'reserves/regular': 1 },
  });
  game.act(BG, { type: 'send-advisor', to: 'carthag:11' }).untilPhase('battle');
  expect([game.forces('emperor', 'carthag'), game.forces(BG, 'carthag', 'advisor')]).toEqual([1, 1]);
});

const sharing = (place: string, more: More = {}) =>
  nexus({
    rules: 'advanced',
    houseRules: ['allies-part-at-once'],
    alliances: [],
    spiceDeck: ['shai-hulud', 'red-chasm', 'the-great-flat'],
    forces: { atreides: { [place]: 2 }, guild: { [place]: 3 } },
    ...more,
  });
const parted = (game: TestTable) => {
  ally(game, 'atreides', 'guild').untilPhase('battle');
  return [game.tanks('atreides'), game.tanks('guild')];
};

test('HOUSE-8 Example 39.3 the earlier ally loses what it leaves, even in the turn they allied', () => {
  const game = ally(sharing('tueks-sietch'), 'atreides', 'guild').until('move/move', 'atreides');
  expect(entryTo(game.view('atreides'), 'tueks-sietch').stranded).toBe(true);
  game.untilPhase('battle');
  expect([game.tanks('atreides'), game.forces('guild', 'tueks-sietch')]).toEqual([2, 3]);
  expect(game.events.filter(({ rule }) => rule === 'HOUSE-8')).toHaveLength(1);
});

test('HOUSE-8 the Polar Sink is exempt, and the Basic game is unchanged', () => {
  expect(parted(sharing('polar-sink'))).toEqual([0, 0]);
  expect(parted(sharing('tueks-sietch', { rules: 'basic' }))).toEqual([0, 0]);
});

test('HOUSE-8 advisors are exempt under HOUSE-7', () => {
  const forces = { emperor: { carthag: 2 }, [BG]: { carthag: { advisor: 1 } } };
  const lost = (...houseRules) => beside(forces, { houseRules }).untilPhase('battle').tanks('emperor');
  expect([lost('allies-part-at-once'), lost('allies-part-at-once', 'advisors-beside-allies')]).toEqual([2, 0]);
});
