import type { Action, SeatView } from '@arrakis/engine';
import {
  forceRevival,
  forceRevivalsLeft,
  freeSpice,
  leaderRevival,
  LEADERS,
  livingLeaders,
  ordinaryLeaderRevivals,
  revivableTokens,
  tokenCount,
  type Tokens,
} from '@arrakis/engine/internal';
import { PASS } from '../bot.js';
import { ranked } from '../knowledge/numbers.js';
import type { Mind, Playbook } from './weights.js';

/** Up to `most` forces from the seat's Tanks, elite first. */
export function bestOfTanks(view: SeatView, most: number): Tokens {
  const able = revivableTokens(view, view.seat);
  const elite = Math.min(able.elite, most);
  return { elite, regular: Math.min(able.regular, most - elite) };
}

/** The leaders and forces that `spare` spice brings back, best first. A leader may take all the spice there is. */
export function* revivalsWithin(view: SeatView, spare: number): Iterable<Action> {
  const { seat } = view;
  const leaders = ordinaryLeaderRevivals(view, seat);
  const budget = leaders.length > 0 && livingLeaders(view, seat).length < 2 ? freeSpice(view.secrets) : spare;
  for (const leader of ranked(leaders, (id) => LEADERS[id].strength))
    if (leaderRevival(view, seat, leader).price <= budget) yield { type: 'revive-leader', leader };

  const most = Math.min(forceRevivalsLeft(view, seat), tokenCount(revivableTokens(view, seat)));
  for (let count = most; count > 0; count--) {
    const forces = bestOfTanks(view, count);
    if (forceRevival(view, seat, forces).price <= spare) yield { type: 'revive-forces', forces };
  }
  yield PASS;
}

function revive({ view, weights }: Mind): Iterable<Action> {
  return revivalsWithin(view, Math.max(0, Math.floor(freeSpice(view.secrets) - 1.5 * weights.warChest)));
}

export const revival: Playbook = { answers: { 'revival/turn': revive } };
