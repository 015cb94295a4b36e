import { expect, test } from 'vitest';
import { dialStorm, move, ship } from '../testing/actions.js';
import { newGame, play } from '../testing/table.js';

const factions = ['emperor', 'guild', 'atreides'];
/** The blow that follows the storm is kept out of the way. */
const storm = (description) => play({ factions, spiceDeck: ['funeral-plain'], ...description });
const firstStorm = (rules, seats = factions) =>
  newGame({ rules, factions: seats, circles: { [seats[0]]: 2, [seats[1]]: 8, [seats[2]]: 14 } }).until('storm/dial');

test('STORM-1 STORM-2 TURN-2, Example 2.1: the outermost circles dial 0 to 20 and the storm is placed', () => {
  const game = firstStorm('basic');
  expect(game.asked).toEqual(['emperor', 'atreides']);
  expect(game.choices('emperor', { type: 'dial-storm' })).toMatchObject({ min: 0, max: 20 });
  expect(dialStorm(game, 20, 17).table).toMatchObject({ storm: 2, order: ['guild', 'atreides', 'emperor'] });
  expect(firstStorm('advanced', ['fremen', 'guild', 'atreides']).asked).toEqual(['fremen', 'atreides']);
});

test.each([
  [9, 1],
  [12, 0],
])('STORM-2 a first storm dialed %i kills %i in sector 10, and Weather Control cannot answer it', (number, killed) => {
  const start = (seed) => newGame({ rules: 'advanced', factions: ['bene-gesserit', 'harkonnen'] }, seed);
  const dealsIt = (seed) => start(seed).state.hidden.treachery.slice(-3).includes('weather-control');
  const game = start(Array.from({ length: 99 }, (_, index) => `seed ${index}`).find(dealsIt));
  game.actWhenAsked('bene-gesserit', { type: 'place-advisor', to: 'old-gap:10' });
  dialStorm(game, number, 0);
  expect([...game.hand('bene-gesserit'), ...game.hand('harkonnen')]).toContain('weather-control');
  expect([game.table.storm, game.tanks('bene-gesserit')]).toEqual([number + 1, killed]);
});

test('STORM-3 a window, the distance, Weather Control, Family Atomics and only then the move', () => {
  const game = storm({
    hands: { emperor: ['family-atomics'], guild: ['weather-control'], atreides: ['truthtrance'] },
    forces: { emperor: { 'shield-wall:8': 1 } },
  });
  const now = () => [game.decision, game.table.stormDistance, game.table.storm];
  expect(now()).toEqual(['windows/open', null, 1]);
  dialStorm(game, 2, 3);
  expect(now()).toEqual(['weather-control/window', 5, 1]);
  game.act('guild', { type: 'weather-control', distance: 2 });
  expect(now()).toEqual(['family-atomics/window', 2, 1]);
  expect(game.pass('emperor').table).toMatchObject({ storm: 3, order: ['guild', 'atreides', 'emperor'] });
});

test('STORM-4 STORM-7 STORM-8 STORM-9 STORM-11, Example 2.2: dials of 1 and 2 from 17 hit 18, 1 and 2', () => {
  const doomed = { 'habbanya-ridge-flat:18': 1, 'meridian:1': 2 };
  const safe = { 'habbanya-ridge-flat:17': 1, 'false-wall-west:18': 1, 'cielago-south:3': 1, 'polar-sink': 1 };
  const game = storm({
    storm: 17,
    forces: { guild: { ...doomed, ...safe } },
    boardSpice: { 'cielago-south:2': 12, 'false-wall-west:18': 1, 'cielago-north:3': 8 },
  });
  expect(game.options('emperor', { type: 'dial-storm' })).toEqual([1, 2, 3]);
  dialStorm(game, 1, 2);
  expect([game.table.storm, game.tanks('guild')]).toEqual([2, 3]);
  for (const place of Object.keys(safe)) expect(game.forces('guild', place)).toBe(1);
  expect(game.table.spice).toEqual({ 'cielago-north:3': 8, 'funeral-plain:15': 6 });
});

test('STORM-5, Example 2.3: the last two to fight dial until there is another battle', () => {
  const game = storm({ turn: 3, phase: 'battle', forces: { emperor: { carthag: 1 }, guild: { carthag: 1 } } });
  game.until('storm/dial');
  expect([game.table.turn, game.asked]).toEqual([4, ['emperor', 'guild']]);
  dialStorm(game, 1, 1).until('storm/dial');
  expect([game.table.turn, game.asked]).toEqual([5, ['emperor', 'guild']]);
  expect(dialStorm(firstStorm('basic'), 0, 0).until('storm/dial').asked).toEqual(['emperor', 'atreides']);
});

test('STORM-6 with the Advanced Fremen a card drawn from all six sets the distance', () => {
  const game = dialStorm(firstStorm('advanced', ['fremen', 'guild', 'atreides']), 0, 0).until('bidding/bid');
  const seen = game.view('fremen').secrets.peeks.storm;
  const distances = game
    .untilEnd()
    .eventsOf('storm-moved')
    .slice(1)
    .map(({ distance }) => distance);
  expect([distances[0], distances.length, game.eventsOf('storm-dialed').length]).toEqual([seen, 9, 2]);
  expect(distances.every((distance) => distance >= 1 && distance <= 6)).toBe(true);
  expect(storm({ rules: 'advanced' }).decision).toBe('storm/dial');
  expect(storm({ factions: ['fremen', 'guild'] }).decision).toBe('storm/dial');
});

test.each([
  [true, 0],
  [false, 3],
])('STORM-9 STORM-10 with the Shield Wall standing: %s, the storm kills %i behind it', (shieldWall, killed) => {
  const forces = { guild: { arrakeen: 1, carthag: 1, 'imperial-basin:9': 1, 'shield-wall:9': 1 } };
  const game = dialStorm(storm({ storm: 8, shieldWall, forces }), 2, 2);
  expect([game.tanks('guild'), game.forces('guild', 'shield-wall')]).toEqual([killed, 1]);
});

test('STORM-10 the cities stay strongholds and the Wall can still be entered', () => {
  const game = storm({ phase: 'movement', shieldWall: false }).act('emperor', ship(3, 'arrakeen'));
  game.act('emperor', move({ arrakeen: 1 }, 'shield-wall:9'));
  expect([game.spice('emperor'), game.forces('emperor', 'shield-wall')]).toEqual([7, 1]);
});

test('STORM-12 the storm blocks shipment, movement, battle and the blow in its sector, sheltered or not', () => {
  const forces = { emperor: { arrakeen: 1, 'imperial-basin:9': 1 }, guild: { arrakeen: 1 } };
  const game = storm({ phase: 'blow', storm: 10, forces, spiceDeck: ['old-gap'] }).until('shipment/ship', 'emperor');
  expect(game.table.spice).toEqual({});
  game.refusal('emperor', ship(1, 'arrakeen'), 'in-storm');
  expect(game.pass('emperor').options('emperor', { type: 'move' })).toEqual(['imperial-basin']);
  expect(game.refusal('emperor', move({ 'imperial-basin:9': 1 }, 'arrakeen'), 'out-of-reach').message).toContain(
    'in the storm',
  );
  expect(game.untilPhase('mentat').eventsOf('battle-chosen')).toEqual([]);
});
