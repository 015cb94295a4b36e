import { expect, test } from 'vitest';
import { play } from '../testing/table.js';

const blow = (spiceDeck, more = {}) =>
  play({
    factions: ['guild', 'emperor', 'fremen', 'atreides'],
    modules: ['sandtrout', 'ixian-cards'],
    phase: 'blow',
    turn: 3,
    alliances: [
      ['guild', 'emperor'],
      ['fremen', 'atreides'],
    ],
    forces: { emperor: { 'old-gap:10': 3 }, fremen: { 'old-gap:10': 1 } },
    lastTerritories: ['old-gap'],
    spiceDeck,
    ...more,
  });
const waiting = { pieces: { sandtroutWaiting: true } };
const allies = (game) => game.table.order.filter((seat) => game.table.factions[seat].ally).length;
const nexuses = (game) => game.eventsOf('nexus-began').length;

test('IXCARD-19 on turn 1 it does nothing and is shuffled back', () => {
  const game = blow(['sandtrout', 'red-chasm'], { turn: 1, lastTerritories: [] });
  expect([allies(game), game.table.spiceAside, game.table.piles.spice]).toEqual([4, [], 22 - 1]);
});

test('IXCARD-20 IXCARD-21 IXCARD-22, Example 30.8: it ends alliances, waits a turn, stops a worm and doubles the blow', () => {
  const game = blow(['sandtrout', 'old-gap', 'shai-hulud', 'red-chasm'], {
    lastTerritories: ['south-mesa'],
    forces: { emperor: { 'old-gap:10': 3 } },
  });
  expect([allies(game), game.table.spice, game.table.spiceAside]).toEqual([0, { 'old-gap:10': 6 }, ['sandtrout']]);
  game.untilPhase('blow');
  expect([game.table.spice['red-chasm:7'], game.tanks('emperor'), nexuses(game)]).toEqual([16, 0, 0]);
  expect([game.table.phase, game.table.spiceAside]).toEqual(['bidding', []]);
  expect(game.table.spiceDiscards[0].cards).toContain('sandtrout');
});

test('IXCARD-21 IXCARD-22, Example 30.8: a second worm is the first in full, and nothing is doubled', () => {
  const game = blow(['shai-hulud', 'shai-hulud', 'red-chasm'], waiting).until('nexus/go');
  expect([game.tanks('emperor'), game.table.spice, game.table.blow.worms.length]).toEqual([3, { 'red-chasm:7': 8 }, 1]);
});

test('IXCARD-20 IXCARD-22 a Nexus already earned still takes place, and a worm stopped after it still doubles', () => {
  const game = blow(['shai-hulud', 'sandtrout', 'shai-hulud', 'red-chasm']).until('nexus/go');
  expect([allies(game), game.table.spice, game.table.turn]).toEqual([0, { 'red-chasm:7': 16 }, 3]);
});

test('IXCARD-20 it is not reshuffled while it waits', () => {
  const game = blow([], { ...waiting, phase: 'storm' });
  const { hidden, table } = game.state;
  table.spiceDiscards[0].cards.push(...hidden.spice.splice(0));
  game.untilEvent('spice-deck-reshuffled');
  expect(game.state.hidden.spice).not.toContain('sandtrout');
});

test('IXCARD-21 IXCARD-22 it stops a Thumper, and Harvester doubles the double', () => {
  const game = blow(['red-chasm'], { ...waiting, hands: { guild: ['thumper', 'harvester'] } });
  game.act('guild', { type: 'thumper' }).act('guild', { type: 'harvester' });
  expect([game.tanks('emperor'), game.table.spice, nexuses(game)]).toEqual([0, { 'red-chasm:7': 32 }, 0]);
});

test('IXCARD-21 IXCARD-22 it waits from pile A to pile B, doubles one blow only, and nothing in the storm', () => {
  const advanced = { rules: 'advanced', lastTerritories: ['hagga-basin', 'old-gap'] };
  const game = blow(['sandtrout', 'south-mesa', 'shai-hulud', 'red-chasm'], advanced);
  expect([game.table.spice, game.tanks('emperor')]).toEqual([{ 'south-mesa:5': 10, 'red-chasm:7': 16 }, 0]);
  const stormy = blow(['shai-hulud', 'red-chasm', 'south-mesa'], { ...advanced, ...waiting, storm: 7 });
  expect(stormy.table.spice).toEqual({ 'south-mesa:5': 10 });
});
