// Which orders the people of a simulated game leave. They go by their own view alone.
import {
  areEnemies,
  attach,
  lotOf,
  POWERS,
  statusOf,
  type Action,
  type DecisionId,
  type PowerId,
  type Prompt,
  type SeatView,
} from '@arrakis/engine';
import { askedAhead, isAhead } from '@arrakis/table';
import { DEFAULT_ORDERS, type ConditionalOrder, type Orders } from '@arrakis/table/protocol';

/** What the person would answer, if they were shown this. */
type Ponder = (view: SeatView) => Action;

/** What the person has just done. */
export interface Answered {
  decision: Prompt['decision'] | undefined;
  action: Action;
}

export interface Habit {
  standing: Orders;
  ordersFor(view: SeatView, ponder: Ponder, answered: Answered): ConditionalOrder[];
}

const WORTH_A_KARAMA: readonly PowerId[] = ['voice', 'prescience'];

/** Questions that a person answers once, and the same way from then on. */
const ROUTINE: readonly DecisionId[] = [
  'advisors/intrusion',
  'captives/capture',
  'extortion/demand',
  'fremen/grant-revivals',
  'junction/offer',
  'navigators/when',
  'technology/offer',
];

/** The highest price at which the person would still bid. */
function ceilingOf(view: SeatView, ponder: Ponder): number {
  const { seat, table, shared } = view;
  // The spice that is held for its own top bid would be free again.
  const secrets = { ...view.secrets, holds: [] };
  const rival = table.order.find((other) => ![seat, 'atreides', statusOf(table, seat).ally].includes(other)) ?? seat;
  const lot = table.auction ?? {
    source: 'row',
    seller: null,
    inPlace: true,
    shown: null,
    bidders: [...table.order],
    go: 0,
  };
  const prompt: Prompt = {
    seat,
    required: true,
    decision: 'bidding/bid',
    title: '',
    kind: 'open',
    args: {},
    actions: ['bid', 'pass'],
    optional: [],
  };
  for (let price = 0; ; price++) {
    const auction = { ...lot, top: price > 0 ? { seat: rival, amount: price } : null, passed: [] };
    const asked = attach({
      seat,
      table: { ...table, phase: 'bidding', auction },
      secrets,
      shared,
      awaiting: [seat],
      prompt,
    });
    if (ponder(asked).type !== 'bid') return price;
  }
}

function* bids(view: SeatView, ponder: Ponder): Iterable<ConditionalOrder> {
  if (view.table.phase === 'bidding')
    yield { kind: 'bid', most: ceilingOf(view, ponder), on: lotOf(view)?.card ? 'this-card' : 'unseen-cards' };
}

/** The Voice and Prescience in one's own battles. It is left with or without a Karama, so that it tells nothing. */
function* karamas({ table, seat }: SeatView): Iterable<ConditionalOrder> {
  for (const power of WORTH_A_KARAMA) {
    const { owner } = POWERS[power];
    if (table.order.includes(owner) && areEnemies(table, seat, owner)) yield { kind: 'karama', power };
  }
}

function* revival(view: SeatView, ponder: Ponder): Iterable<ConditionalOrder> {
  if (!isAhead(view, 'revival/turn')) return;
  const action = ponder(attach(askedAhead(view, 'revival/turn')));
  if (action.type !== 'revive-leader') yield { kind: 'answer', decision: 'revival/turn', action, unless: ['hand'] };
}

function* sameAgain({ decision, action }: Answered): Iterable<ConditionalOrder> {
  if (decision && ROUTINE.includes(decision)) yield { kind: 'answer', decision, action, repeat: true };
}

export const HABITS: Record<string, Habit> = {
  none: {
    standing: { ...DEFAULT_ORDERS, openWindows: 'ask', karamaWindows: 'ask', claimCharity: false },
    ordersFor: () => [],
  },
  default: { standing: DEFAULT_ORDERS, ordersFor: () => [] },
  all: {
    standing: { ...DEFAULT_ORDERS, callTraitors: true, keepCards: true },
    ordersFor: (view, ponder, answered) => [
      { kind: 'pass', inBattles: true },
      ...karamas(view),
      ...bids(view, ponder),
      ...revival(view, ponder),
      ...sameAgain(answered),
    ],
  },
};
