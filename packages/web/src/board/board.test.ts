import { applyAction, BOARD, scenario } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { FORCE_SIZE } from '../art/Tokens';
import { changesBetween } from './changes';
import { isInside, LAYOUT } from './geometry';
import { overhang, overlap, place } from './placement';

const stacks = (location: string, count: number) =>
  place(
    Array.from({ length: count }, () => ({ location, ...FORCE_SIZE })),
    [],
  );

test('the drawing has every printed location, and a lone stack stands inside its own', () => {
  expect(Object.keys(LAYOUT.locations).sort()).toEqual(BOARD.locations.map(({ id }) => id).sort());
  expect(BOARD.locations.filter(({ id }) => !isInside(id, stacks(id, 1)[0]!))).toEqual([]);
});

test('six stacks in one location never hide each other', () => {
  for (const { id } of BOARD.locations) {
    const placed = stacks(id, 6);
    const hidden = placed.flatMap((a, index) => placed.slice(0, index).map((b) => overlap(a, b)));
    expect(Math.max(...hidden), id).toBeLessThan(0.05 * FORCE_SIZE.width * FORCE_SIZE.height);
  }
});

test('a crowded site stays on the planet, wherever it hangs from', () => {
  const plaques = BOARD.locations.flatMap(({ id }) =>
    place([{ location: id, tethered: true, width: 105, height: 90 }], []),
  );
  expect(plaques.filter((plaque) => overhang(plaque) > 10)).toEqual([]);
});

test('a shipment shows as a journey from reserves', () => {
  const before = scenario({ factions: ['atreides', 'emperor'], phase: 'movement' });
  const after = applyAction(before, 'atreides', { type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': 3 } });
  expect(after.ok && changesBetween(before.table, after.state.table)).toEqual({
    journeys: [{ faction: 'atreides', from: 'reserves', to: 'carthag:11' }],
    losses: [],
  });
});

test('forces that go to the Tanks show as losses', () => {
  const table = { factions: ['atreides' as const, 'emperor' as const], phase: 'bidding' as const };
  const before = scenario({ ...table, forces: { emperor: { carthag: 5 } } });
  const after = scenario({ ...table, forces: { emperor: { carthag: 1 } }, tanks: { emperor: 4 } });
  expect(changesBetween(before.table, after.table)).toEqual({
    journeys: [],
    losses: [{ faction: 'emperor', location: 'carthag:11', count: 4 }],
  });
});
