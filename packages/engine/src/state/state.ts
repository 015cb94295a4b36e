import { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { bySeat, shape } from './atoms.js';
import { hidden } from './hidden.js';
import { secrets, type Secrets } from './secrets.js';
import { table } from './table.js';

export const SAVE_FORMAT = 1;

export const stateSchema = shape({ format: z.literal(SAVE_FORMAT), table, secrets: bySeat(secrets), hidden });

/** A whole game as plain JSON, sorted by who may see it. */
export type GameState = z.infer<typeof stateSchema>;

export function secretsOf(state: GameState, seat: FactionId): Secrets {
  return must(state.secrets[seat], 'a seated faction');
}

/** Brings the public pile sizes (INFO-1) up to date. The engine calls this before anyone can look. */
export function countPiles({ table: { piles }, hidden: decks }: GameState): void {
  piles.treachery = decks.treachery.length;
  piles.discard = decks.discard.length;
  piles.row = decks.row.length;
  piles.traitors = decks.traitors.length;
  piles.spice = decks.spice.length;
}
