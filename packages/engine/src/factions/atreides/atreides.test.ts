import { expect, test } from 'vitest';
import { bid, bribe, dead } from '../../testing/actions.js';
import { cancelNext, confided, KARAMA, profileOf, slotOptions } from '../../testing/factions.js';
import { play } from '../../testing/table.js';
import { auctionRecords } from './atreides.js';
import { seenPlan } from './atreides-prescience.js';

const seen = (game, seat = 'atreides') => game.eventsOf('peeked', seat).map(({ card }) => card);
const ask = (element) => ({ type: 'prescience', element });

test('ATR-1 the start', () => {
  expect(profileOf('atreides')).toEqual({
    spice: 10,
    board: { 'arrakeen:10': 10 },
    reserves: 10,
    free: 2,
    handLimit: 4,
    leaders: [5, 5, 4, 2, 1],
  });
});

const auction = (hands) =>
  play({
    factions: ['atreides', 'guild', 'emperor', 'fremen'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'hajr', 'kulon', 'baliset'],
    hands,
  });

test('ATR-2 ATR-3 even with a full hand they alone see each card as it comes up, and record its buyer', () => {
  const game = auction({ atreides: ['shield', 'shield', 'snooper', 'snooper'] });
  expect([seen(game), seen(game, 'guild')]).toEqual([['lasgun'], []]);
  game.act('guild', bid(1)).untilPhase('storm');
  expect(auctionRecords.of(game.view('atreides').secrets)).toEqual([
    { card: 'lasgun', buyer: 'guild' },
    { card: 'hajr', buyer: null },
  ]);
});

test('ATR-2 ATR-20, Example 10.5: Karama hides one card only', () => {
  const game = auction({ fremen: KARAMA }).actWhenAsked('guild', bid(1));
  cancelNext(game, 'fremen', 'auction-foresight');
  for (const seat of ['emperor', 'atreides']) game.actWhenAsked(seat, bid(1)).untilEvent('lot-sold');
  expect(seen(game)).toEqual(['lasgun', 'kulon', 'baliset']);
});

test('ATR-4 ATR-20 they see the one top spice card before anyone ships, unless Karama stops it', () => {
  const moving = (hands) =>
    play({
      rules: 'advanced',
      factions: ['emperor', 'atreides'],
      phase: 'movement',
      spiceDeck: ['red-chasm', 'old-gap'],
      hands,
    });
  const game = moving({});
  expect([game.decision, seen(game), seen(game, 'emperor')]).toEqual(['shipment/ship', ['red-chasm'], []]);
  expect(game.untilEvent('spice-card-revealed').eventsOf('spice-card-revealed')[0].card).toBe('red-chasm');
  expect(seen(cancelNext(moving({ emperor: KARAMA }), 'emperor', 'spice-foresight').until('storm/dial'))).toEqual([]);
});

const battle = (more = {}) =>
  play({
    factions: ['atreides', 'harkonnen', 'bene-gesserit', 'guild'],
    phase: 'battle',
    forces: { atreides: { carthag: 3 }, harkonnen: { carthag: 4 } },
    hands: { harkonnen: ['stunner', 'kulon', 'shield'] },
    ...more,
  });

test('ATR-5 ATR-6 ATR-7 ATR-8, Example 10.1: one question, whose answer binds that element and stays private', () => {
  const game = battle();
  expect(game.options('atreides', { type: 'prescience' })).toEqual(['leader', 'weapon', 'defense', 'dial']);
  game.act('atreides', ask('weapon'));
  expect(game.options('harkonnen', { type: 'answer-card' })).toEqual([null, 'stunner', 'kulon']);
  game.act('harkonnen', { type: 'answer-card', answer: null });
  expect([game.decision, slotOptions(game, 'harkonnen')]).toEqual(['plan/plan', [null]]);
  expect(slotOptions(game, 'harkonnen', { weapon: null })).toEqual([null, 'kulon', 'shield']);
  expect(game.options('harkonnen', { type: 'plan' })).toHaveLength(5);
  expect(['atreides', 'harkonnen', 'guild'].map((seat) => game.eventsOf('prescience-answered', seat).length)).toEqual([
    1, 1, 0,
  ]);
  expect(game.eventsOf('prescience-asked', 'guild')).toMatchObject([{ element: 'weapon' }]);
});

test('ATR-5 ATR-7 the answer comes after the Voice and must obey it', () => {
  const game = battle({ alliances: [['atreides', 'bene-gesserit']] });
  game
    .act('bene-gesserit', { type: 'voice', order: 'must-play', entry: 'projectile-weapon' })
    .act('atreides', ask('weapon'));
  expect(game.options('harkonnen', { type: 'answer-card' })).toEqual(['stunner']);
});

test('ATR-7 the spice that an answered dial needs cannot be given away', () => {
  const game = battle({ rules: 'advanced', spice: { harkonnen: 5 }, hands: { atreides: KARAMA } });
  game.actWhenAsked('atreides', ask('dial')).act('harkonnen', { type: 'answer-dial', answer: 4 });
  game.refusal('harkonnen', bribe('guild', 2), 'breaks-commitment');
  expect(game.act('harkonnen', bribe('guild', 1)).spice('harkonnen')).toBe(4);
});

test('ATR-7 an answer that another faction makes impossible is given again', () => {
  const game = battle({
    factions: ['atreides', 'harkonnen', 'richese'],
    hands: { atreides: ['distrans', 'cheap-hero'] },
    leaders: dead('feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'),
  }).actWhenAsked('atreides', ask('leader'));
  game
    .act('harkonnen', { type: 'answer-leader', answer: null })
    .act('atreides', { type: 'distrans', to: 'harkonnen', card: 'cheap-hero' });
  expect(game.until('prescience/answer').options('harkonnen', { type: 'answer-leader' })).toEqual(['cheap-hero']);
});

test("ATR-10 they may ask their ally's opponent, and in nobody else's battle", () => {
  const forces = { guild: { carthag: 3 }, harkonnen: { carthag: 4 } };
  expect(battle({ forces }).decision).toBe('plan/plan');
  const game = battle({ forces, alliances: [['atreides', 'guild']] }).act('atreides', ask('leader'));
  game.act('harkonnen', { type: 'answer-leader', answer: 'umman-kudu' });
  expect(game.options('harkonnen', { type: 'plan' })).toEqual(['umman-kudu']);
  expect(game.eventsOf('prescience-answered', 'guild')).toMatchObject([{ answer: 'umman-kudu' }]);
});

test('ATR-20 ATR-19 cancelled Prescience gets no answer, but the Karama power still works, uncancelled', () => {
  const game = battle({ rules: 'advanced', hands: { atreides: KARAMA, guild: KARAMA } }).actWhenAsked(
    'atreides',
    ask('dial'),
  );
  cancelNext(game, 'guild', 'prescience').act('atreides', { type: 'see-plan', target: 'harkonnen' });
  expect([game.eventsOf('prescience-answered'), game.asked]).toEqual([[], ['harkonnen']]);
});

test('ATR-18 it is offered in the window after Prescience, and not in the one before', () => {
  const game = battle({ rules: 'advanced', hands: { atreides: ['karama', 'truthtrance'] } });
  const inWindow = (moment) => game.playUntil(() => game.prompt('atreides')?.args.moment === moment);
  inWindow('battle').refusal('atreides', { type: 'see-plan', target: 'harkonnen' }, 'not-available');
  expect(inWindow('plans').actions('atreides')).toContain('see-plan');
});

test('ATR-18 ATR-19 in any battle the named faction plans first, and only Atreides see it', () => {
  const game = battle({
    rules: 'advanced',
    forces: { guild: { carthag: 3 }, harkonnen: { carthag: 4 } },
    hands: { atreides: KARAMA, guild: KARAMA, harkonnen: ['stunner'] },
  }).actWhenAsked('atreides', { type: 'see-plan', target: 'harkonnen' });
  const plan = { leader: 'umman-kudu', weapon: 'stunner', defense: null, spice: 2, dial: 3 };
  expect([game.decision, game.asked]).toEqual(['plan/plan', ['harkonnen']]);
  game.act('harkonnen', { type: 'plan', ...plan });
  expect(confided(game, 'atreides', seenPlan)).toMatchObject(plan);
  expect([confided(game, 'guild', seenPlan), game.asked]).toEqual([undefined, ['guild']]);
  game.refusal('harkonnen', { type: 'plan', ...plan, dial: 2 }, 'not-asked');
});

test("ATR-9 ATR-19 a No-Field hides the dial and all the spice, even an ally's share, from both powers", () => {
  const game = battle({
    rules: 'advanced',
    factions: ['atreides', 'richese', 'choam'],
    alliances: [['richese', 'choam']],
    forces: { atreides: { carthag: 3 } },
    hands: { atreides: KARAMA },
    pieces: { noField: { value: 3, location: 'carthag:11' } },
  }).actWhenAsked('choam', { type: 'offer-support', amount: 2 });
  expect(game.options('atreides', { type: 'prescience' })).toEqual(['leader', 'weapon', 'defense']);
  game.actWhenAsked('atreides', { type: 'see-plan', target: 'richese' });
  game.act('richese', { type: 'plan', leader: 'talis-balt', spice: 2, dial: 2 });
  expect(confided(game, 'atreides', seenPlan)).toEqual({ leader: 'talis-balt', weapon: null, defense: null });
});
