/** How near the game is to its end, which decides whether a power is spent or saved. */
import type { FactionId } from '@arrakis/engine';
import { countsToWin, playerIn, surveyOf } from '../knowledge/survey.js';
import type { Mind } from './weights.js';

/** The strongholds that a faction's side must still enter to win. At none or fewer, only its battles are in the way. */
export function shortfallOf({ view }: Mind, seat: FactionId): number {
  const { claims, needs } = playerIn(surveyOf(view).players, seat);
  return needs - claims;
}

/** Some side, the seat's own included, is no more than one stronghold from victory. */
export const isTense = ({ view }: Mind): boolean =>
  surveyOf(view).players.some(({ claims, needs }) => needs - claims <= 1);

/** The battle at hand is for a stronghold that this faction's side must keep to win this turn. */
export function battleCouldCrown(mind: Mind, seat: FactionId): boolean {
  const { view, table } = mind;
  const { battle } = table;
  const ally = table.factions[seat]?.ally;
  return (
    battle !== null &&
    battle.sides.some(({ lead }) => lead === seat || lead === ally) &&
    countsToWin(view, battle.territory) &&
    shortfallOf(mind, seat) <= 0
  );
}
