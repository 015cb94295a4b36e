/** What things cost any faction, and who is paid. A quote is the one that the engine itself pays by. */
import type { ReadonlyView } from '../api/functions.js';
import { meansOf as ownMeans } from '../core/economy/allowance.js';
import { isEligible, quoteLot } from '../core/economy/auction.js';
import type { Quote } from '../core/economy/payment.js';
import {
  cardLeaderRevivals,
  forceRevival,
  forceRevivalsLeft,
  freeRevivalsLeft,
  leaderRevival,
  ordinaryLeaderRevivals,
  quoteRevival as quoteRevivalOrder,
  revivableTokens,
} from '../core/economy/revival.js';
import { tokensIn } from '../core/force-fields.js';
import { isBought } from '../core/movement/ship-action.js';
import {
  priceOf,
  quoteShipment as quoteShipmentOrder,
  termsOf,
  type ShipmentOrder,
} from '../core/movement/shipment.js';
import { hasPeeked } from '../core/peeks.js';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId } from '../data/leaders.js';
import { RESERVES } from '../data/worlds.js';
import { blackMarketCard, blackMarketClaim } from '../factions/richese/black-market.js';
import type { Picked } from '../kernel/action.js';
import { attemptAt } from '../kernel/answers.js';
import type { Action, SeatView } from '../kernel/context.js';
import { checkAction } from '../kernel/legality.js';
import { secretsIn } from '../kernel/views.js';
import { lotMethod, type LotMethod } from '../mechanisms/auction-methods.js';
import { rulesFor } from '../ruleset.js';
import type { ForceGroup, Tokens } from '../state/atoms.js';
import { seenCard } from './knowledge.js';
import { routeNamed, type Passage } from './movement.js';
import { fromSeat, readerOf, seatOf } from './reader.js';

/** A shipment to be priced. */
export interface Shipping extends Passage {
  /** The forces, or just their number. */
  forces: number | readonly ForceGroup[];
  /** A Karama card buys it. One that has already bought this turn's shipment counts without being named. */
  karama?: boolean;
  allyPays?: number;
}

function orderFor(reader: SeatView, { seat, route, to, forces, karama = false }: Shipping): ShipmentOrder {
  const shipper = fromSeat(reader, seatOf(reader, seat));
  const way = routeNamed(shipper, route);
  const faction = shipper.seat;
  const cargo: ForceGroup[] =
    typeof forces === 'number' ? [{ faction, location: RESERVES, kind: 'regular', count: forces }] : [...forces];
  if (way.token) cargo.unshift(way.token(shipper));
  return { seat: faction, route: way, to, forces: cargo, karama: karama || isBought(shipper), extras: {} };
}

/** The price of a shipment by any faction, whether or not it has the forces, the spice or the turn. */
export function quoteShipment(view: ReadonlyView, shipping: Shipping): Quote {
  const reader = readerOf(view);
  return quoteShipmentOrder(reader, orderFor(reader, shipping), shipping.allyPays);
}

/** A shipment of `count` forces costs `Math.max(least, Math.ceil(perForce * count))`. */
export interface Fare {
  perForce: number;
  least: number;
}

/** The price of a passage for any number of forces, for a search that tries many. */
export function fareOf(view: ReadonlyView, { seat, route, to, karama }: Passage & { karama?: boolean }): Fare {
  const reader = readerOf(view);
  const order = orderFor(reader, { seat, route, to, karama, forces: 2 });
  const terms = termsOf(reader, order);
  if (order.route.token) {
    const least = priceOf({ ...terms, counted: 1 });
    return { perForce: order.route.most === 0 ? 0 : priceOf(terms) / 2, least };
  }
  return terms.counted === 2 ? { perForce: priceOf(terms) / 2, least: 0 } : { perForce: 0, least: priceOf(terms) };
}

/** What a faction may still revive in this turn. */
export interface Revivals {
  /** How many more forces in the ordinary way, and how many of those are free. */
  most: number;
  free: number;
  /** The forces in the Tanks that may come back by any means. */
  forces: Tokens;
  /** The leaders that it may revive in the ordinary way, and by a card or a Karama power. */
  leaders: LeaderId[];
  leadersByCard: LeaderId[];
}

/** The revivals open to any faction, by default the view's own, before their price. */
export function revivalsOf(view: ReadonlyView, seat?: FactionId): Revivals {
  const reader = readerOf(view);
  const faction = seatOf(reader, seat);
  const most = forceRevivalsLeft(reader, faction);
  return {
    most,
    free: Math.min(most, freeRevivalsLeft(reader, faction)),
    forces: revivableTokens(reader, faction),
    leaders: ordinaryLeaderRevivals(reader, faction),
    leadersByCard: cardLeaderRevivals(reader, faction),
  };
}

/** `freeElite` is how many of the free revivals are elite forces: by default as many as may be. */
export type Reviving = { seat?: FactionId } & ({ forces: Partial<Tokens>; freeElite?: number } | { leader: LeaderId });

/** The price of an ordinary revival by any faction, by default the view's own, after its free ones and discounts. */
export function quoteRevival(view: ReadonlyView, reviving: Reviving): Quote {
  const reader = readerOf(view);
  const seat = seatOf(reader, reviving.seat);
  const order =
    'leader' in reviving
      ? leaderRevival(reader, seat, reviving.leader)
      : forceRevival(reader, seat, tokensIn(reviving.forces), reviving.freeElite);
  return quoteRevivalOrder(reader, order);
}

/** Who would be paid if any faction, by default the view's own, won the card now up for auction at this price. */
export function quoteBid(view: ReadonlyView, bid: { seat?: FactionId; amount: number; allyPays?: number }): Quote {
  const reader = readerOf(view);
  return quoteLot(reader, seatOf(reader, bid.seat), bid.amount, bid.allyPays);
}

/** What a whole legal action of this seat would cost; a bid, if it wins. Null if it has no price, or is illegal. */
export function quoteAction(view: ReadonlyView, action: Action): Quote | null {
  const reader = readerOf(view);
  const attempt = attemptAt(rulesFor(reader.table.config), reader, action.type);
  const picked: Picked = {};
  if (!attempt?.action.quote || checkAction(attempt, action, picked)) return null;
  return attempt.action.quote(reader, picked, attempt.args);
}

/** The most that the view's seat can pay for a bid or a shipment: its free spice and its ally's allowance. */
export const meansOf = (view: ReadonlyView): number => ownMeans(readerOf(view));

/** The card up for auction. `table.auction` has its seller and the bids. */
export interface Lot {
  /** Null if this view has not seen it. */
  card: CardId | null;
  method: LotMethod;
  /** What Richese says that a Black Market card is, which may be a lie. */
  claim: CardId | null;
  /** The factions that have looked at it. */
  seenBy: FactionId[];
}

/** What this view knows of the card up for auction; null if there is none. */
export function lotOf(view: ReadonlyView): Lot | null {
  const reader = readerOf(view);
  if (!reader.table.auction) return null;
  const seller = secretsIn(reader, 'richese');
  return {
    card: seenCard(reader, 'lot') ?? (seller ? blackMarketCard(seller) : null),
    method: lotMethod(reader),
    claim: (blackMarketClaim.values(reader)[0] as CardId | null | undefined) ?? null,
    seenBy: reader.table.order.filter((seat) => hasPeeked(reader, seat, 'lot')),
  };
}

/** Whether a faction may bid for a card: as a rule, whether it has room in its hand. */
export const mayBid = (view: ReadonlyView, seat: FactionId): boolean => isEligible(readerOf(view), seat);
