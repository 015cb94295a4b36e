/**
 * With two players, each has seen four of the ten traitor cards, so it suspects its strongest unseen leader and sends a
 * weaker one. The strong traitor then does its work whether it was kept or not, and the weak one is there to be caught.
 */
import {
  LEADERS,
  optionsFor,
  pick,
  shuffle,
  type FactionId,
  type Game,
  type LeaderId,
  type TraitorId,
} from '@arrakis/engine';
import { usualTraitor } from '../basics.js';
import type { Wish } from '../bot.js';
import { betrayalOf } from '../knowledge/duel.js';
import { without } from '../knowledge/lists.js';
import { best } from '../knowledge/numbers.js';
import { must } from '../knowledge/table.js';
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

const DRAWN = 4;
const MOST_DRAWS = 20;

/**
 * A sampled world gives a faction any traitor, and no memory of the others that it drew. This plays its draw again, for
 * the cards that it returned are the leaders it trusts. If no draw fits what is known, the world stays as it was.
 */
export function redrawTraitors({ view, tools }: Mind, { state }: Game, holder: FactionId): void {
  const secrets = must(state.secrets[holder], 'a seated faction');
  const [dealt, second] = secrets.traitors;
  if (!dealt || second || holder === 'tleilaxu') return;
  const standing = (id: TraitorId): 0 | 1 | null => (id === 'cheap-hero-traitor' ? null : betrayalOf(view, id, holder));
  const deck = state.hidden.traitors;
  const pool = [dealt, ...without(deck, view.secrets.returnedTraitors)];
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const drawn = shuffle(() => tools.random(), pool).slice(0, DRAWN);
    const kept = usualTraitor(holder, drawn) ?? dealt;
    if (standing(dealt) === 1 ? kept !== dealt : standing(kept) === 0) continue;
    secrets.traitors = [kept];
    secrets.returnedTraitors = without(drawn, [kept]);
    state.hidden.traitors = without([...deck, dealt], [kept]);
    return;
  }
}

export const traitors: Playbook = { answers: { 'setup/traitor': keep, 'tleilaxu/offer-swap': swap } };
