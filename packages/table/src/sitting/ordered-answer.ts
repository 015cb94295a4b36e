/** What a seat's orders, standing and conditional, answer for it. */
import {
  areEnemies,
  declaredNow,
  firstAction,
  isLegal,
  type Action,
  type DecisionId,
  type FactionId,
  type PowerId,
  type SeatView,
  type View,
} from '@arrakis/engine';
import { idOf, type ConditionalOrder } from '../protocol/index.js';
import { ordersAt, type Company } from './company.js';
import { isOpen, ordersInForce } from './conditional-orders.js';
import type { Position } from './match.js';
import { bid, CONFIDENTIAL, isFighting, PASS, standingAnswer, type Asking } from './orders.js';

/** Private questions that are more than a chance to play a card, and that an order to pass leaves to the player. */
const NEVER_PASSED: readonly (DecisionId | null)[] = [
  ...CONFIDENTIAL,
  'bidding/cover-bid',
  'charity/claim',
  'face-dancers/reveal',
  'revival/turn',
  'traitors/call',
  'worm-riders/protect',
];

function isUsedAgainst(view: SeatView, power: PowerId): boolean {
  const { table, seat } = view;
  const declared = declaredNow(table, 'power');
  return declared?.power === power && areEnemies(table, seat, declared.seat) && (!table.battle || isFighting(view));
}

function playBy(order: ConditionalOrder, view: SeatView, prompt: Asking): Action | null {
  switch (order.kind) {
    case 'bid':
      return prompt.decision === 'bidding/bid' ? bid(view, prompt, order.most) : null;
    case 'karama':
      // With no Karama it passes, so that the table never waits for the one reason or the other.
      return prompt.decision === 'karama/window' && isUsedAgainst(view, order.power)
        ? (firstAction(view, 'karama-cancel') ?? PASS)
        : null;
    case 'answer': {
      const fits = prompt.decision === order.decision && isOpen(view) && !prompt.optional.includes(order.action.type);
      return fits && isLegal(view, order.action) ? order.action : null;
    }
    case 'pass':
      return null;
  }
}

const isBeforeOwnShipment = ({ table, seat }: View, prompt: Asking): boolean =>
  prompt.args.moment === 'shipment-turn' && table.shipmentTurn?.seat === seat;

/** Whether an order to pass answers this. It leaves the window before the seat's shipment, as it is about to be asked. */
export function isMereChance(view: View, prompt: Asking | null = view.prompt): boolean {
  if (!prompt || isOpen(view) || isBeforeOwnShipment(view, prompt)) return false;
  return prompt.actions.includes('pass') && !NEVER_PASSED.includes(prompt.decision);
}

function isPassed(orders: readonly ConditionalOrder[], view: SeatView, prompt: Asking): boolean {
  const has = (id: string): boolean => orders.some((order) => idOf(order) === id);
  return isBeforeOwnShipment(view, prompt) ? has('shipment/ship') : has('pass') && isMereChance(view, prompt);
}

/**
 * The answer to a seat's prompt, or to the one given. Null if a bot plays the seat, or its person must be asked: at a
 * private question, that never depends on a secret.
 */
export function orderedAnswer(
  { game, match }: Omit<Position, 'shown'>,
  company: Company,
  seat: FactionId,
  asking?: Asking,
): Action | null {
  const standing = ordersAt(company, seat);
  if (!standing) return null;
  const view = game.view(seat);
  const prompt = asking ?? view.prompt;
  if (!prompt) return null;
  const orders = ordersInForce(match, view);
  for (const order of orders) {
    const action = playBy(order, view, prompt);
    if (action) return action;
  }
  return standingAnswer(view, standing, prompt) ?? (isPassed(orders, view, prompt) ? PASS : null);
}
