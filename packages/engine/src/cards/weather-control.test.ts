import { expect, test } from 'vitest';
import { dialStorm } from '../testing/actions.js';
import { play } from '../testing/table.js';

const storm = (description) =>
  play({
    factions: ['guild', 'emperor', 'atreides'],
    hands: { emperor: ['weather-control'] },
    spiceDeck: ['old-gap', 'broken-land'],
    ...description,
  });
const control = (distance) => ({ type: 'weather-control', distance });

test('CARD-11 once the dials are revealed, any distance from 0 to 10 replaces them', () => {
  const game = storm();
  game.refusal('emperor', control(3), 'not-asked');
  expect(dialStorm(game, 3, 3).choices('emperor', { type: 'weather-control' })).toMatchObject({ min: 0, max: 10 });
  expect(game.act('emperor', control(10)).table).toMatchObject({ storm: 11, discarded: ['weather-control'] });
});

test('CARD-12 STORM-7 with 0 the storm hits only its own sector, and order and dialers stay', () => {
  const game = dialStorm(storm({ forces: { guild: { 'meridian:1': 2, 'meridian:2': 3 } } }), 3, 3).act(
    'emperor',
    control(0),
  );
  expect(game.table).toMatchObject({
    storm: 1,
    order: ['guild', 'emperor', 'atreides'],
    dialers: ['guild', 'atreides'],
  });
  expect(game.tanks('guild')).toBe(2);
});

test('CARD-12 a storm card that was replaced is followed by a new one', () => {
  const game = storm({ rules: 'advanced', factions: ['fremen', 'emperor'], pieces: { stormCard: 5 } }).act(
    'emperor',
    control(1),
  );
  expect([game.table.storm, game.eventsOf('peeked', 'fremen').at(-1).card]).toEqual([2, game.state.hidden.stormCard]);
  expect(game.state.hidden.stormCard).not.toBeNull();
});
