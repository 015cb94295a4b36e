/** The fuzzer: it can play every legal action, and leans only as far as keeps games eventful. */
import type { Action, SeatView } from '@arrakis/engine';
import { below, isLegal, leastBid, meansOf, pick, randomAction, type Random } from '@arrakis/engine/internal';
import { PASS, type Bot } from './bot.js';

/** Uniform bids would leave everyone too poor to ship, and so to fight. */
function modestBid(view: SeatView, random: Random): Action | null {
  const amount = leastBid(view.table) + below(random, 2);
  const bid = { type: 'bid', amount };
  const action = amount <= meansOf(view) * random() ? bid : PASS;
  return isLegal(view, action) ? action : null;
}

/** Uniform destinations would scatter forces over 86 locations, where they seldom meet. */
function intoCompany(view: SeatView, random: Random, type: string): Action | null {
  let action: Action | null = null;
  for (let tries = 0; tries < 5; tries++) {
    action = randomAction(view, random, type);
    if (!action || view.table.forces.some(({ location }) => location === action?.to)) break;
  }
  return action;
}

function leaning(view: SeatView, random: Random): Action | null {
  switch (view.prompt?.decision) {
    case 'bidding/bid':
      return random() < 0.9 ? modestBid(view, random) : null;
    case 'shipment/ship':
      return random() < 0.5 ? intoCompany(view, random, 'ship') : null;
    case 'move/move':
      return random() < 0.3 ? intoCompany(view, random, 'move') : null;
    default:
      return null;
  }
}

function optionalAction(view: SeatView, random: Random, chance: number): Action | null {
  const types = random() < chance ? view.prompt?.optional : undefined;
  return types?.length ? randomAction(view, random, pick(random, types)) : null;
}

export const randomBot: Bot = {
  decide(view, tools) {
    const random = (): number => tools.random();
    const action =
      optionalAction(view, random, view.prompt?.kind === 'window' ? 0.1 : 0.01) ??
      leaning(view, random) ??
      randomAction(view, random);
    if (!action) throw new Error(`${view.seat} has no legal answer to ${view.prompt?.decision ?? 'any prompt'}`);
    return action;
  },
  offer: (view, tools) => optionalAction(view, () => tools.random(), 0.03),
};
