import { expect, test } from 'vitest';
import { LOCATIONS, territoryOf } from '../data/board.js';
import { move, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const factions = ['atreides', 'emperor', 'harkonnen'];
const shipping = (description) =>
  play({ factions, phase: 'movement', ...description }).until('shipment/ship', 'atreides');
const moving = (atreides, more = {}) => shipping({ ...more, forces: { atreides, ...more.forces } }).pass('atreides');
const reach = (game, from) => game.options('atreides', { type: 'move', from });
const most = (game, from, to) => game.choices('atreides', { type: 'move', from, to }).max;

test('SHIP-1 each in storm order has one shipment, then one move', () => {
  const game = shipping().act('atreides', ship(2, 'carthag'));
  game.refusal('atreides', ship(1, 'carthag'), 'not-available');
  game.act('atreides', move({ carthag: 1 }, 'arrakeen'));
  expect([game.asked, game.decision]).toEqual([['emperor'], 'shipment/ship']);
  game.pass('emperor').refusal('emperor', ship(1, 'carthag'), 'not-available');
  expect(game.pass('emperor').asked).toEqual(['harkonnen']);
});

test('SHIP-2 SHIP-3 one or more forces of any mix go from reserves to one location, an elite at the same price', () => {
  const game = shipping({ rules: 'advanced' }).until('shipment/ship', 'emperor');
  game.refusal('emperor', ship(0, 'carthag'), 'out-of-range');
  game.refusal('emperor', ship(1, 'pasty-mesa'), 'not-an-option');
  game.act('emperor', { type: 'ship', to: 'pasty-mesa:6', forces: { 'reserves/regular': 1, 'reserves/elite': 2 } });
  expect([game.forces('emperor', 'pasty-mesa:6'), game.reserves('emperor', 'elite'), game.spice('emperor')]).toEqual([
    3, 3, 4,
  ]);
});

test.each([
  [4, 'sietch-tabr', null, 4],
  [4, 'the-great-flat:15', null, 8],
  [4, 'polar-sink', null, 8],
  [4, 'false-wall-west:17', null, 8],
  [5, 'sietch-tabr', 'karama', 3],
  [5, 'the-great-flat:15', 'karama', 5],
])('SHIP-3 SHIP-8, Example 4.1: %i forces to %s with %s cost %i', (count, to, karama, price) => {
  const game = shipping({ hands: { atreides: ['karama'] } }).act('atreides', ship(count, to, { karama }));
  expect([game.spice('atreides'), game.forces('atreides', to)]).toEqual([10 - price, count]);
});

test('SHIP-4 MOVE-5 MOVE-6, Example 4.3: the storm closes its sector, and a city in it still gives ornithopters', () => {
  const game = shipping({ storm: 10, forces: { atreides: { arrakeen: 2 } } });
  for (const to of ['arrakeen', 'imperial-basin:10']) game.refusal('atreides', ship(1, to), 'in-storm');
  expect(game.options('atreides', { type: 'ship', route: 'reserves' })).toContain('imperial-basin:9');
  game.act('atreides', ship(1, 'imperial-basin:11'));
  expect(game.options('atreides', { type: 'move' })).toEqual(['imperial-basin']);
  expect(reach(game, 'imperial-basin')).toContain('plastic-basin:12');
});

test('SHIP-5 MOVE-7, Example 4.2: a stronghold with two other factions is closed, but not to them', () => {
  const crowded = { harkonnen: { carthag: 1, 'red-chasm': 1 }, emperor: { carthag: 1, 'red-chasm': 1 } };
  const game = shipping({ forces: { ...crowded, atreides: { arrakeen: 2 } }, alliances: [['atreides', 'emperor']] });
  game.refusal('atreides', ship(1, 'carthag'), 'territory-closed');
  game.act('atreides', ship(1, 'red-chasm'));
  game.refusal('atreides', move({ arrakeen: 1 }, 'carthag'), 'territory-closed');
  expect(game.actWhenAsked('emperor', ship(2, 'carthag')).forces('emperor', 'carthag')).toBe(3);
});

test('MOVE-7 enemies outside a stronghold stop nobody from leaving, passing or entering', () => {
  const crowd = (place) => ({ emperor: { [place]: 1, 'pasty-mesa:5': 1 }, harkonnen: { [place]: 1 } });
  const start = { arrakeen: 1, 'pasty-mesa:5': 1 };
  expect(reach(moving(start, { forces: crowd('shield-wall:8') }), 'pasty-mesa')).toEqual(
    reach(moving(start), 'pasty-mesa'),
  );
});

test('SHIP-6 SHIP-7 a shipment goes anywhere else, among enemies too, but never from the board', () => {
  const game = shipping({
    forces: { atreides: { arrakeen: 3 }, emperor: { 'meridian:2': 1 }, harkonnen: { 'meridian:2': 1 } },
  });
  const anywhere = game.options('atreides', { type: 'ship', route: 'reserves' });
  expect(anywhere).toEqual(LOCATIONS.filter(({ sector }) => sector !== 1).map(({ id }) => id));
  expect(game.options('atreides', { type: 'ship' })).toEqual(['reserves']);
  game.refusal('atreides', { type: 'ship', to: 'carthag:11', forces: { 'arrakeen:10/regular': 1 } }, 'too-many');
});

test('SHIP-9 a shipment is declared, may be stopped, has its price and income answered, arrives, and draws reactions', () => {
  const game = play({
    rules: 'advanced',
    factions: ['atreides', 'guild', 'emperor', 'bene-gesserit'],
    phase: 'movement',
    alliances: [['atreides', 'guild']],
    hands: { guild: ['karama'], emperor: ['karama'] },
  }).actWhenAsked('atreides', ship(4, 'carthag'));
  const steps = [];
  game.playUntil(() => {
    const power = game.table.declared.findLast(({ kind }) => kind === 'power')?.power;
    steps.push([power ?? game.decision, game.spice('atreides'), game.forces('atreides', 'carthag')].join(' '));
    return game.decision === 'move/move';
  });
  expect(steps).toEqual([
    'navigators/intercept 10 0',
    'guild-rate 10 0',
    'shipment-income 10 0',
    expect.stringMatching(/accompany 8 4$/),
    'move/move 8 4',
  ]);
  expect(game.chronicle('spectator')).toContain('Atreides declared a shipment of 4 forces to Carthag, for 2 spice.');
});

test('MOVE-1 MOVE-4 any part of a group, just shipped or not, moves one territory for nothing', () => {
  const game = shipping({ forces: { atreides: { 'tueks-sietch': 2, 'red-chasm': 1 } } }).act(
    'atreides',
    ship(2, 'tueks-sietch'),
  );
  expect(new Set(reach(game, 'tueks-sietch').map(territoryOf))).toEqual(
    new Set(['false-wall-south', 'pasty-mesa', 'south-mesa']),
  );
  game.refusal('atreides', move({ 'tueks-sietch': 1, 'red-chasm': 1 }, 'pasty-mesa:7'), 'too-many');
  game.act('atreides', move({ 'tueks-sietch': 3 }, 'pasty-mesa:7'));
  expect([
    game.forces('atreides', 'tueks-sietch'),
    game.forces('atreides', 'pasty-mesa:7'),
    game.spice('atreides'),
  ]).toEqual([1, 3, 8]);
});

test('MOVE-2, Example 4.6: a group may come from both sides of the storm if each part has a route', () => {
  const mesa = { 'pasty-mesa:5': 2, 'pasty-mesa:6': 3, 'pasty-mesa:8': 4 };
  const onFoot = moving(mesa, { storm: 7 });
  expect([most(onFoot, 'pasty-mesa', 'tueks-sietch:5'), most(onFoot, 'pasty-mesa', 'gara-kulon:8')]).toEqual([5, 4]);
  expect(Math.max(...reach(onFoot, 'pasty-mesa').map((to) => most(onFoot, 'pasty-mesa', to)))).toBe(5);
  const flying = moving({ ...mesa, carthag: 1 }, { storm: 7 }).act('atreides', move(mesa, 'polar-sink'));
  expect(flying.forces('atreides', 'polar-sink')).toBe(9);
});

test('MOVE-3 MOVE-5, Example 4.4: a force shipped to Arrakeen lets others cross three borders, not four', () => {
  const game = shipping({ forces: { atreides: { 'tueks-sietch': 5 } } }).act('atreides', ship(1, 'arrakeen'));
  expect(reach(game, 'tueks-sietch')).toEqual(
    expect.arrayContaining(['imperial-basin:9', 'imperial-basin:10', 'imperial-basin:11']),
  );
  expect(game.refusal('atreides', move({ 'tueks-sietch': 5 }, 'arrakeen'), 'out-of-reach').message).toBe(
    'Arrakeen is 4 territories away and these forces move 3',
  );
});

test('MOVE-5 the last force to leave a shared city flies, and ornithopters do not add to a longer range', () => {
  const game = moving({ carthag: 1 }, { forces: { emperor: { carthag: 1 } } });
  expect(game.act('atreides', move({ carthag: 1 }, 'wind-pass:16')).forces('atreides', 'wind-pass')).toBe(1);
  const fremen = play({ factions: ['fremen', 'emperor'], phase: 'movement', forces: { fremen: { arrakeen: 1 } } }).pass(
    'fremen',
  );
  expect(fremen.refusal('fremen', move({ arrakeen: 1 }, 'tueks-sietch'), 'out-of-reach').message).toContain('move 3');
});

test('MOVE-3 MOVE-6, Example 4.5: steps inside a territory are free, unless the storm cuts them', () => {
  expect(reach(moving({ 'pasty-mesa:5': 1 }), 'pasty-mesa')).toContain('shield-wall:9');
  expect(reach(moving({ 'pasty-mesa:5': 1 }, { storm: 7 }), 'pasty-mesa').map(territoryOf)).not.toContain(
    'shield-wall',
  );
});

test('MOVE-8 MOVE-10, Example 4.7: a shift inside a territory is the move, beside an ally too, and collects nothing', () => {
  const game = moving(
    { 'hagga-basin:12': 4 },
    {
      boardSpice: { 'hagga-basin:13': 6 },
      forces: { emperor: { 'hagga-basin:13': 1 } },
      alliances: [['atreides', 'emperor']],
    },
  );
  game.refusal('atreides', move({ 'hagga-basin:12': 4 }, 'hagga-basin:12'), 'out-of-reach');
  game.act('atreides', move({ 'hagga-basin:12': 4 }, 'hagga-basin:13'));
  expect([game.asked, game.forces('atreides', 'hagga-basin:13'), game.spice('atreides')]).toEqual([['emperor'], 4, 10]);
  expect(game.table.spice).toEqual({ 'hagga-basin:13': 6 });
});

test('MOVE-8 a shift round the storm needs the range to leave and come back', () => {
  const basin = { 'imperial-basin:9': 1 };
  expect(reach(moving(basin, { storm: 10 }), 'imperial-basin')).not.toContain('imperial-basin:11');
  expect(reach(moving({ ...basin, carthag: 1 }, { storm: 10 }), 'imperial-basin')).toContain('imperial-basin:11');
});

test('MOVE-9 KARAMA-6 a move is declared in public, and one that is cancelled is not used up', () => {
  const game = play({
    factions: ['fremen', 'emperor'],
    phase: 'movement',
    forces: { fremen: { 'tueks-sietch': 2 } },
    hands: { emperor: ['karama'] },
  }).actWhenAsked('fremen', move({ 'tueks-sietch': 2 }, 'red-chasm'));
  expect(game.view('spectator').table.declared[0]).toMatchObject({
    kind: 'move',
    to: 'red-chasm:7',
    forces: [{ count: 2 }],
  });
  game.act('emperor', { type: 'karama-cancel' });
  game.refusal('fremen', move({ 'tueks-sietch': 2 }, 'red-chasm'), 'out-of-reach');
  expect(game.act('fremen', move({ 'tueks-sietch': 2 }, 'south-mesa:5')).forces('fremen', 'south-mesa')).toBe(2);
});

test('MOVE-10 arriving among enemies starts no battle until everyone has moved', () => {
  const game = shipping({ forces: { emperor: { carthag: 1 } } }).act('atreides', ship(1, 'carthag'));
  game.actWhenAsked('emperor', move({ carthag: 1 }, 'arrakeen')).untilPhase('mentat');
  expect(game.eventsOf('battle-chosen')).toEqual([]);
});
