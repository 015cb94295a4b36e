import type { Action, SeatView } from '@arrakis/engine';
import { battleOf, hasFree, sideLedBy, statusOf, territoryInfo, type PlanElement } from '@arrakis/engine/internal';
import { holdsKind } from '../../knowledge/cards.js';
import { duelOf } from '../../knowledge/duel.js';
import { isOffered } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

/** The parts of the foe's plan, the most useful to know first. Its cards matter only if ours can answer them. */
function elementsToAsk(view: SeatView): PlanElement[] {
  const { known, unknown, own } = duelOf(view);
  const { hand } = view.secrets;
  const mayHold = (kind: 'weapon' | 'defense'): boolean => unknown > 0 || holdsKind(known, kind);
  const mayAnswer = (kind: 'weapon' | 'defense'): boolean =>
    own.lead === view.seat ? holdsKind(hand, kind) : statusOf(view.table, own.lead).handSize > 1;
  const useful: PlanElement[] = [];
  if (mayHold('weapon') && mayAnswer('defense')) useful.push('weapon');
  if (mayHold('defense') && mayAnswer('weapon')) useful.push('defense');
  return [...useful, 'dial', 'weapon', 'defense', 'leader'];
}

function seePlan(mind: Mind): Action | null {
  const { view, table, seat } = mind;
  if (!isOffered(mind, 'see-plan') || view.prompt?.args.moment !== 'plans' || !hasFree(view.secrets, 'karama'))
    return null;
  const forStronghold = sideLedBy(table, seat) && territoryInfo(battleOf(table).territory).terrain === 'stronghold';
  return forStronghold ? { type: 'see-plan', target: duelOf(view).foe } : null;
}

export const atreides: Playbook = {
  answers: {
    'atreides-prescience/ask': ({ view }) => elementsToAsk(view).map((element) => ({ type: 'prescience', element })),
    'windows/open': seePlan,
  },
};
