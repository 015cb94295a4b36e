import { areEnemies, argsOf, confided, freeCards, LEADERS, statusOf, type CardId } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { cardWorth, hasFree, heldWorth } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { surveyOf } from '../../knowledge/survey.js';
import { isOffered } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

/** A captive is kept only if it would lead better than the Harkonnen's own. */
function fate({ view }: Mind): Wish {
  const leader = confided(view, 'drawn-leader');
  return { type: leader && LEADERS[leader].strength > surveyOf(view).me.leader ? 'keep-captive' : 'kill-captive' };
}

function swapHands(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  if (table.phase !== 'bidding' || seat !== 'harkonnen' || !hasFree(view.secrets, 'karama')) return null;
  const junk = view.secrets.hand.filter((card) => heldWorth(view, card) <= 2).length;
  const enemies = table.order.filter((other) => areEnemies(table, seat, other));
  const target = best(enemies, (other) => statusOf(table, other).handSize);
  if (!target) return null;
  const count = statusOf(table, target).handSize;
  return junk >= 2 && count >= 3 && isOffered(mind, 'swap-hands') ? { type: 'swap-hands', target, count } : null;
}

function giveBack({ view }: Mind): Wish {
  const hand = [...freeCards(view.secrets)];
  const cards: CardId[] = [];
  while (cards.length < argsOf(view, 'hand-swap/give-back').count) {
    const worst = best(hand, (card) => -cardWorth(view, card, hand.toSpliced(hand.indexOf(card), 1)));
    if (!worst) break;
    hand.splice(hand.indexOf(worst), 1);
    cards.push(worst);
  }
  return { type: 'give-back', cards };
}

export const harkonnen: Playbook = {
  answers: { 'captives/fate': fate, 'windows/open': swapHands, 'hand-swap/give-back': giveBack },
};
