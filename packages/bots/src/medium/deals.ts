import { dealsOf, type Deal, type SeatView, type Terms } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import type { Playbook } from './weights.js';

const isBinding = ({ disclose, promises }: Terms): boolean => disclose.length + promises.length > 0;

/** It speaks of the terms alone, and so is the same whatever the bot holds or plans. */
function whyNot({ gives, asks, text }: Deal): string {
  if (gives.pay === 0 && !isBinding(gives))
    return text ? 'Words that the rules do not enforce are worth nothing to me.' : 'You offer me nothing for it.';
  if (asks.promises.length > 0) return 'I will not give my word for that.';
  if (asks.disclose.length > 0) return 'I will not show my secrets for that.';
  return asks.pay > 0 ? `I will not pay ${asks.pay} spice for that.` : 'That is of no use to me.';
}

/** Answers the first offer made to the seat. `beyondIt` says why a bot would take no such deal at any price. */
export function answerOffer(
  view: SeatView,
  isGood: (deal: Deal) => boolean,
  beyondIt?: (deal: Deal) => string | null,
): Wish | null {
  const deal = dealsOf(view).find(({ to }) => to === view.seat);
  if (!deal) return null;
  const { from, obstacle } = deal;
  const never = beyondIt?.(deal);
  if (!never && obstacle === null && isGood(deal)) return { type: 'accept-deal', from };
  return { type: 'decline-deal', from, reason: never ?? whyNot(deal) };
}

function notForSpice({ gives, asks }: Deal): string | null {
  if (isBinding(asks)) return 'I neither show secrets nor give promises, at any price.';
  return isBinding(gives) && gives.pay <= asks.pay ? 'Only spice interests me.' : null;
}

/** It takes what costs it nothing, and neither sells secrets nor binds itself. */
export const deals: Playbook = {
  offer: ({ view }) => answerOffer(view, ({ gives, asks }) => gives.pay > asks.pay, notForSpice),
  phases: { offers: [] },
};
