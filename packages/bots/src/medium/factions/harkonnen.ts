import type { Action } from '@arrakis/engine';
import {
  areEnemies,
  drawnLeader,
  freeCards,
  hasFree,
  LEADERS,
  removeOne,
  statusOf,
  type CardId,
} from '@arrakis/engine/internal';
import { cardWorth, heldWorth } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { surveyOf } from '../../knowledge/survey.js';
import { isOffered } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

/** A captive is kept only if it would lead better than the Harkonnen's own. */
function fate({ view }: Mind): Action {
  const leader = drawnLeader.get(view);
  return { type: leader && LEADERS[leader].strength > surveyOf(view).me.leader ? 'keep-captive' : 'kill-captive' };
}

function swapHands(mind: Mind): Action | null {
  const { view, table, seat } = mind;
  if (!isOffered(mind, 'swap-hands') || table.phase !== 'bidding' || !hasFree(view.secrets, 'karama')) return null;
  const junk = view.secrets.hand.filter((card) => heldWorth(view, card) <= 2).length;
  const enemies = table.order.filter((other) => areEnemies(table, seat, other));
  const target = best(enemies, (other) => statusOf(table, other).handSize);
  const count = target ? statusOf(table, target).handSize : 0;
  return junk >= 2 && count >= 3 ? { type: 'swap-hands', target, count } : null;
}

function giveBack({ view }: Mind): Action {
  const hand = [...freeCards(view.secrets)];
  const cards: CardId[] = [];
  while (cards.length < Number(view.prompt?.args.count)) {
    const worst = best(hand, (card) => -cardWorth(view, card, hand.toSpliced(hand.indexOf(card), 1)));
    if (!worst) break;
    removeOne(hand, worst);
    cards.push(worst);
  }
  return { type: 'give-back', cards };
}

export const harkonnen: Playbook = {
  answers: { 'captives/fate': fate, 'windows/open': swapHands, 'hand-swap/give-back': giveBack },
};
