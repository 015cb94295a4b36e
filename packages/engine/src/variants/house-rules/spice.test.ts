import { expect, test } from 'vitest';
import { battleTerms, type ScenarioDescription } from '../../index.js';
import { battleIn, gained } from '../../testing/battles.js';
import { cancelNext, decisionsUntil, KARAMA } from '../../testing/factions.js';
import { play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const talking = (...houseRules) =>
  play({
    factions: ['guild', 'emperor', 'atreides'],
    houseRules,
    alliances: [['emperor', 'atreides']],
    phase: 'charity',
    spice: { guild: 0 },
  });
const BRIBE = { type: 'bribe', to: 'guild', amount: 3 };
const DEAL = { type: 'offer-deal', to: 'guild', pay: 3, theyDisclose: ['hand'] };

test('HOUSE-17 a bribe can be spent at once, and counts against charity', () => {
  const game = talking('bribes-at-once');
  expect(game.decision).toBe('charity/claim');
  game.act('emperor', BRIBE);
  expect([game.spice('guild'), game.table.factions.guild!.bribes]).toEqual([3, 0]);
  expect(decisionsUntil(game, () => game.decision === 'bidding/bid')).not.toContain('charity/claim');
  game.actWhenAsked('guild', { type: 'bid', amount: 3 }).untilEvent('lot-sold');
  expect(game.hand('guild')).toHaveLength(1);
});

test('HOUSE-17 so can the spice of a deal', () => {
  const game = talking('bribes-at-once').act('emperor', DEAL).act('guild', { type: 'accept-deal', from: 'emperor' });
  expect(game.spice('guild')).toBe(3);
});

test('HOUSE-18 there are no bribes and no spice in a deal, even with HOUSE-17', () => {
  const game = talking('no-bribes', 'bribes-at-once');
  expect(game.actions('emperor')).not.toContain('bribe');
  game.refusal('emperor', BRIBE, 'not-an-option');
  game.refusal('emperor', DEAL, 'field-not-open');
});

test("HOUSE-18 deals of secrets, the allowance and the Emperor's gift stay", () => {
  const game = talking('no-bribes')
    .act('emperor', { type: 'offer-deal', to: 'guild', disclose: ['spice'], theyDisclose: ['hand'] })
    .act('guild', { type: 'accept-deal', from: 'emperor' })
    .act('emperor', { type: 'allowance', amount: 2 })
    .act('emperor', { type: 'gift', amount: 3 });
  expect([game.eventsOf('deal-made').length, game.view('atreides').shared.allyFunds, game.spice('atreides')]).toEqual([
    1, 2, 13,
  ]);
});

const GRANT = { type: 'grant-refund' };
const allied = (more: More = {}, place = 'habbanya-sietch') =>
  battleIn(place, {
    rules: 'advanced',
    factions: ['emperor', 'guild', 'fremen'],
    houseRules: ['fremen-ally-refund'],
    alliances: [['emperor', 'fremen']],
    ...more,
  });
const SUPPORTED = { emperor: { leader: 'bashar', dial: 5, spice: 4 }, guild: { dial: 4, spice: 2 } };
/** What the Emperor is paid from in front of its shield in the Mentat Pause. */
const refund = (game: TestTable) => gained(game.untilPhase('mentat'), 'emperor', 'MENTAT-2');

test('HOUSE-19 the support of the ally waits in front of its shield, though it loses, and even under HOUSE-17', () => {
  const game = allied({ houseRules: ['fremen-ally-refund', 'bribes-at-once'] }).act('fremen', GRANT);
  expect(battleTerms(game.view('guild')).sides.map(({ refunded }) => refunded)).toEqual([true, false]);
  expect(refund(game.plans(SUPPORTED))).toBe(4);
  expect([game.eventsOf('battle-resolved')[0]!.winner, game.spice('emperor')]).toEqual(['guild', 10]);
});

test('HOUSE-19 there is none unless the Fremen grant it, nor after a Karama, nor for a traitor call that cost nothing', () => {
  expect(refund(allied().pass('fremen').plans(SUPPORTED))).toBe(0);
  const cancelled = cancelNext(
    allied({ hands: { guild: KARAMA } }).actWhenAsked('fremen', GRANT),
    'guild',
    'ally-refund',
  );
  expect(refund(cancelled.plans(SUPPORTED))).toBe(0);
  const betrayed = allied({ traitors: { emperor: ['staban-tuek'] } })
    .act('fremen', GRANT)
    .plans(SUPPORTED);
  expect(refund(betrayed.act('emperor', { type: 'call-traitor' }))).toBe(0);
});

test('HOUSE-19 CHOAM takes no share of it', () => {
  const game = allied({ factions: ['emperor', 'guild', 'fremen', 'choam'] })
    .act('fremen', GRANT)
    .plans(SUPPORTED);
  expect([refund(game), gained(game, 'choam', 'CHOAM-37')]).toEqual([4, 1]);
});

test('HOUSE-19 what the bank pays for the Arrakeen card is not refunded', () => {
  const game = allied(
    { modules: ['stronghold-cards'], pieces: { strongholdCards: { arrakeen: 'emperor' } } },
    'arrakeen',
  );
  expect(refund(game.actWhenAsked('fremen', GRANT).plans(SUPPORTED))).toBe(2);
});

function production(more: More): number {
  const game = play({
    rules: 'advanced',
    factions: ['fremen', 'guild'],
    modules: ['tech-tokens'],
    houseRules: ['production-on-collection'],
    phase: 'collection',
    boardSpice: { 'red-chasm': 8, 'the-great-flat': 8 },
    pieces: { techTokens: { 'spice-production': 'fremen', heighliners: 'fremen', 'axlotl-tanks': 'guild' } },
    ...more,
  });
  if (more.phase === 'charity') game.act('guild', { type: 'claim-charity' });
  return gained(game, 'fremen', 'TECH-5');
}

test('HOUSE-20 Spice Production pays once when a faction other than the Fremen takes spice from the board', () => {
  expect(production({ forces: { guild: { 'red-chasm': 1, 'the-great-flat': 1 } } })).toBe(2);
  expect(production({ forces: { fremen: { 'red-chasm': 1 }, guild: { arrakeen: 1 } } })).toBe(0);
});

test('HOUSE-20 charity no longer triggers it', () => {
  const poor: More = { phase: 'charity', spice: { guild: 0 } };
  expect([production(poor), production({ ...poor, houseRules: [] })]).toEqual([0, 2]);
});
