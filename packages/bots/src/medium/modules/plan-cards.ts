/** Harass & Withdraw and Reinforcements, added to `medium`'s own plan. The levels above it weigh them with every other card. */
import { planOptions, type ActionOf, type CardId } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { hasFree, isWorthless } from '../../knowledge/cards.js';
import { ladderOf } from '../../knowledge/duel.js';
import { fightsForStronghold } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** The fewest forces that are worth a card to save. */
const WORTH_SAVING = 3;

const withCard = (plan: ActionOf<'plan'>, card: CardId): Wish[] =>
  (['defense', 'weapon'] as const).flatMap((slot) => {
    const held = plan[slot];
    return held && !isWorthless(held) ? [] : { ...plan, [slot]: card };
  });

/** `medium` dials nothing with an army only to give the battle up, and nearly all of it only when it may fall short. */
function addCard(mind: Mind, plan: Wish): Wish[] | null {
  const { view } = mind;
  const [withdraws, reinforces] = [
    hasFree(view.secrets, 'harass-and-withdraw'),
    hasFree(view.secrets, 'reinforcements'),
  ];
  if (plan.type !== 'plan' || !(withdraws || reinforces)) return null;
  const { worth, mostSpice } = planOptions(view);
  const ladder = ladderOf(worth, mostSpice);
  if (plan.dial === 0) return withdraws && ladder.length > WORTH_SAVING ? withCard(plan, 'harass-and-withdraw') : null;
  const isStretched = plan.dial >= (ladder.at(-2)?.dial ?? 0);
  return reinforces && isStretched && fightsForStronghold(mind) ? withCard(plan, 'reinforcements') : null;
}

export const planCards: Playbook = { amendments: { 'plan/plan': addCard } };
