import { expect, test } from 'vitest';
import { allow, bid, bribe, move, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const factions = ['emperor', 'atreides', 'guild', 'harkonnen'];
const nexus = (description) =>
  play({
    factions,
    phase: 'blow',
    lastTerritories: ['old-gap'],
    spiceDeck: ['shai-hulud', 'red-chasm'],
    ...description,
  });
const offer = (to) => ({ type: 'offer-alliance', to });
const ACCEPT = { type: 'accept-alliance' };
const BREAK = { type: 'break-alliance' };
const allies = (game) => factions.map((seat) => game.view('spectator').table.factions[seat].ally);

test('ALLY-1 ALLY-5 an accepted offer forms a public alliance, which lasts; a declined one changes nothing', () => {
  const game = nexus().act('emperor', offer('guild'));
  expect(game.view('spectator').awaiting).toEqual(['guild']);
  expect(allies(game.pass('guild'))).toEqual([null, null, null, null]);
  game.act('atreides', offer('guild')).act('guild', ACCEPT).until('bidding/bid');
  expect(game.actions('emperor')).not.toContain('offer-alliance');
  expect(game.actions('guild')).not.toContain('break-alliance');
  expect(allies(game.untilPhase('storm'))).toEqual([null, 'guild', 'atreides', null]);
  expect(game.chronicle('spectator')).toContain('Guild declined the alliance.');
});

test('ALLY-2 two players hold a Nexus with nothing to decide', () => {
  const game = nexus({ factions: ['emperor', 'guild'] });
  expect([game.eventsOf('nexus-began').length, game.decision]).toEqual([1, 'bidding/bid']);
});

test('ALLY-3 a Nexus ends after a round of passes, or after three', () => {
  expect(nexus().pass(...factions).decision).toBe('bidding/bid');
  const game = nexus();
  for (let round = 0; round < 3; round++)
    game.act('emperor', offer('guild')).pass('guild', 'atreides', 'guild', 'harkonnen');
  expect(game.decision).toBe('bidding/bid');
});

test('ALLY-3 ALLY-4 an ally breaks without consent and then offers, and both may ally again', () => {
  const game = nexus({ alliances: [['emperor', 'atreides']] });
  expect(game.actions('emperor')).not.toContain('offer-alliance');
  game.act('emperor', BREAK).act('emperor', offer('guild')).act('guild', ACCEPT);
  game.act('atreides', offer('harkonnen')).act('harkonnen', ACCEPT);
  expect(allies(game)).toEqual(['guild', 'harkonnen', 'emperor', 'atreides']);
});

test('ALLY-5 ALLY-6 ALLY-7, Example 2.7: accepting ends the old alliance first, and the new pair is settled', () => {
  const game = nexus({ alliances: [['atreides', 'guild']] })
    .act('emperor', offer('guild'))
    .act('guild', ACCEPT);
  expect(game.chronicle().slice(-2)).toEqual([
    'Guild and Atreides are no longer allies.',
    'Emperor and Guild became allies.',
  ]);
  expect(game.options('atreides', { type: 'offer-alliance' })).toEqual(['harkonnen']);
  expect(game.pass('atreides', 'harkonnen', 'atreides', 'harkonnen').decision).toBe('bidding/bid');
});

test('ALLY-6 the second Nexus of a turn starts afresh', () => {
  const game = nexus({ rules: 'advanced', spiceDeck: ['shai-hulud', 'red-chasm', 'shai-hulud', 'south-mesa'] });
  game.act('emperor', offer('guild')).act('guild', ACCEPT).untilEvent('nexus-began');
  expect(allies(game.act('emperor', BREAK))).toEqual([null, null, null, null]);
});

const moving = (forces, more = {}) =>
  play({
    factions: ['emperor', 'atreides', 'harkonnen'],
    phase: 'movement',
    alliances: [['emperor', 'atreides']],
    forces,
    ...more,
  });

test('ALLY-7 allies gain alliance powers at once, but share no ornithopters or collection rate', () => {
  const game = nexus({ forces: { guild: { arrakeen: 1 }, emperor: { 'red-chasm': 1, 'meridian:2': 1 } } });
  game.act('emperor', offer('guild')).act('guild', ACCEPT).actWhenAsked('emperor', ship(4, 'polar-sink'));
  expect(game.spice('emperor')).toBe(10 - 4);
  expect(game.refusal('emperor', move({ 'polar-sink': 4 }, 'carthag'), 'out-of-reach').message).toContain('move 1');
  expect(game.untilPhase('mentat').spice('emperor')).toBe(6 + 2);
});

test('ALLY-8 a move may pass through the ally but not end beside it, except in the Polar Sink', () => {
  const game = moving({ emperor: { arrakeen: 2 }, atreides: { 'imperial-basin:9': 1, 'polar-sink': 1 } }).pass(
    'emperor',
  );
  game.refusal('emperor', move({ arrakeen: 1 }, 'imperial-basin:11'), 'ally-there');
  game.act('emperor', move({ arrakeen: 1 }, 'polar-sink')).untilPhase('mentat');
  expect([game.forces('emperor', 'polar-sink'), game.forces('atreides', 'polar-sink')]).toEqual([1, 1]);
});

test('ALLY-9, Example 2.8: what is shipped to the ally and stays there is lost', () => {
  const game = moving({ atreides: { arrakeen: 4 } }).act('emperor', ship(5, 'arrakeen'));
  game.act('emperor', move({ arrakeen: 3 }, 'old-gap:10'));
  expect([game.tanks('emperor'), game.forces('emperor', 'old-gap')]).toEqual([2, 3]);
  expect(game.untilPhase('mentat').forces('atreides', 'arrakeen')).toBe(4);
});

test('ALLY-10 the later of two allies must leave, even from the storm, but not in the turn they allied', () => {
  const forces = { emperor: { 'pasty-mesa:5': 2 }, atreides: { 'pasty-mesa:8': 3 } };
  const game = moving(forces, { storm: 8 }).untilPhase('mentat');
  expect([game.tanks('emperor'), game.tanks('atreides')]).toEqual([0, 3]);
  const fresh = nexus({ forces }).act('emperor', offer('atreides')).act('atreides', ACCEPT).untilPhase('mentat');
  expect([fresh.tanks('emperor'), fresh.tanks('atreides'), fresh.eventsOf('battle-chosen')]).toEqual([0, 0, []]);
});

test('ALLY-11 advisors keep an ally out, and must themselves part from it', () => {
  const game = moving(
    {
      emperor: { arrakeen: 2, 'sietch-tabr': 1 },
      guild: { carthag: 1 },
      'bene-gesserit': { carthag: { advisor: 1 }, 'sietch-tabr': { advisor: 2 } },
    },
    { rules: 'advanced', factions: ['emperor', 'bene-gesserit', 'guild'], alliances: [['emperor', 'bene-gesserit']] },
  ).until('move/move', 'emperor');
  game.refusal('emperor', move({ arrakeen: 1 }, 'carthag'), 'ally-there');
  expect(game.untilPhase('mentat').tanks('bene-gesserit')).toBe(2);
});

const paying = (phase, more = {}) =>
  play({
    factions: ['atreides', 'harkonnen', 'fremen'],
    phase,
    alliances: [['atreides', 'harkonnen']],
    spice: { atreides: 1 },
    ...more,
  });

test('ALLY-12 an ally pays toward a shipment, but not for support, and cannot hand over spice', () => {
  const game = paying('movement', { rules: 'advanced', forces: { fremen: { arrakeen: 1 } } }).act(
    'harkonnen',
    allow(10),
  );
  game.refusal('harkonnen', bribe('atreides', 1), 'not-an-option');
  game.act('atreides', ship(4, 'arrakeen', { allyPays: 4 }));
  expect([game.spice('atreides'), game.spice('harkonnen')]).toEqual([1, 6]);
  const plan = { type: 'plan', leader: 'duncan-idaho', weapon: null, defense: null };
  expect(game.until('plan/plan').options('atreides', plan)).toEqual([0, 1]);
});

test('ALLY-13 an allowance is secret, is limited by free spice, runs down, and ends with the alliance', () => {
  const game = paying('bidding', { lastTerritories: ['old-gap'], spiceDeck: ['shai-hulud'] });
  const funds = () => game.view('atreides').shared.allyFunds;
  const before = game.view('fremen');
  expect(funds()).toBe(0);
  game.act('harkonnen', allow(12));
  expect([funds(), game.spice('harkonnen'), game.view('fremen')]).toEqual([10, 10, before]);
  game.pass('atreides').act('harkonnen', bid(3));
  expect(funds()).toBe(7);
  game
    .act('harkonnen', allow(6))
    .pass('fremen')
    .act('atreides', bid(4, { allyPays: 4 }))
    .pass('harkonnen', 'fremen');
  expect(funds()).toBe(2);
  game.actWhenAsked('atreides', BREAK).act('atreides', offer('harkonnen')).act('harkonnen', ACCEPT);
  expect(funds()).toBe(0);
});

test('ALLY-14 the buyer states the split, which only the allies see', () => {
  const bought = (allyPays) => {
    const game = paying('bidding', { spice: { atreides: 3 } }).act('harkonnen', allow(4));
    expect(game.options('atreides', bid(5))).toEqual([2, 3, 4]);
    return game.act('atreides', bid(5, { allyPays })).pass('harkonnen', 'fremen');
  };
  const [one, other] = [bought(2), bought(4)];
  expect([other.spice('atreides'), other.spice('harkonnen')]).toEqual([2, 6]);
  expect(other.eventsOf('ally-paid', 'harkonnen')).toEqual([{ seat: 'harkonnen', amount: 4 }]);
  expect([one.view('fremen'), one.seenBy('fremen')]).toEqual([other.view('fremen'), other.seenBy('fremen')]);
});

test('ALLY-15 ALLY-16 CHARITY-1, Example 2.9: a bribe waits in front of the shield until the Mentat Pause', () => {
  const game = play({ factions, spice: { harkonnen: 1 }, hands: { guild: ['truthtrance'] }, spiceDeck: ['old-gap'] });
  game.refusal('emperor', bribe('harkonnen', 0), 'out-of-range');
  game.act('emperor', bribe('harkonnen', 6));
  expect(game.chronicle('spectator').at(-1)).toBe('Emperor paid a bribe of 6 spice to Harkonnen.');
  game.actWhenAsked('harkonnen', { type: 'claim-charity' }).until('bidding/bid', 'harkonnen');
  expect(game.options('harkonnen', { type: 'bid' })).toEqual([1, 2]);
  expect(game.untilPhase('mentat').spice('harkonnen')).toBe(8);
  game.act('emperor', bribe('harkonnen', 1));
  expect(game.untilPhase('collection').spice('harkonnen')).toBe(8);
  expect(game.untilPhase('mentat').spice('harkonnen')).toBe(9);
});
