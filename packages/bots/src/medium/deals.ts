import { dealsOf, type Deal, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import type { Playbook } from './weights.js';

/** The answer to the first offer that is waiting for this seat. One that it cannot honour is declined too. */
export function answerOffer(view: SeatView, isGood: (deal: Deal) => boolean): Wish | null {
  const deal = dealsOf(view).find(({ to }) => to === view.seat);
  if (!deal) return null;
  return { type: deal.obstacle === null && isGood(deal) ? 'accept-deal' : 'decline-deal', from: deal.from };
}

/** It takes what costs it nothing, and neither sells secrets nor binds itself. */
export const deals: Playbook = {
  offer: ({ view }) =>
    answerOffer(view, ({ gives, asks }) => gives.pay > asks.pay && asks.disclose.length + asks.promises.length === 0),
  phases: { offers: [] },
};
