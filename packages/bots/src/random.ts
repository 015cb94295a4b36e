/** The fuzzer: it can play every legal action, and leans only as far as keeps games eventful and rare rules in reach. */
import {
  allyOf,
  dealsOf,
  declaredNow,
  isLegal,
  leastBid,
  meansOf,
  pick,
  randomAction,
  type Action,
  type PowerId,
  type Random,
  type SeatView,
} from '@arrakis/engine';
import { PASS, type Bot } from './bot.js';
import { isWorthless } from './knowledge/cards.js';
import { below } from './knowledge/numbers.js';

/** Uniform bids would leave everyone too poor to ship, and so to fight. */
function modestBid(view: SeatView, random: Random): Action | null {
  const amount = leastBid(view.table) + below(random, 2);
  const bid = { type: 'bid', amount };
  const action = amount <= meansOf(view) * random() ? bid : PASS;
  return isLegal(view, action) ? action : null;
}

/** A bid just beyond its means, which rests on a Karama card or else on its ally's coming to the rescue. */
function boldBid(view: SeatView, random: Random): Action | null {
  const ally = allyOf(view.table, view.seat);
  if (ally && view.table.auction?.top?.seat === ally) return randomAction(view, random, 'allowance');
  const karama = view.secrets.hand.find(isWorthless) ?? (random() < 0.05 ? 'karama' : null);
  const bid = { type: 'bid', amount: Math.max(leastBid(view.table), meansOf(view) + 1), karama };
  return karama && isLegal(view, bid) ? bid : null;
}

const RARE_POWERS: readonly PowerId[] = ['worthless-karama', 'worm-immunity', 'imperial-gift'];

/** Played at its first chance, a Karama card would never be there for a power that is seldom used. */
function keptKarama(view: SeatView, random: Random): Action | null {
  const power = declaredNow(view.table, 'power')?.power;
  if (power && RARE_POWERS.includes(power) && random() < 0.8) return randomAction(view, random, 'karama-cancel');
  return random() < 0.05 ? null : PASS;
}

/** Offers lapse quickly, so left to chance hardly any would be taken up, and no promise ever released. */
function dealAnswer(view: SeatView, random: Random): Action | null {
  if (dealsOf(view).some(({ to }) => to === view.seat) && random() < 0.3)
    return randomAction(view, random, 'accept-deal');
  return view.table.commitments > 0 && random() < 0.2 ? randomAction(view, random, 'release-promise') : null;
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
      return (random() < 0.6 ? boldBid(view, random) : null) ?? (random() < 0.9 ? modestBid(view, random) : null);
    case 'karama/window':
      return keptKarama(view, random);
    case 'windows/open':
      return view.prompt.args.moment === 'shipment-turn' ? keptKarama(view, random) : null;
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
  offer(view, tools) {
    const random = (): number => tools.random();
    return dealAnswer(view, random) ?? optionalAction(view, random, 0.03);
  },
};
