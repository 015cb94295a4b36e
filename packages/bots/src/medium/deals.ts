import type { Action, SeatView } from '@arrakis/engine';
import { standingOffers, type Deal } from '@arrakis/engine/internal';
import type { Playbook } from './weights.js';

/** The answer to the first offer that is waiting for this seat. One that it cannot honour is declined too. */
export function answerOffer(view: SeatView, isGood: (deal: Deal) => boolean): Action[] | null {
  const deal = standingOffers(view).find(({ to }) => to === view.seat);
  if (!deal) return null;
  const types = isGood(deal) ? ['accept-deal', 'decline-deal'] : ['decline-deal'];
  return types.map((type) => ({ type, from: deal.from }));
}

/** It takes what costs it nothing, and neither sells secrets nor binds itself. */
export const deals: Playbook = {
  offer: ({ view }) =>
    answerOffer(view, ({ gives, asks }) => gives.pay > asks.pay && asks.disclose.length + asks.promises.length === 0),
};
