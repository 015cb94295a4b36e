/** Custody of spice. The bank never runs out, so it is not counted. */
import type { LocationId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { secretsOf, type GameState } from './state.js';
import { statusOf, type Table } from './table.js';

/** What onlookers can tell about an amount they are not told. */
export interface Bounds {
  least: number;
  most: number;
}

/** Those who were once shown this purse follow it from there. */
function followPurse(state: GameState, seat: FactionId, least: number, most: number): void {
  for (const witness of state.table.order) {
    const known = state.secrets[witness]?.seenSpice[seat];
    if (!known) continue;
    known.least = Math.max(0, known.least + least);
    known.most = Math.max(0, known.most + most);
  }
}

/** Records that one other faction has seen this total. */
export function showSpice(state: GameState, seat: FactionId, witness: FactionId): void {
  const { spice } = secretsOf(state, seat);
  secretsOf(state, witness).seenSpice[seat] = { least: spice, most: spice };
}

/** The public bounds must move by public facts only, so pass `seen` whenever the amount is a secret. */
export function gainSpice(state: GameState, seat: FactionId, amount: number, seen?: Bounds): void {
  const status = statusOf(state.table, seat);
  secretsOf(state, seat).spice += amount;
  status.spiceAtLeast += seen?.least ?? amount;
  status.spiceAtMost += seen?.most ?? amount;
  followPurse(state, seat, seen?.least ?? amount, seen?.most ?? amount);
}

export function loseSpice(state: GameState, seat: FactionId, amount: number, seen?: Bounds): void {
  const secrets = secretsOf(state, seat);
  const status = statusOf(state.table, seat);
  if (secrets.spice < amount) throw new Error(`${seat} cannot pay ${amount} spice`);
  secrets.spice -= amount;
  status.spiceAtLeast = Math.max(0, status.spiceAtLeast - (seen?.most ?? amount));
  status.spiceAtMost = Math.max(0, status.spiceAtMost - (seen?.least ?? amount));
  followPurse(state, seat, -(seen?.most ?? amount), -(seen?.least ?? amount));
}

/** The bounds of an amount that is known only to be within the payer's means. */
export function anyAmountOf(table: Table, payer: FactionId): Bounds {
  return { least: 0, most: statusOf(table, payer).spiceAtMost };
}

/** Records what a public event has shown about a faction's spice. */
export function narrowSpice(table: Table, seat: FactionId, { least, most }: Partial<Bounds>): void {
  const status = statusOf(table, seat);
  status.spiceAtLeast = Math.max(status.spiceAtLeast, least ?? 0);
  status.spiceAtMost = Math.min(status.spiceAtMost, most ?? status.spiceAtMost);
}

export const spiceAt = (table: Table, location: LocationId): number => table.spice[location] ?? 0;

export function placeSpice(table: Table, location: LocationId, amount: number): void {
  if (amount > 0) table.spice[location] = spiceAt(table, location) + amount;
}

/** Takes up to `wanted` off the board and says how much there was to take. */
export function takeSpice(table: Table, location: LocationId, wanted = Infinity): number {
  const { [location]: present = 0, ...others } = table.spice;
  if (present > wanted) table.spice[location] = present - wanted;
  else if (present > 0) table.spice = others;
  return Math.min(present, wanted);
}
