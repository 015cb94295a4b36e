import { expect, test } from 'vitest';
import { dialStorm } from '../testing/actions.js';
import { play } from '../testing/table.js';

const ATOMICS = { type: 'family-atomics' };
const armed = (storm, forces, more = {}) =>
  play({
    factions: ['guild', 'emperor'],
    storm,
    forces,
    hands: { guild: ['family-atomics'] },
    spiceDeck: ['south-mesa', 'red-chasm'],
    ...more,
  });

test('CARD-11 CARD-13 CARD-14 CARD-15, Example 6.1: the Wall falls, and the same storm sweeps the cities', () => {
  const game = armed(
    8,
    {
      guild: { 'hole-in-the-rock:9': 1, 'shield-wall:8': 2, 'gara-kulon': 1 },
      emperor: { 'shield-wall:9': 1, arrakeen: 2, carthag: 3, 'imperial-basin:10': 4, 'rim-wall-west': 1 },
    },
    { hands: { guild: ['family-atomics'], emperor: ['weather-control'] } },
  );
  dialStorm(game, 1, 1).act('emperor', { type: 'weather-control', distance: 3 }).act('guild', ATOMICS);
  expect([game.tanks('guild'), game.tanks('emperor')]).toEqual([3, 10]);
  expect(game.table).toMatchObject({
    storm: 11,
    shieldWall: false,
    removedCards: ['family-atomics'],
    discarded: ['weather-control'],
  });
});

test.each([
  ['pasty-mesa:5', 7, false],
  ['pasty-mesa:5', 5, true],
  ['shield-wall:8', 9, true],
  ['imperial-basin:9', 9, true],
  ['red-chasm', 1, false],
])('CARD-13, Example 6.2: a force in %s with the storm in %i can play it: %s', (place, storm, can) => {
  expect(
    dialStorm(armed(storm, { guild: { [place]: 1 } }), 1, 1)
      .actions('guild')
      .includes('family-atomics'),
  ).toBe(can);
});

test('CARD-13 an advisor cannot play it', () => {
  const game = armed(
    1,
    { 'bene-gesserit': { 'shield-wall:8': { advisor: 1 } }, guild: { 'shield-wall:8': 1 } },
    { rules: 'advanced', factions: ['bene-gesserit', 'guild'], hands: { 'bene-gesserit': ['family-atomics'] } },
  );
  expect(dialStorm(game, 1, 1).table.storm).toBe(3);
});

test('CARD-15 the sector that the storm leaves is not hit', () => {
  const game = dialStorm(armed(10, { guild: { 'shield-wall:8': 1, arrakeen: 2, carthag: 4 } }), 1, 1).act(
    'guild',
    ATOMICS,
  );
  expect([game.forces('guild', 'arrakeen'), game.forces('guild', 'carthag')]).toEqual([2, 0]);
});
