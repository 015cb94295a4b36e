import { statusOf, type ArgsOf, type SeatView } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { hasFree, holdsKind } from '../../knowledge/cards.js';
import { duelOf } from '../../knowledge/duel.js';
import { isOffered } from '../../playbook.js';
import { fightsForStronghold } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

type Element = ArgsOf<'prescience/answer'>['element'];

/** The parts of the foe's plan, the most useful to know first. Its cards matter only if ours can answer them. */
export function elementsToAsk(view: SeatView): Element[] {
  const { known, unknown, own } = duelOf(view);
  const { hand } = view.secrets;
  const mayHold = (kind: 'weapon' | 'defense'): boolean => unknown > 0 || holdsKind(known, kind);
  const mayAnswer = (kind: 'weapon' | 'defense'): boolean =>
    own.lead === view.seat ? holdsKind(hand, kind) : statusOf(view.table, own.lead).handSize > 1;
  const useful: Element[] = [];
  if (mayHold('weapon') && mayAnswer('defense')) useful.push('weapon');
  if (mayHold('defense') && mayAnswer('weapon')) useful.push('defense');
  return [...useful, 'dial', 'leader', 'weapon', 'defense'];
}

function seePlan(mind: Mind): Wish | null {
  const { view, seat } = mind;
  if (seat !== 'atreides' || !hasFree(view.secrets, 'karama') || !fightsForStronghold(mind)) return null;
  return isOffered(mind, 'see-plan') ? { type: 'see-plan', target: duelOf(view).foe } : null;
}

export const atreides: Playbook = {
  answers: {
    'atreides-prescience/ask': ({ view }) => elementsToAsk(view).map((element) => ({ type: 'prescience', element })),
    'windows/open': seePlan,
  },
};
