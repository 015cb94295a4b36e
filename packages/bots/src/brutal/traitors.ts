import { shuffle, type FactionId, type Game, type TraitorId } from '@arrakis/engine';
import { traitorKept } from '../hard/traitors.js';
import { betrayalOf } from '../knowledge/duel.js';
import { without } from '../knowledge/lists.js';
import { must } from '../knowledge/table.js';
import type { Mind } from './weights.js';

const DRAWN = 4;
const MOST_DRAWS = 20;

/**
 * A sampled world gives a faction any traitor, and no memory of the others that it drew. This plays its draw again, for
 * the cards that it returned are the leaders it trusts. If no draw fits what is known, the world stays as it was.
 */
export function redrawTraitors({ view, table, tools }: Mind, { state }: Game, holder: FactionId): void {
  const secrets = must(state.secrets[holder], 'a seated faction');
  const [dealt, second] = secrets.traitors;
  if (!dealt || second || holder === 'tleilaxu') return;
  const standing = (id: TraitorId): 0 | 1 | null => (id === 'cheap-hero-traitor' ? null : betrayalOf(view, id, holder));
  const random = (): number => tools.random();
  const deck = state.hidden.traitors;
  const pool = [dealt, ...without(deck, view.secrets.returnedTraitors)];
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const drawn = shuffle(random, pool).slice(0, DRAWN);
    const kept = traitorKept(table, holder, drawn, random) ?? dealt;
    if (standing(dealt) === 1 ? kept !== dealt : standing(kept) === 0) continue;
    secrets.traitors = [kept];
    secrets.returnedTraitors = without(drawn, [kept]);
    state.hidden.traitors = without([...deck, dealt], [kept]);
    return;
  }
}
