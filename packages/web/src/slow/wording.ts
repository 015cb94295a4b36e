// Conditional orders, in words.
import { actionLabel, describeForces, groupsOf, nameOf, POWERS, type Action, type SeatView } from '@arrakis/engine';
import { conditionsOf, type Condition, type ConditionalOrder } from '@arrakis/table/protocol';
import { countsOf, totalOf } from '../decide/draft';
import { counted } from '../lore/phrases';
import { territoryOf } from '../table/facts';

/** Each follows “Stops if”. */
export const CHANGES: Record<Condition, string> = {
  turn: 'the turn ends',
  ally: 'your alliance changes',
  hand: 'your hand changes',
  card: 'the card is sold',
  'known-card': 'you get to see the card',
  battle: 'a battle of yours begins',
  destination: 'the forces or spice there change',
  strongholds: 'another faction enters or leaves a stronghold',
  board: 'another faction ships, moves or loses forces',
};

const either = new Intl.ListFormat('en', { type: 'disjunction' });

export function stopsIf(order: ConditionalOrder): string {
  const hasPlace = order.kind === 'answer' && 'to' in order.action;
  const conditions = new Set(conditionsOf(order).filter((each) => each !== 'destination' || hasPlace));
  return `Stops if ${either.format([...conditions].map((each) => CHANGES[each]))}.`;
}

const QUESTIONS: Partial<Record<string, string>> = {
  'advisors/flip-on-arrival': 'Advisors that arrive',
  'advisors/intrusion': 'When another faction intrudes',
  'captives/capture': 'Capturing a leader',
  'extortion/demand': 'Extortion',
  'extra-revivals/offer': 'Your ally’s extra revivals',
  'fremen/grant-revivals': 'Your ally’s free revivals',
  'junction/offer': 'Junction’s routes',
  'navigators/when': 'Shipping out of order',
  'revival-grants/discount': 'Your ally’s half-price revival',
  'revival-grants/limit': 'Raising a revival limit',
  'skills-at-work/hide': 'Hiding your skilled leader',
  'spiritual-advisors/accompany': 'Spiritual advisors',
  'technology/offer': 'Technology',
};

const DOING_NOTHING: Partial<Record<string, string>> = {
  'revival/turn': 'Revive nothing more',
  'shipment/ship': 'Ship nothing',
  'move/move': 'Do not move',
};

const placeOf = (to: unknown): string => nameOf('territory', territoryOf(String(to)));

function describeAnswer(view: SeatView, decision: string, action: Action): string {
  const forces = countsOf(action.forces as never);
  const carried = (): string => (totalOf(forces) > 0 ? `${describeForces(groupsOf(view.seat, forces))} ` : '');
  switch (action.type) {
    case 'ship':
      return `Ship ${carried()}to ${placeOf(action.to)}`;
    case 'move':
      return `Move ${carried()}from ${nameOf('territory', String(action.from))} to ${placeOf(action.to)}`;
    case 'revive-forces':
      return `Revive ${counted(totalOf(forces), 'force')}`;
    case 'revive-leader':
      return `Revive ${nameOf('leader', String(action.leader))}`;
    default: {
      const nothing = action.type === 'pass' && DOING_NOTHING[decision];
      const place = action.type === 'send-advisor' ? ` to ${placeOf(action.to)}` : '';
      return nothing || `${QUESTIONS[decision] ?? decision}: ${actionLabel(view, action.type).toLowerCase()}${place}`;
    }
  }
}

export function describeOrder(view: SeatView, order: ConditionalOrder): string {
  switch (order.kind) {
    case 'bid': {
      const cards = order.on === 'this-card' ? 'this card' : 'each unseen card';
      return order.most === 0 ? `Pass on ${cards}` : `Bid up to ${order.most} on ${cards}`;
    }
    case 'pass':
      return `Pass every chance to play a card${order.inBattles ? ', in battles too' : ''}`;
    case 'karama':
      return `Play Karama against ${POWERS[order.power].name}`;
    case 'answer':
      try {
        return `${describeAnswer(view, order.decision, order.action)}${order.repeat ? ', every time' : ''}`;
      } catch {
        // A program may have left an order whose fields mean nothing. The rules refuse it when its time comes.
        return `${order.decision}: ${order.action.type}`;
      }
  }
}
