import { FACTION_IDS, legalModules, type GameConfig } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { Tally } from '../farm/tally.js';
import { powersOf, traceUses } from './powers.js';

const CONFIG: GameConfig = { rules: 'advanced', factions: ['choam', 'guild'], modules: ['homeworlds'], turns: 10 };

function unusedAfter(steps: string[], actions = []) {
  const firstReached = [...steps];
  for (const action of actions) traceUses(action, (id) => firstReached.push(id));
  const tally = new Tally();
  tally.add({
    index: 0,
    seed: '',
    config: CONFIG,
    bots: [],
    result: null,
    actions: 1,
    battles: 0,
    digest: '',
    firstReached,
  });
  const { used, total, unused } = tally.totals().coverage.powers;
  expect(used + unused.length).toBe(total);
  return unused;
}

test('the unused powers are actions and routes that were in play, and no passes, steps or table talk', () => {
  const unused = unusedAfter([]);
  expect(unused).toEqual(expect.arrayContaining(['navigators/when/go-now', 'kulon', 'ship:invade']));
  expect(unused.filter((id) => /\/(pass|bribe|mount)$|no-field|nexus-five/.test(id))).toEqual([]);
});

test('a power is used by its action at either moment, or by a shipment on its route', () => {
  const after = unusedAfter(['move/move/kulon'], [{ type: 'ship', route: 'invade' }]);
  expect(unusedAfter([]).filter((id) => !after.includes(id))).toEqual(['kulon', 'ship:invade']);
});

test('a Secret Ally is in play only without its faction, and a Cunning only with', () => {
  const uses = (factions) =>
    powersOf({ ...CONFIG, factions, modules: legalModules('advanced') })
      .map(([id]) => id)
      .filter((id) => id.startsWith('ship:nexus'));
  expect(uses(FACTION_IDS.filter((id) => id === 'guild' || id === 'richese'))).toEqual(['ship:nexus-two-no-fields']);
  expect(uses(['atreides', 'guild'])).toEqual(['ship:nexus-five-as-one']);
});
