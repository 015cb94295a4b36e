import {
  firstAction,
  hasClass,
  isLegal,
  leastBid,
  meansOf,
  optionsFor,
  POWERS,
  quoteRevival,
  revivalsOf,
  type Action,
  type CardId,
  type DecisionId,
  type PowerId,
  type Prompt,
  type SeatView,
} from '@arrakis/engine';
import type { Orders } from '../protocol/index.js';

export type Asking = Pick<Prompt, 'decision' | 'kind' | 'args' | 'actions' | 'optional'>;

export const PASS: Action = { type: 'pass' };

/** These follow from what two seats have said in private, and not from a card, so the table is not shown them. */
export const CONFIDENTIAL: readonly DecisionId[] = [
  'choam-trade/answer',
  'early-revival/price',
  'early-revival/answer',
  'bureaucrat/divert',
];

/** Powers that are worth a Karama to anyone, and come up a few times a turn at most. */
const WEIGHTY_POWERS: readonly PowerId[] = [
  'bonus-card',
  'declare-battle',
  'ghola-making',
  'inflation',
  'out-of-order',
  'stronghold-move',
  'terror-placement',
  'worm-placement',
  'worthless-karama',
];

/** The ways to answer a prompt, other than passing. */
const answersTo = ({ actions, optional }: Asking): string[] =>
  actions.filter((type) => type !== 'pass' && !optional.includes(type));

export const isFighting = ({ table, seat }: SeatView): boolean =>
  table.battle?.sides.some(({ members }) => members.includes(seat)) ?? false;

function isKeyOpenWindow(view: SeatView, prompt: Asking): boolean {
  const { phase, shipmentTurn } = view.table;
  // An any-time card can also be played unasked, but an effect timed to this window cannot.
  const timed = answersTo(prompt).length > 0;
  switch (prompt.args.moment) {
    case 'battle':
    case 'plans':
      return isFighting(view);
    case 'shipment-turn':
      return shipmentTurn?.seat === view.seat;
    case 'phase':
      return timed && (phase === 'blow' || phase === 'bidding');
    default:
      return timed;
  }
}

function isKeyKaramaWindow(view: SeatView): boolean {
  const declared = view.table.declared.findLast((entry) => entry.kind === 'power');
  if (!declared) return true;
  if (view.table.factions[view.seat]?.ally === POWERS[declared.power].owner) return false;
  return isFighting(view) || WEIGHTY_POWERS.includes(declared.power);
}

const passUnless = (order: Orders['openWindows'], isKey: boolean): Action | null =>
  order === 'ask' || (order === 'key-moments' && isKey) ? null : PASS;

/** Bids only what the seat can pay: an order never stakes a Karama card. */
export function bid(view: SeatView, prompt: Asking, ceiling: number): Action {
  const amount = leastBid(view.table);
  const allyLeads = view.table.auction?.top?.seat === view.table.factions[view.seat]?.ally;
  const affordable = prompt.actions.includes('bid') && amount <= Math.min(ceiling, meansOf(view));
  return affordable && !allyLeads ? { type: 'bid', amount } : PASS;
}

/** Elite forces come back first, where they are free. The player is still asked if a leader could be revived. */
function reviveFree(view: SeatView, prompt: Asking): Action | null {
  const { free, forces: able } = revivalsOf(view);
  for (let elite = Math.min(free, able.elite); elite >= 0 && prompt.actions.includes('revive-forces'); elite--) {
    const forces = { regular: Math.min(free - elite, able.regular), elite };
    if (forces.regular + elite === 0 || quoteRevival(view, { forces }).price > 0) continue;
    return {
      type: 'revive-forces',
      forces: Object.fromEntries(Object.entries(forces).filter(([, count]) => count > 0)),
    };
  }
  return prompt.actions.includes('revive-leader') ? null : PASS;
}

function keepCards(view: SeatView): Action | null {
  const cards = optionsFor<CardId>(view, { type: 'keep-cards' }, 'cards').filter(
    (card) => !hasClass(card, 'worthless'),
  );
  return isLegal(view, { type: 'keep-cards', cards }) ? { type: 'keep-cards', cards } : null;
}

/** What a seat's orders answer to its prompt, or null if its player must be asked. It reads that seat's view alone. */
export function standingAnswer(view: SeatView, orders: Orders, prompt: Asking | null = view.prompt): Action | null {
  switch (prompt?.decision) {
    case 'windows/open':
      return passUnless(orders.openWindows, isKeyOpenWindow(view, prompt));
    case 'karama/window':
      return passUnless(orders.karamaWindows, isKeyKaramaWindow(view));
    case 'charity/claim':
      return orders.claimCharity ? { type: 'claim-charity' } : null;
    case 'traitors/call':
      // It passes when there is none, so that the table never waits for the one reason or the other.
      return orders.callTraitors
        ? (firstAction(view, 'call-traitor') ?? firstAction(view, 'call-for-ally') ?? PASS)
        : null;
    case 'played-cards/keep':
      return orders.keepCards ? keepCards(view) : null;
    case 'bidding/bid':
      return orders.bidCeiling === null ? null : bid(view, prompt, orders.bidCeiling);
    case 'revival/turn':
      return orders.freeRevivals ? reviveFree(view, prompt) : null;
    default:
      return null;
  }
}
