import {
  freeSpice,
  LEADERS,
  livingLeaders,
  quoteRevival,
  revivalsOf,
  type LeaderId,
  type SeatView,
  type Tokens,
} from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { best, ranked } from '../knowledge/numbers.js';
import { tokenCount } from '../knowledge/table.js';
import type { Mind, Playbook } from './weights.js';

function bestOf(able: Tokens, most: number): Tokens {
  const elite = Math.min(able.elite, most);
  return { elite, regular: Math.min(able.regular, most - elite) };
}

/** Up to `most` forces from the seat's Tanks, elite first. */
export const bestOfTanks = (view: SeatView, most: number): Tokens => bestOf(revivalsOf(view).forces, most);

/** The leaders and forces that `spare` spice brings back, best first. A leader may take all the spice there is. */
export function* revivalsWithin(view: SeatView, spare: number): Iterable<Wish> {
  const { leaders, most, forces: able } = revivalsOf(view);
  const budget = leaders.length > 0 && livingLeaders(view, view.seat).length < 2 ? freeSpice(view.secrets) : spare;
  for (const leader of ranked(leaders, (id) => LEADERS[id].strength))
    if (quoteRevival(view, { leader }).price <= budget) yield { type: 'revive-leader', leader };
  for (let count = Math.min(most, tokenCount(able)); count > 0; count--) {
    const forces = bestOf(able, count);
    if (quoteRevival(view, { forces }).price <= spare) yield { type: 'revive-forces', forces };
  }
  yield PASS;
}

/** For a faction that need not wait for its leaders to die out: one that is stronger than any it has alive. */
export function reviveChampion({ view, seat, weights }: Mind): Wish | null {
  const strengthOf = (id: LeaderId): number => LEADERS[id].strength;
  const spare = freeSpice(view.secrets) - weights.warChest / 2;
  const affordable = revivalsOf(view).leaders.filter((leader) => quoteRevival(view, { leader }).price <= spare);
  const leader = best(affordable, strengthOf);
  const bestAlive = Math.max(0, ...livingLeaders(view, seat).map(strengthOf));
  return leader && strengthOf(leader) > bestAlive ? { type: 'revive-leader', leader } : null;
}

function revive({ view, weights }: Mind): Iterable<Wish> {
  return revivalsWithin(view, Math.max(0, Math.floor(freeSpice(view.secrets) - 1.5 * weights.warChest)));
}

export const revival: Playbook = { answers: { 'revival/turn': revive } };
