// A whole bot: it bids by a rule of its own and leaves every other decision to `medium`.
//   pnpm arrakis match examples/thrifty.ts medium --pairs 50
import type { OwnBot } from '@arrakis/sim';

export default {
  // The numbers that `arrakis tune` may move.
  weights: {
    topBid: { value: 4, min: 0, max: 10 },
    savings: { value: 3, min: 0, max: 15 },
  },

  decide(view, { choices, suggest, weights: { topBid = 0, savings = 0 } }) {
    if (view.prompt?.decision !== 'bidding/bid') return suggest('medium');

    // The engine says what is legal, one field at a time.
    const amount = choices({ type: 'bid' });
    if (amount?.kind !== 'number') return { type: 'pass' };

    const limit = Math.min(topBid, view.secrets.spice - savings);
    return amount.min <= limit ? { type: 'bid', amount: amount.min } : { type: 'pass' };
  },

  // Allowances, deals and cards played out of turn. Null is none.
  offer: (_view, { suggest }) => suggest('medium'),
} satisfies OwnBot;
