import { expect, test } from 'vitest';
import { spiceDeck } from '../data/spice-cards.js';
import { play, TestTable } from '../testing/table.js';
import { dialStorm } from '../testing/actions.js';

const factions = ['harkonnen', 'emperor', 'guild'];
const blow = (description) => play({ factions, phase: 'blow', ...description });
const WORM = 'shai-hulud';
const wormsIn = (game) => game.eventsOf('worm-appeared').map(({ territory }) => territory);
const nexuses = (game) => game.until('bidding/bid').eventsOf('nexus-began').length;

test('BLOW-1 BLOW-2 one territory card adds its spice to what is there', () => {
  const game = blow({ spiceDeck: ['old-gap', 'red-chasm'], boardSpice: { 'old-gap:10': 2 } });
  expect(game.table.spice).toEqual({ 'old-gap:10': 8 });
  expect(game.table.spiceDiscards).toEqual([{ cards: ['old-gap'], lastTerritory: 'old-gap' }]);
});

test('BLOW-2 BLOW-3, Example 2.4: on turn 1 worms are set aside and shuffled back', () => {
  const game = blow({ turn: 1, spiceDeck: [WORM, WORM, 'red-chasm'] });
  expect([game.table.spice, wormsIn(game), nexuses(game), game.table.piles.spice]).toEqual([
    { 'red-chasm:7': 8 },
    [],
    0,
    20,
  ]);
  const advanced = blow({ rules: 'advanced', turn: 1, spiceDeck: [WORM, 'red-chasm', WORM, 'old-gap'] });
  expect([Object.keys(advanced.table.spice), advanced.table.piles.spice]).toEqual([['red-chasm:7', 'old-gap:10'], 19]);
});

test('BLOW-4 BLOW-5 BLOW-6, Example 2.5: two worms come to the last territory, then the spice, then one Nexus', () => {
  const game = blow({
    lastTerritories: ['red-chasm'],
    spiceDeck: [WORM, WORM, 'old-gap'],
    forces: { harkonnen: { 'red-chasm': 3 } },
    boardSpice: { 'red-chasm': 2 },
  });
  expect([game.decision, game.tanks('harkonnen'), game.table.spice]).toEqual(['nexus/go', 3, { 'old-gap:10': 6 }]);
  expect([wormsIn(game), nexuses(game)]).toEqual([['red-chasm', 'red-chasm'], 1]);
});

test('BLOW-2 BLOW-4 a card whose spice the storm kept off still draws the next worm, to every sector', () => {
  const game = blow({ storm: 10, spiceDeck: ['old-gap', WORM, 'red-chasm'], forces: { guild: { 'old-gap:9': 2 } } });
  expect(game.table.spice).toEqual({});
  expect(dialStorm(game, 1, 1).tanks('guild')).toBe(2);
  const inStorm = blow({
    storm: 11,
    lastTerritories: ['old-gap'],
    spiceDeck: [WORM],
    forces: { guild: { 'old-gap:11': 2 } },
  });
  expect(inStorm.tanks('guild')).toBe(2);
});

test('BLOW-6 the worm devours before the Nexus, and the ride comes after it', () => {
  const game = blow({
    factions: ['fremen', 'emperor', 'guild'],
    lastTerritories: ['red-chasm'],
    spiceDeck: [WORM, 'old-gap'],
    forces: { fremen: { 'red-chasm': 3 }, emperor: { 'red-chasm': 2 } },
  });
  game.act('fremen', { type: 'offer-alliance', to: 'emperor' }).act('emperor', { type: 'accept-alliance' });
  expect(game.tanks('emperor')).toBe(2);
  expect(game.playUntil(() => !game.decision.startsWith('nexus')).actions('fremen')).toContain('ride');
});

test('BLOW-7 BLOW-8 an empty deck is remade from both piles, which keep their last territories', () => {
  const staged = play({ rules: 'advanced', factions, lastTerritories: ['red-chasm', 'old-gap'], spiceDeck: [WORM] });
  const { table, hidden } = staged.state;
  table.spiceDiscards[1].cards.unshift(...hidden.spice.splice(0, hidden.spice.length - 1));
  table.piles.spice = 1;
  const game = dialStorm(new TestTable(staged.state), 1, 1).until('bidding/bid');
  const revealed = game.eventsOf('spice-card-revealed').map(({ card }) => card);
  const onPiles = game.table.spiceDiscards.map(({ cards }) => cards);
  expect(game.eventsOf('spice-deck-reshuffled')).toHaveLength(1);
  expect([onPiles.flat(), game.table.piles.spice]).toEqual([
    revealed.slice(1),
    spiceDeck(table.config).length - revealed.length + 1,
  ]);
  expect(onPiles[1][0]).toBe(WORM);
  expect(wormsIn(game)).toEqual(expect.arrayContaining(['red-chasm', 'old-gap']));
});

const twoPiles = (spiceDeck) =>
  blow({
    rules: 'advanced',
    lastTerritories: ['south-mesa', 'hagga-basin'],
    spiceDeck,
    forces: { guild: { 'south-mesa:5': 1, 'hagga-basin:12': 2, 'funeral-plain': 4 } },
  });

test('BLOW-9 BLOW-10, Example 2.6: a worm goes to the last territory of its own pile', () => {
  const game = twoPiles(['funeral-plain', WORM, 'broken-land']);
  expect([wormsIn(game), game.tanks('guild'), nexuses(game)]).toEqual([['hagga-basin'], 2, 1]);
  expect(game.table.spice).toEqual({ 'funeral-plain:15': 6, 'broken-land:12': 8 });
});

test('BLOW-10 the first blow and its Nexus are over before the second begins', () => {
  const game = twoPiles([WORM, 'funeral-plain', WORM, 'broken-land']);
  expect([game.decision, game.tanks('guild'), game.eventsOf('spice-card-revealed').length]).toEqual(['nexus/go', 1, 2]);
  expect([nexuses(game), game.tanks('guild')]).toEqual([2, 3]);
});
