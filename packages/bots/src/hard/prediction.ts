/** The Bene Gesserit's prediction. */
import { confided, pick, type FactionId, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import type { Player } from '../knowledge/survey.js';
import { othersOf } from '../knowledge/table.js';
import type { Mind, Playbook } from './weights.js';

/** The turn in which this side's victory would be the seat's instead, if there is one. */
export function foretoldTurn(view: SeatView, { seat, ally }: Player): number | null {
  const prediction = confided(view, 'prediction');
  return prediction && (prediction.faction === seat || prediction.faction === ally) ? prediction.turn : null;
}

/** Who wins most often, and when, as lots in a draw: a fixed guess could be played around. */
const FAVOURITES: Partial<Record<FactionId, number>> = { harkonnen: 6, emperor: 6, guild: 3, atreides: 3, fremen: 3 };
const LIKELY_TURNS = [3, 3, 4, 4, 5];

function predict({ table, seat, tools }: Mind): Wish {
  const random = (): number => tools.random();
  const lots = othersOf(table, seat).flatMap((other) => Array<FactionId>(FAVOURITES[other] ?? 1).fill(other));
  return {
    type: 'predict',
    faction: pick(random, lots),
    turn: Math.min(table.config.turns, pick(random, LIKELY_TURNS)),
  };
}

export const prediction: Playbook = { answers: { 'prediction/predict': predict } };
