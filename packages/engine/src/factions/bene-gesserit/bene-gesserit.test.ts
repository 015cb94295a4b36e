import { expect, test } from 'vitest';
import { bid, dead, ship } from '../../testing/actions.js';
import { cancelNext, confided, KARAMA, profileOf, slotOptions } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';
import { predicted } from './prediction.js';

const BG = 'bene-gesserit';
const at = (phase, more = {}) => play({ factions: ['emperor', BG, 'guild'], phase, ...more });
const holding = (...places) => Object.fromEntries(places.map((place) => [place, 1]));

test('BG-1 the start', () => {
  expect(profileOf(BG)).toEqual({
    spice: 5,
    board: { 'polar-sink': 1 },
    reserves: 19,
    free: 1,
    handLimit: 4,
    leaders: [5, 5, 5, 5, 5],
  });
});

test('BG-3 the prediction comes before any card, and is secret until the game ends', () => {
  const game = newGame({ rules: 'basic', factions: [BG, 'guild'], turns: 1 });
  expect([game.hand(BG), game.state.secrets[BG].traitors]).toEqual([[], []]);
  for (const faction of [BG, 'fremen']) game.refusal(BG, { type: 'predict', faction, turn: 1 }, 'not-an-option');
  game.refusal(BG, { type: 'predict', faction: 'guild', turn: 2 }, 'out-of-range');
  game.act(BG, { type: 'predict', faction: 'guild', turn: 1 });
  expect([confided(game, 'guild', predicted), game.eventsOf('prediction-made', 'guild')]).toEqual([undefined, []]);
  expect(confided(game.untilEnd(), 'guild', predicted)).toEqual({ faction: 'guild', turn: 1 });
});

test('BG-4 BG-5 BG-29, Example 11.1: it takes a stronghold win of that turn, and no special victory', () => {
  const winners = (own, turn = 10, more = {}) =>
    at('mentat', {
      turn: 10,
      alliances: [['emperor', 'guild']],
      forces: { emperor: holding('arrakeen', 'carthag'), guild: holding(...own) },
      pieces: { prediction: { faction: 'emperor', turn } },
      hands: { emperor: KARAMA },
      ...more,
    }).table.result.winners.toSorted();
  const two = ['sietch-tabr', 'tueks-sietch'];
  expect([winners(two), winners(['tueks-sietch']), winners(two, 9)]).toEqual([
    [BG],
    ['emperor', 'guild'],
    ['emperor', 'guild'],
  ]);
  const tied = {
    factions: ['emperor', BG, 'atreides'],
    alliances: [],
    forces: { emperor: holding('arrakeen'), atreides: holding('carthag') },
  };
  expect(winners([], 10, tied)).toEqual([BG]);
});

const SEND = { type: 'send-advisor', to: 'polar-sink' };

test("BG-6 BG-7 BG-29 each of the others' shipments sends one free force, and Karama stops only one", () => {
  const game = at('movement', { hands: { guild: KARAMA } }).actWhenAsked('emperor', ship(5, 'carthag'));
  expect(game.options(BG, { type: 'send-advisor' })).toEqual(['polar-sink']);
  expect(cancelNext(game.act(BG, SEND), 'guild', 'spiritual-advisor').reserves(BG)).toBe(20);
  expect(game.actWhenAsked(BG, ship(1, 'arrakeen')).decision).toBe('move/move');
  game.actWhenAsked('guild', ship(5, 'sietch-tabr')).act(BG, SEND);
  expect([game.forces(BG, 'polar-sink'), game.spice(BG)]).toEqual([1, 4]);
  expect(at('movement', { tanks: { [BG]: 20 } }).act('emperor', ship(1, 'carthag')).decision).toBe('move/move');
});

const battle = (hand, more = {}) =>
  at('battle', { forces: { [BG]: { carthag: 1 }, guild: { carthag: 1 } }, hands: { guild: hand }, ...more });
const voice = (order, entry) => ({ type: 'voice', order, entry });
const voiced = (hand, order, entry, more = {}) => battle(hand, more).act(BG, voice(order, entry));
const defenses = (game) => slotOptions(game, 'guild', { weapon: null });

test('BG-9 BG-10, Example 11.2: a command binds only an opponent who can obey it, and names only cards in the game', () => {
  expect(battle([]).options(BG, { type: 'voice', order: 'must-play' })).toEqual([
    'projectile-weapon',
    'poison-weapon',
    'projectile-defense',
    'poison-defense',
    'worthless',
    'cheap-hero',
    'lasgun',
  ]);
  const [able, unable] = [
    ['shield', 'snooper'],
    ['shield', 'hajr'],
  ].map((hand) => voiced(hand, 'must-play', 'poison-defense'));
  expect([defenses(able), defenses(unable)]).toEqual([['snooper'], [null, 'shield']]);
  expect(able.view(BG)).toEqual(unable.view(BG));
  expect(defenses(voiced(['kulon'], 'must-play', 'worthless'))).toEqual(['kulon']);
  expect(voiced(['cheap-hero'], 'must-play', 'cheap-hero').options('guild', { type: 'plan' })).toEqual(['cheap-hero']);
});

test('BG-11 a faction forbidden its only Cheap Hero has no leader and no cards', () => {
  const leaders = dead('staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep');
  const game = voiced(['cheap-hero', 'lasgun'], 'must-not-play', 'cheap-hero', { leaders });
  expect([game.options('guild', { type: 'plan' }), slotOptions(game, 'guild')]).toEqual([[null], [null]]);
});

test.each([
  ['projectile-weapon', ['lasgun', 'artillery-strike', 'chaumas']],
  ['poison-weapon', ['lasgun', 'artillery-strike', 'stunner']],
  ['lasgun', ['artillery-strike', 'chaumas', 'stunner']],
])('BG-11 BG-12 forbidding %s leaves %j', (entry, left) => {
  const game = voiced(['lasgun', 'artillery-strike', 'chaumas', 'stunner'], 'must-not-play', entry, {
    modules: ['ixian-cards'],
  });
  expect(slotOptions(game, 'guild')).toEqual([null, ...left]);
});

test('BG-13 BG-29 the Voice serves the ally, once, unless it is cancelled', () => {
  const setup = { forces: { emperor: { carthag: 1 }, guild: { carthag: 1 } }, alliances: [[BG, 'emperor']] };
  expect(defenses(voiced(['shield'], 'must-not-play', 'projectile-defense', setup))).toEqual([null]);
  const game = cancelNext(voiced(['shield', 'karama'], 'must-not-play', 'projectile-defense', setup), 'guild', 'voice');
  expect([game.decision, defenses(game)]).toEqual(['plan/plan', [null, 'shield']]);
  expect(battle([], { ...setup, alliances: [] }).decision).toBe('plan/plan');
});

test('BG-14 BG-29 Advanced charity is 2 at any wealth, and can be cancelled only from 2 spice up', () => {
  const claim = (spice) =>
    at('charity', { rules: 'advanced', spice: { [BG]: spice }, hands: { guild: KARAMA } }).act(BG, {
      type: 'claim-charity',
    });
  expect(
    [claim(1), claim(9).pass('guild'), cancelNext(claim(2), 'guild', 'sisterhood-charity')].map((game) =>
      game.spice(BG),
    ),
  ).toEqual([3, 11, 2]);
  expect(at('charity').decision).toBe('bidding/bid');
});

test('BG-26 BG-27 BG-29, Example 11.6: a Worthless card is a Karama that can be cancelled, and a real one cannot', () => {
  const countering = (hand, rules = 'advanced') =>
    at('battle', {
      rules,
      factions: ['atreides', BG],
      forces: { atreides: { carthag: 1 }, [BG]: { carthag: 1 } },
      hands: { atreides: KARAMA, [BG]: hand },
    }).actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
  const game = cancelNext(cancelNext(countering(['baliset']), BG, 'prescience'), 'atreides', 'worthless-karama');
  expect([game.decision, game.table.discarded]).toEqual(['prescience/answer', ['baliset', 'karama']]);
  const twice = cancelNext(
    cancelNext(countering(['baliset', 'kulon']), BG, 'prescience'),
    'atreides',
    'worthless-karama',
  );
  expect(cancelNext(twice, BG, 'prescience').decision).toBe('plan/plan');
  expect(cancelNext(countering(KARAMA), BG, 'prescience').decision).not.toMatch(/karama|prescience/);
  expect(countering(['baliset'], 'basic').decision).toBe('prescience/answer');
});

test('BG-9 a card with two roles is forbidden only in the role named, and compelled only in its usual one', () => {
  const modules = ['ixian-cards'];
  const forbidden = voiced(['weirding-way', 'stunner'], 'must-not-play', 'projectile-defense', { modules });
  expect([slotOptions(forbidden, 'guild'), slotOptions(forbidden, 'guild', { weapon: 'stunner' })]).toEqual([
    [null, 'weirding-way', 'stunner'],
    [null],
  ]);
  expect(slotOptions(voiced(['chemistry', 'shield'], 'must-play', 'poison-weapon', { modules }), 'guild')).toContain(
    null,
  );
  expect(slotOptions(voiced(['poison-tooth'], 'must-play', 'poison-weapon', { modules }), 'guild')).toEqual([
    'poison-tooth',
  ]);
});

test('BG-26 BG-28 a cancelled Worthless card leaves no debt', () => {
  const cancelled = (phase, action, hand = ['kulon']) =>
    cancelNext(
      at(phase, {
        rules: 'advanced',
        factions: [BG, 'emperor'],
        treacheryDeck: ['lasgun'],
        hands: { [BG]: hand, emperor: KARAMA },
      }).actWhenAsked(BG, action),
      'emperor',
      'worthless-karama',
    );
  const unpaid = cancelled('bidding', bid(9)).until('bidding/bid');
  expect([unpaid.eventsOf('auction-restarted').length, unpaid.hand(BG), unpaid.table.auction.top]).toEqual([
    1,
    [],
    null,
  ]);
  expect(cancelled('bidding', bid(9), ['kulon', 'baliset']).act(BG, { type: 'karama-buy' }).hand(BG)).toEqual([
    'lasgun',
  ]);
  expect(cancelled('bidding', { type: 'karama-buy' }).actions(BG)).toContain('bid');
  const shipping = cancelled('movement', ship(8, 'carthag', { karama: 'kulon' }));
  expect([shipping.decision, shipping.spice(BG), shipping.reserves(BG)]).toEqual(['shipment/ship', 5, 20]);
});

const outbidding = (setup) =>
  at('bidding', { rules: 'advanced', treacheryDeck: ['lasgun'], ...setup }).actWhenAsked(BG, bid(9));

test('BG-28 a buyer whose Worthless card is cancelled may keep its second one and let the card be auctioned again', () => {
  const game = outbidding({ factions: [BG, 'emperor'], hands: { [BG]: ['kulon', 'baliset'], emperor: KARAMA } });
  cancelNext(game, 'emperor', 'worthless-karama').until('bidding/cover-bid').pass(BG);
  expect([game.eventsOf('auction-restarted').length, game.hand(BG), game.spice(BG)]).toEqual([1, ['baliset'], 5]);
});

test('BG-28 a buyer whose Worthless card is cancelled pays in spice if its ally has meanwhile made that possible', () => {
  const game = outbidding({
    factions: [BG, 'emperor', 'atreides'],
    alliances: [[BG, 'atreides']],
    hands: { [BG]: ['kulon'], emperor: KARAMA },
  }).act('atreides', { type: 'allowance', amount: 4 });
  cancelNext(game, 'emperor', 'worthless-karama').until('bidding/cover-bid');
  expect(game.actions(BG)).not.toContain('pass');
  game.act(BG, { type: 'pay' });
  expect([game.hand(BG), game.spice(BG), game.spice('atreides')]).toEqual([['lasgun'], 0, 6]);
});
