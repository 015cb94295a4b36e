/** The actions that tests play most. A territory with one location stands for it. */
import { toLocation } from '../api/scenario-description.js';
import { territoryOf } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId } from '../data/leaders.js';
import type { Action } from '../kernel/context.js';
import type { TestTable } from './table.js';

type More = Omit<Action, 'type'>;

export const bid = (amount: number, more: More = {}): Action => ({ type: 'bid', amount, ...more });
export const bribe = (to: FactionId, amount: number): Action => ({ type: 'bribe', to, amount });
export const allow = (amount: number): Action => ({ type: 'allowance', amount });

export function ship(count: number, to: string, more: More = {}): Action {
  return { type: 'ship', to: toLocation(to), forces: { 'reserves/regular': count }, ...more };
}

/** `from` counts regular forces by location. */
export function move(from: Record<string, number>, to: string): Action {
  const starts = Object.entries(from).map(([place, count]) => [toLocation(place), count] as const);
  return {
    type: 'move',
    from: territoryOf(starts[0]![0]),
    to: toLocation(to),
    forces: Object.fromEntries(starts.map(([location, count]) => [`${location}/regular`, count])),
  };
}

/** Plays idly up to the storm dials, and dials these. */
export function dialStorm(game: TestTable, ...numbers: [number, number]): TestTable {
  const dialers = [...game.until('storm/dial').asked];
  dialers.forEach((seat, index) => game.act(seat, { type: 'dial-storm', number: numbers[index]! }));
  return game;
}

/** For a scenario's `leaders`. */
export const dead = (...leaders: LeaderId[]): Record<string, 'dead'> =>
  Object.fromEntries(leaders.map((leader) => [leader, 'dead']));
