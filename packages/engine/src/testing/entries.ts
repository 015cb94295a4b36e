/** Shorthand for tests of what an entry sets off. */
import { expect } from 'vitest';
import { load } from '../api/save.js';
import { toLocation } from '../api/scenario-description.js';
import type { FactionId } from '../data/factions.js';
import type { GameState } from '../state/state.js';
import type { TestTable } from './table.js';

export const fromReserves = (count: number): Record<string, number> => ({ 'reserves/regular': count });

/** Plays idly up to this faction's shipment, and ships regular forces from its reserves. */
export function shipIn(game: TestTable, seat: FactionId, place: string, count = 1): TestTable {
  return game.actWhenAsked(seat, { type: 'ship', to: toLocation(place), forces: fromReserves(count) });
}

/** The Karama window for this power must be asking the seat now. */
export function cancel(game: TestTable, seat: FactionId, power: string): TestTable {
  expect(game.table.declared.at(-1)).toMatchObject({ kind: 'power', power });
  return game.act(seat, { type: 'karama-cancel' });
}

/** Why `load` refuses this game's save after a change to it, or null if it does not. */
export function loadError(game: TestTable, change: (state: GameState) => unknown): string | null {
  const state = structuredClone(game.state);
  change(state);
  const loaded = load(JSON.stringify(state));
  return loaded.ok ? null : loaded.error.message;
}
