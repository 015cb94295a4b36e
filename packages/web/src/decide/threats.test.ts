import { scenario, view, type ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { threatsTo } from './threats';

function warnings(more: Partial<ScenarioDescription>) {
  const state = scenario({ factions: ['atreides', 'harkonnen', 'emperor', 'fremen'], phase: 'movement', ...more });
  const mine = view(state, 'atreides');
  expect(mine.prompt?.decision).toBe('shipment/ship');
  return threatsTo(mine);
}

const two = { 'sietch-tabr': 3, 'habbanya-sietch': 3 };

test('strongholds that are fought over count toward a warning, for both sides of the fight', () => {
  const fought = { 'sietch-tabr': 3, carthag: 3 };
  expect(warnings({ forces: { fremen: two, harkonnen: fought } })).toEqual([]);
  expect(warnings({ forces: { fremen: { ...two, carthag: 3 }, harkonnen: { ...fought, 'tueks-sietch': 3 } } })).toEqual(
    [
      'Harkonnen could win this turn: 1 stronghold held, and 2 more to be fought over.',
      'Fremen could win this turn: 1 stronghold held, and 2 more to be fought over.',
    ],
  );
});

test('an alliance needs four and is named once, and your own is no threat', () => {
  const forces = { fremen: two, harkonnen: { carthag: 3, 'tueks-sietch': 3 } };
  const alliances: ScenarioDescription['alliances'] = [['fremen', 'harkonnen']];
  expect(warnings({ forces, alliances })).toEqual(['Harkonnen and Fremen will win this turn unless stopped.']);
  expect(warnings({ forces: { ...forces, harkonnen: { carthag: 3 } }, alliances })).toEqual([]);
  const ours = { fremen: two, harkonnen: {}, atreides: { arrakeen: 3, carthag: 3 } };
  expect(warnings({ forces: ours, alliances: [['fremen', 'atreides']] })).toEqual([]);
});
