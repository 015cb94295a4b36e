import { expect, test } from 'vitest';
import { play } from '../../testing/table.js';

const blow = (card, more = {}) =>
  play({
    factions: ['guild', 'emperor', 'fremen'],
    modules: ['ixian-cards'],
    phase: 'blow',
    hands: { guild: [card] },
    forces: { emperor: { 'old-gap:10': 3, 'hagga-basin:13': 1 } },
    lastTerritories: ['old-gap'],
    spiceDeck: ['red-chasm'],
    ...more,
  });
const [harvester, thumper, amal] = ['harvester', 'thumper', 'amal'].map((type) => ({ type }));

test.each([1, 2])('IXCARD-16, Example 30.6: on turn %i Harvester repeats the new spice only', (turn) => {
  const game = blow('harvester', { turn, boardSpice: { 'red-chasm': 3 } }).act('guild', harvester);
  expect([game.table.spice['red-chasm:7'], game.table.discarded]).toEqual([19, ['harvester']]);
});

test('IXCARD-16 it comes before the Nexus, and not at all in the storm', () => {
  const game = blow('harvester', { spiceDeck: ['shai-hulud', 'red-chasm'] });
  expect(game.eventsOf('nexus-began')).toEqual([]);
  expect(game.act('guild', harvester).decision).toBe('nexus/go');
  expect(blow('harvester', { storm: 7 }).table.phase).toBe('bidding');
});

test('IXCARD-17 Thumper calls a worm without using a spice card, with its Nexus and ride', () => {
  const game = blow('thumper', { forces: { emperor: { 'old-gap:10': 3 }, fremen: { 'old-gap:10': 1 } } }).act(
    'guild',
    thumper,
  );
  expect([game.tanks('emperor'), game.table.spice, game.decision]).toEqual([3, { 'red-chasm:7': 8 }, 'nexus/go']);
  expect(game.table.spiceDiscards[0].cards).toEqual(['old-gap', 'red-chasm']);
  expect(game.until('worm-riders/ride').table.turn).toBe(2);
});

test('IXCARD-17 it strikes pile A only, and a Shai-Hulud after it is a further worm', () => {
  const more = {
    rules: 'advanced',
    lastTerritories: ['old-gap', 'hagga-basin'],
    spiceDeck: ['shai-hulud', 'red-chasm', 'south-mesa'],
  };
  const game = blow('thumper', more).act('guild', thumper);
  expect(game.actions('fremen')).toContain('place-worm');
  expect(game.untilPhase('charity').forces('emperor', 'hagga-basin')).toBe(1);
});

test('IXCARD-17 on turn 1 its worm is ignored, and it cannot be played in another phase', () => {
  const game = blow('thumper', { turn: 1 }).act('guild', thumper);
  expect([game.hand('guild'), game.tanks('emperor'), game.eventsOf('nexus-began')]).toEqual([[], 0, []]);
  expect(blow('thumper', { phase: 'bidding' }).actions('guild')).not.toContain('thumper');
});

test('IXCARD-18, Example 30.7: Amal takes half of every purse, rounded up, and tells nobody how much', () => {
  const spice = { guild: 0, emperor: 1, fremen: 5, atreides: 12 };
  const game = blow('amal', { factions: Object.keys(spice), phase: 'movement', spice }).act('guild', amal);
  expect(game.table.order.map((seat) => game.spice(seat))).toEqual([0, 0, 2, 6]);
  expect(game.eventsOf('amal-paid', 'fremen')).toEqual([{ seat: 'fremen', amount: 3 }]);
  expect(game.table.order.map((seat) => game.table.factions[seat].spiceAtMost)).toEqual([50, 50, 50, 50]);
  expect(blow('amal', { phase: 'movement' }).pass('guild').actions('guild')).not.toContain('amal');
});

test('IXCARD-18 a waiting bribe is safe, but not one that this Mentat Pause has collected', () => {
  const bribed = () => blow('amal', { phase: 'collection' }).act('emperor', { type: 'bribe', to: 'fremen', amount: 5 });
  expect(bribed().act('guild', amal).spice('fremen')).toBe(1 + 5);
  expect(bribed().pass('guild').act('guild', amal).spice('fremen')).toBe(4);
});
