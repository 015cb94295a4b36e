import { expect, test } from 'vitest';
import { play } from '../testing/table.js';

const factions = ['guild', 'emperor', 'harkonnen'];
const collected = (forces, more = {}) =>
  play({
    factions,
    phase: 'collection',
    spice: { guild: 0, emperor: 0, harkonnen: 0 },
    boardSpice: { 'south-mesa:5': 10 },
    forces,
    ...more,
  });
const takings = (game) => factions.map((seat) => game.spice(seat));
const MESA = { 'south-mesa:5': 3, 'south-mesa:4': 4 };

test('COLLECT-1 COLLECT-2 COLLECT-3, Example 3.9: forces on the spice take 2 each, or 3 with a city', () => {
  const game = collected({ guild: MESA });
  expect([game.spice('guild'), game.table.spice]).toEqual([6, { 'south-mesa:5': 4 }]);
  expect(collected({ guild: { ...MESA, carthag: 1 } }).spice('guild')).toBe(9);
});

test("COLLECT-2 two cities give no more, one shared in storm still counts, an ally's does not, and elites count once", () => {
  expect(collected({ guild: { ...MESA, carthag: 1, arrakeen: 1 } }).spice('guild')).toBe(9);
  expect(collected({ guild: { ...MESA, carthag: 1 }, emperor: { carthag: 1 } }, { storm: 11 }).spice('guild')).toBe(9);
  expect(
    collected({ guild: MESA, emperor: { carthag: 1 } }, { alliances: [['guild', 'emperor']] }).spice('guild'),
  ).toBe(6);
  expect(collected({ emperor: { 'south-mesa:5': { elite: 2 } } }, { rules: 'advanced' }).spice('emperor')).toBe(4);
});

test('COLLECT-3 COLLECT-4 factions in one location take full shares in storm order until it runs out', () => {
  const game = collected(Object.fromEntries(factions.map((seat) => [seat, { 'south-mesa:5': 3 }])), { storm: 3 });
  expect([takings(game), Object.keys(game.table.spice)]).toEqual([[0, 6, 4], []]);
});

test('COLLECT-5, Example 3.10: in Advanced three strongholds pay, in full to each occupant', () => {
  const forces = {
    harkonnen: { carthag: 5, 'tueks-sietch': 1, 'sietch-tabr': 1 },
    emperor: { carthag: 1, arrakeen: 1 },
    guild: { 'habbanya-sietch': 1 },
  };
  expect(takings(collected(forces, { rules: 'advanced', storm: 11 }))).toEqual([0, 4, 3]);
  expect(takings(collected(forces, { storm: 11 }))).toEqual([0, 0, 0]);
});
