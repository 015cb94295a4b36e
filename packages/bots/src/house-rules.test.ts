import { Game, HOUSE_RULE_IDS, occupants, scenario, type FactionId, type ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { createBot } from './index.js';
import { featureNames } from './learning/features/index.js';
import { observe } from './learning/observe.js';
import { mustApply, positionAt, toolsFor } from './testing/play.js';

const LEVELS = ['medium', 'hard'];
const decision = (name: string, game: Game, seat: FactionId) =>
  createBot(name).decide(game.view(seat), toolsFor(game, seat, 'seed'));

test.each(LEVELS)('HOUSE-1 %s takes the Shield Wall as its third stronghold, once that counts', (name) => {
  const takesWall = (wormCount: number) => {
    const position: ScenarioDescription = {
      factions: ['harkonnen', 'emperor', 'guild'],
      houseRules: ['shield-wall-stronghold'],
      phase: 'movement',
      pieces: { wormCount },
      spice: { emperor: 6, harkonnen: 0, guild: 0 },
      forces: {
        emperor: { 'sietch-tabr': 4, 'habbanya-sietch': 4 },
        harkonnen: { arrakeen: 10, carthag: 10 },
        guild: { 'tueks-sietch': 15 },
      },
    };
    const game = positionAt(position, 'emperor', 'shipment/ship');
    while (game.state.table.shipmentTurn?.seat === 'emperor')
      mustApply(game, 'emperor', decision(name, game, 'emperor'));
    return occupants(game.state.table, 'shield-wall').includes('emperor');
  };
  expect([takesWall(4), takesWall(3)]).toEqual([true, false]);
});

test.each(LEVELS)(
  'HOUSE-10 %s crosses the storm for a third stronghold, with enough forces for some to arrive',
  (name) => {
    const position: ScenarioDescription = {
      rules: 'advanced',
      factions: ['fremen', 'guild', 'emperor'],
      houseRules: ['fremen-cross-storm'],
      phase: 'movement',
      storm: 15,
      spice: { guild: 0, emperor: 0 },
      forces: {
        fremen: { 'the-greater-flat:16': 6, arrakeen: 1, 'habbanya-sietch': 1 },
        guild: { 'tueks-sietch': 9, carthag: 9 },
      },
    };
    const game = positionAt(position, 'fremen', 'move/move');
    mustApply(game, 'fremen', decision(name, game, 'fremen'));
    const { forces, factions } = game.state.table;
    expect(forces.some(({ faction, location }) => faction === 'fremen' && location === 'sietch-tabr:14')).toBe(true);
    expect(factions.fremen!.tanks.regular).toBeGreaterThan(0);
  },
);

test('the observation names each house rule that is on, and the count of worms', () => {
  const named = (houseRules, pieces = {}) => {
    const game = new Game(scenario({ factions: ['atreides', 'guild'], houseRules, pieces }));
    const names = [...observe(game.view('guild')).indices].map((index) => featureNames().observation[index]);
    return names.filter((name) => /^(house-rule|board\/worm-count)/.test(name)).sort();
  };
  expect(named([])).toEqual([]);
  expect(named(['no-bribes'])).toEqual(['house-rule/no-bribes']);
  expect(named(HOUSE_RULE_IDS, { wormCount: 3 })).toEqual([
    'board/worm-count/3',
    ...HOUSE_RULE_IDS.map((id) => `house-rule/${id}`).sort(),
  ]);
});
