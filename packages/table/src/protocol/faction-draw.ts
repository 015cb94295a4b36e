// HOUSE-4. An engine seat is a faction, so the host deals the factions before there is a game.
import { FACTION_IDS, randomStream, shuffle, type FactionId } from '@arrakis/engine';
import type { Settings } from './room.js';

export const drawsFactions = ({ houseRules }: Pick<Settings, 'houseRules'>): boolean =>
  houseRules?.includes('faction-draw') ?? false;

export const poolOf = ({ pool }: Pick<Settings, 'pool'>): readonly FactionId[] => pool ?? FACTION_IDS;

/** One faction for each seat, in order. The order in which the pool was listed does not matter. */
export function drawFactions(pool: readonly FactionId[], seats: number, seed: string): FactionId[] {
  return shuffle(
    randomStream(`${seed}/factions`),
    FACTION_IDS.filter((id) => pool.includes(id)),
  ).slice(0, seats);
}
