/** Which traitor to keep in a duel, where each player has seen four of the ten cards. */
import { LEADERS, optionsFor, type FactionId, type LeaderId, type Random } from '@arrakis/engine';
import type { Table, TraitorId } from '@arrakis/engine';
import { usualTraitor } from '../basics.js';
import type { Wish } from '../bot.js';
import { best } from '../knowledge/numbers.js';
import { traitorWorth } from '../medium/judging.js';
import type { Mind, Playbook } from './weights.js';

/** A wary foe suspects its strongest unseen leader and sends a weaker one, so the weakest is kept this often. */
const CHANCE_OF_WEAKEST = 0.3;

export function traitorKept(
  table: Table,
  seat: FactionId,
  drawn: readonly TraitorId[],
  random: Random,
): TraitorId | null {
  if (table.order.length > 2 || random() >= CHANCE_OF_WEAKEST) return usualTraitor(seat, drawn);
  const theirs = drawn.filter((id): id is LeaderId => id !== 'cheap-hero-traitor' && LEADERS[id].faction !== seat);
  return best(theirs, (id) => -LEADERS[id].strength) ?? usualTraitor(seat, drawn);
}

const keep = ({ view, table, seat, tools }: Mind): Wish => ({
  type: 'keep-traitor',
  traitor: traitorKept(table, seat, view.secrets.traitors, () => tools.random()),
});

/** In a duel any living enemy leader makes a good Face Dancer, so only a useless one is swapped. */
function swap(mind: Mind): Wish | null {
  const { view, table } = mind;
  if (table.order.length > 2) return null;
  const traitor = optionsFor<TraitorId>(view, { type: 'swap-face-dancer' }).find((id) => traitorWorth(mind, id) === 0);
  return traitor ? { type: 'swap-face-dancer', traitor } : { type: 'pass' };
}

export const traitors: Playbook = { answers: { 'setup/traitor': keep, 'tleilaxu/offer-swap': swap } };
