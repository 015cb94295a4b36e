/**
 * With two players, each has seen four of the ten traitor cards, so it suspects its strongest unseen leader and sends a
 * weaker one. The strong traitor then does its work whether it was kept or not, and the weak one is there to be caught.
 */
import { LEADERS, optionsFor, pick, type LeaderId, type TraitorId } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { best } from '../knowledge/numbers.js';
import { traitorWorth } from '../medium/judging.js';
import type { Mind, Playbook } from './weights.js';

/** Now and then it keeps any of them, or the foe could trust its best leader after all. */
const CHANCE_OF_ANY = 0.2;

function keep({ view, table, seat, tools }: Mind): Wish | null {
  const random = (): number => tools.random();
  const theirs = view.secrets.traitors.filter(
    (id): id is LeaderId => id !== 'cheap-hero-traitor' && LEADERS[id].faction !== seat,
  );
  if (table.order.length > 2 || theirs.length === 0) return null;
  const traitor = random() < CHANCE_OF_ANY ? pick(random, theirs) : best(theirs, (id) => -LEADERS[id].strength);
  return { type: 'keep-traitor', traitor: traitor ?? null };
}

/** In a duel any living enemy leader makes a good Face Dancer, so only a useless one is swapped. */
function swap(mind: Mind): Wish | null {
  const { view, table } = mind;
  if (table.order.length > 2) return null;
  const traitor = optionsFor<TraitorId>(view, { type: 'swap-face-dancer' }).find((id) => traitorWorth(mind, id) === 0);
  return traitor ? { type: 'swap-face-dancer', traitor } : { type: 'pass' };
}

export const traitors: Playbook = { answers: { 'setup/traitor': keep, 'tleilaxu/offer-swap': swap } };
