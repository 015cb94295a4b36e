import { expect, test } from 'vitest';
import { newGame, play } from '../testing/table.js';
import { techTokensOf } from './tech-tokens.js';

const modules = ['tech-tokens'];
const held = (game, seat) => techTokensOf(game.view('spectator').table, seat);
const table = (production, tanks, heighliners, more) =>
  play({
    factions: ['harkonnen', 'emperor', 'guild', 'atreides'],
    modules,
    pieces: { techTokens: { 'spice-production': production, 'axlotl-tanks': tanks, heighliners } },
    ...more,
  });
const triggers = (game) => game.eventsOf('tech-token-triggered').map(({ token, amount }) => `${token} ${amount}`);
const claim = { type: 'claim-charity' };
const revive = (regular) => ({ type: 'revive-forces', forces: { regular } });
const ship = (to, regular = 1) => ({ type: 'ship', to, forces: { 'reserves/regular': regular } });

test('TECH-1 each token starts with its first owner', () => {
  const game = newGame({ rules: 'basic', factions: ['fremen', 'tleilaxu', 'ixians', 'guild'], modules }).untilPhase(
    'blow',
  );
  expect(['fremen', 'tleilaxu', 'ixians', 'guild'].map((seat) => held(game, seat))).toEqual([
    ['spice-production'],
    ['axlotl-tanks'],
    ['heighliners'],
    [],
  ]);
});

test('TECH-1 TECH-2, Example 31.1: the rest are dealt at random, in the order of the first storm', () => {
  const circles = { atreides: 2, fremen: 5, guild: 8, emperor: 11 };
  const deals = [...'abcdef'].map((seed) => {
    const game = newGame({ rules: 'basic', factions: Object.keys(circles), circles, modules }, seed).until(
      'storm/dial',
    );
    expect(held(game, null)).toHaveLength(2);
    game.untilPhase('blow');
    expect(game.table.order.map((seat) => held(game, seat).length)).toEqual([1, 1, 1, 0]);
    return held(game, 'atreides')[0];
  });
  expect(new Set(deals)).toEqual(new Set(['axlotl-tanks', 'heighliners']));
});

test('TECH-2 TECH-3 with two players one token stays out, and the deal precedes the mobile stronghold', () => {
  const game = newGame({ rules: 'basic', factions: ['ixians', 'guild'], modules }).until('ixian-stronghold/place');
  expect(['ixians', 'guild', null].map((seat) => held(game, seat).length)).toEqual([1, 1, 1]);
});

test('TECH-4 TECH-5 TECH-7 TECH-8, Example 31.2: a token pays once a turn, by the tokens held, as its phase ends', () => {
  const tanks = { harkonnen: 1, emperor: 1, guild: 1 };
  const game = table('emperor', 'harkonnen', 'harkonnen', {
    phase: 'revival',
    tanks,
    alliances: [['harkonnen', 'emperor']],
  });
  game.actWhenAsked('harkonnen', revive(1)).act('emperor', revive(1));
  expect(game.spice('harkonnen')).toBe(10);
  expect(game.act('guild', revive(1)).spice('harkonnen')).toBe(12);
  game.actWhenAsked('harkonnen', ship('red-chasm:7', 6)).actWhenAsked('emperor', ship('carthag:11'));
  expect(game.spice('harkonnen')).toBe(0);
  expect(game.untilPhase('battle').spice('harkonnen')).toBe(2);
  expect(triggers(game)).toEqual(['axlotl-tanks 2', 'heighliners 2']);
});

test("TECH-4 TECH-6 Spice Production pays for anybody's charity but the Bene Gesserit's, even to them", () => {
  const factions = ['bene-gesserit', 'guild'];
  const game = table('bene-gesserit', 'guild', null, {
    factions,
    phase: 'charity',
    spice: { 'bene-gesserit': 0, guild: 1 },
  });
  expect(triggers(game.act('bene-gesserit', claim))).toEqual([]);
  expect(game.act('guild', claim).spice('bene-gesserit')).toBe(3);
});

test('TECH-7 the Tleilaxu, the Ghola card, leaders, extra revivals and a stopped revival do not trigger Axlotl Tanks', () => {
  const game = table(null, 'guild', null, {
    rules: 'advanced',
    factions: ['tleilaxu', 'guild', 'emperor'],
    alliances: [['guild', 'emperor']],
    phase: 'revival',
    tanks: { tleilaxu: 2, guild: 3, emperor: 1 },
    leaders: { 'guild-rep': 'dead' },
    cycles: { guild: 1 },
    hands: { guild: ['tleilaxu-ghola'], tleilaxu: ['karama'] },
  });
  game.actWhenAsked('guild', { type: 'ghola-forces', forces: { regular: 1 } }).actWhenAsked('tleilaxu', revive(2));
  game
    .actWhenAsked('emperor', { type: 'offer-revivals', amount: 2 })
    .actWhenAsked('guild', { type: 'revive-extra', forces: { regular: 1 } });
  game.actWhenAsked('guild', { type: 'revive-leader', leader: 'guild-rep' });
  game.actWhenAsked('emperor', revive(1)).act('tleilaxu', { type: 'stop-revival' });
  expect([game.eventsOf('revived').length, triggers(game)]).toEqual([4, []]);
});

test('TECH-4 TECH-8, Example 31.3: the Guild, the Fremen and an advisor do not trigger Heighliners', () => {
  const game = table(null, null, 'guild', { factions: ['guild', 'fremen', 'bene-gesserit'], phase: 'movement' });
  game
    .act('guild', ship('carthag:11'))
    .act('bene-gesserit', { type: 'send-advisor', to: 'polar-sink' })
    .actWhenAsked('fremen', ship('the-great-flat:15'));
  expect([game.eventsOf('forces-arrived').length, triggers(game)]).toEqual([3, []]);
  expect(triggers(game.actWhenAsked('bene-gesserit', ship('arrakeen:10')))).toEqual(['heighliners 1']);
});

test('TECH-8 a stopped shipment does not trigger it', () => {
  const game = table(null, null, 'guild', { rules: 'advanced', phase: 'movement', hands: { guild: ['karama'] } });
  game.actWhenAsked('harkonnen', ship('carthag:11')).act('guild', { type: 'stop-shipment' });
  expect(triggers(game)).toEqual([]);
});

const battle = (production, more = {}) =>
  table(production, 'ixians', 'ixians', {
    factions: ['emperor', 'ixians', 'tleilaxu'],
    phase: 'battle',
    forces: { emperor: { 'red-chasm': 4 }, ixians: { 'red-chasm': 2 } },
    ...more,
  });
const emperorWins = { emperor: { leader: 'caid', dial: 4 }, ixians: { leader: 'cammar-pilru' } };

test('TECH-9 TECH-10 TECH-11, Example 31.4: the winner must pick a token, and keeps it without forces and past a Face Dancer', () => {
  const game = battle('emperor', { traitors: { tleilaxu: ['caid'] } }).plans(emperorWins);
  expect(game.prompt('emperor').actions.filter((type) => type === 'pass' || type.includes('token'))).toEqual([
    'take-tech-token',
  ]);
  game
    .act('emperor', { type: 'take-tech-token', token: 'heighliners' })
    .act('tleilaxu', { type: 'reveal-face-dancer' });
  game.untilPhase('bidding');
  expect(['emperor', 'ixians', 'tleilaxu'].map((seat) => held(game, seat))).toEqual([
    ['spice-production', 'heighliners'],
    ['axlotl-tanks'],
    [],
  ]);
});

test('TECH-9 a single token passes by itself, after treachery too', () => {
  const game = battle('emperor', { traitors: { ixians: ['caid'] } })
    .plans(emperorWins)
    .act('ixians', { type: 'call-traitor' });
  expect(held(game, 'ixians')).toHaveLength(3);
});

test("TECH-10 no token moves after an explosion, nor from the loser's ally", () => {
  const exploded = battle('emperor', { hands: { emperor: ['lasgun', 'shield'] } }).plans({
    emperor: { weapon: 'lasgun', defense: 'shield' },
  });
  const allied = battle('tleilaxu', { alliances: [['emperor', 'tleilaxu']] }).plans({ emperor: { leader: 'bashar' } });
  expect([exploded.table.battle, allied.table.battle]).toEqual([null, null]);
  expect([held(exploded, 'ixians').length, held(allied, 'ixians').length]).toEqual([2, 2]);
});

test('TECH-11 tokens stay put when alliances change', () => {
  const game = table('guild', 'guild', 'emperor', {
    phase: 'blow',
    alliances: [['guild', 'emperor']],
    spiceDeck: ['shai-hulud', 'old-gap'],
  });
  game.actWhenAsked('emperor', { type: 'break-alliance' });
  expect([held(game, 'guild').length, held(game, 'emperor').length]).toEqual([2, 1]);
});

test('TECH-12, Example 31.5: all three in one hand count as a stronghold, for a side and on the last turn', () => {
  const cities = { atreides: { arrakeen: 1, carthag: 1 } };
  const winners = (third, more) =>
    table('atreides', 'atreides', third, { phase: 'mentat', forces: cities, ...more }).table.result?.winners.toSorted();
  const allied = { alliances: [['atreides', 'emperor']], forces: { ...cities, emperor: { 'sietch-tabr': 1 } } };
  expect([winners('atreides', {}), winners('emperor', allied), winners('atreides', allied)]).toEqual([
    ['atreides'],
    undefined,
    ['atreides', 'emperor'],
  ]);
  const last = {
    turn: 10,
    factions: ['atreides', 'emperor', 'harkonnen'],
    forces: { atreides: { arrakeen: 1 }, emperor: { carthag: 1 } },
  };
  expect(winners('atreides', last)).toEqual(['atreides']);
});

test('TECH-13 the set gives no ornithopters and no stronghold income', () => {
  const game = table('emperor', 'emperor', 'emperor', {
    rules: 'advanced',
    phase: 'movement',
    forces: { emperor: { 'funeral-plain': 1 } },
  });
  expect(game.until('move/move', 'emperor').options('emperor', { type: 'move', from: 'funeral-plain' })).not.toContain(
    'the-greater-flat:16',
  );
  expect(game.untilPhase('storm').spice('emperor')).toBe(10);
});
