/** Orders that rest on how the game stood when they were left, and stop when that changes. */
import { POWERS, refusalOf, type Action, type FactionId, type SeatView } from '@arrakis/engine';
import { DECISION_IDS, isSameJson } from '@arrakis/engine/host';
import { idOf, ROUTINE_DECISIONS, type ConditionalOrder } from '../protocol/index.js';
import { basisOf, changeSince } from './conditions.js';
import type { KeptOrder, Match } from './match.js';
import { PASS } from './orders.js';
import { Refused } from './refused.js';

const MOST_ORDERS = 24;
const ACTION_CHARACTERS = 1_000;

const ordersOf = ({ orders }: Match, seat: FactionId): KeptOrder[] => orders[seat] ?? [];
/** At a private question nobody is awaited. */
export const isOpen = ({ awaiting }: Pick<SeatView, 'awaiting'>): boolean => awaiting.length > 0;

/** The seat's orders that hold in this view, which its person may not have been shown yet. */
export function ordersInForce(match: Match, view: SeatView): ConditionalOrder[] {
  const holding = ordersOf(match, view.seat).filter(
    (kept) => !kept.stopped && !changeSince(kept.basis, view, kept.order),
  );
  return holding.map(({ order }) => order);
}

function check(view: SeatView, order: ConditionalOrder): void {
  if (order.kind === 'bid' && order.on === 'this-card' && !view.table.auction)
    throw new Refused('no-auction', 'No card is for sale just now.');
  if (order.kind === 'karama' && !view.table.order.includes(POWERS[order.power].owner))
    throw new Refused('bad-order', 'No faction at this table has that power.');
  if (order.kind !== 'answer') return;
  if (!DECISION_IDS.includes(order.decision)) throw new Refused('bad-order', 'The game has no such decision.');
  // Two orders that answered each other could otherwise keep a game going round for ever.
  if (order.repeat && order.action.type !== 'pass' && !ROUTINE_DECISIONS.some((routine) => routine === order.decision))
    throw new Refused('bad-order', 'Only a pass can be repeated at that decision.');
  if (JSON.stringify(order.action).length > ACTION_CHARACTERS)
    throw new Refused('bad-order', `An order’s action may have ${ACTION_CHARACTERS} characters.`);
}

/** `view` is what the seat was last shown. */
export function leaveOrder(match: Match, view: SeatView, order: ConditionalOrder): void {
  check(view, order);
  withdrawOrder(match, view.seat, idOf(order));
  const others = ordersOf(match, view.seat);
  // There is always room for the one that the host itself leaves for an absent player.
  if (others.length >= MOST_ORDERS && order.kind !== 'pass')
    throw new Refused('too-many-orders', `A seat may have ${MOST_ORDERS} orders.`);
  match.orders[view.seat] = [...others, { order, basis: basisOf(view, order), stopped: null }];
}

function keepOnly(match: Match, seat: FactionId, isKept: (kept: KeptOrder) => boolean): void {
  if (seat in match.orders) match.orders[seat] = ordersOf(match, seat).filter(isKept);
}

export const withdrawOrder = (match: Match, seat: FactionId, id: string): void =>
  keepOnly(match, seat, ({ order }) => idOf(order) !== id);

/** A person who acts has seen why their orders stopped. */
export const forgetStopped = (match: Match, seat: FactionId): void => keepOnly(match, seat, ({ stopped }) => !stopped);

/** Call when a seat has answered an open decision, by its order or not. */
export function useUp(match: Match, seat: FactionId, decision: string, action: Action): void {
  const kept = ordersOf(match, seat).find(({ order }) => idOf(order) === decision);
  if (kept?.order.kind !== 'answer' || kept.order.repeat) return;
  // A seat is asked to revive until it passes, and a queued revival is all that it wanted.
  const isAskedAgain = decision === 'revival/turn' && action.type !== 'pass' && isSameJson(kept.order.action, action);
  if (isAskedAgain) kept.order = { ...kept.order, action: PASS };
  else withdrawOrder(match, seat, decision);
}

export function stopOrders(match: Match, seat: FactionId, reason: string): void {
  for (const kept of ordersOf(match, seat)) kept.stopped ??= reason;
}

function whyStopped({ order, basis }: KeptOrder, view: SeatView): string | null {
  const changed = changeSince(basis, view, order);
  const { prompt } = view;
  if (changed || order.kind !== 'answer' || prompt?.decision !== order.decision || !isOpen(view)) return changed;
  const refusal = refusalOf(view, order.action);
  return refusal && `${refusal.message}.`;
}

/** Whether an order has come to the end that it was meant to have, which is not worth telling. */
function isSpent({ order, stopped }: KeptOrder, { table }: SeatView): boolean {
  if (order.kind === 'answer') return order.decision === 'revival/turn' && !order.repeat && table.phase === 'movement';
  if (order.kind !== 'bid') return false;
  return order.on === 'this-card' ? stopped !== null : table.phase === 'revival' || table.phase === 'movement';
}

/** Notes which orders have stopped. Call only when the seat is shown `view`, since its person reads the outcome. */
export function reviewOrders(match: Match, view: SeatView): void {
  const orders = ordersOf(match, view.seat);
  for (const kept of orders.filter(({ stopped }) => !stopped)) {
    kept.stopped ??= whyStopped(kept, view);
    // A move is planned around the shipment before it.
    const move =
      kept.stopped && idOf(kept.order) === 'shipment/ship' && orders.find(({ order }) => idOf(order) === 'move/move');
    if (move) move.stopped ??= 'The shipment before it was stopped.';
  }
  keepOnly(match, view.seat, (kept) => !isSpent(kept, view));
}
