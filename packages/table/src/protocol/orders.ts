import type { Action, Prompt, SeatView } from '@arrakis/engine';
import {
  forceRevival,
  forceRevivalsLeft,
  freeRevivalsLeft,
  leastBid,
  meansOf,
  POWERS,
  revivableTokens,
  type PowerId,
} from '@arrakis/engine/internal';
import { z } from 'zod';

/** A seat's private instructions for decisions it would rather not be asked. */
export const ordersSchema = z.strictObject({
  openWindows: z
    .enum(['ask', 'key-moments', 'pass'])
    .describe('Chances to play an any-time card. Key moments are chiefly one’s own battles and shipment'),
  karamaWindows: z
    .enum(['ask', 'key-moments', 'pass'])
    .describe('Chances to cancel a power. Key moments: an enemy’s power in one’s own battle, and a few weighty ones'),
  claimCharity: z.boolean(),
  freeRevivals: z.boolean().describe('Take the free revivals and buy no forces'),
  bidCeiling: z
    .int()
    .min(0)
    .max(99)
    .nullable()
    .describe('Raise by the least amount up to this price, then pass. 0 always passes, null asks. Ends with the phase'),
});
export type Orders = z.infer<typeof ordersSchema>;

export const DEFAULT_ORDERS: Orders = {
  openWindows: 'key-moments',
  karamaWindows: 'key-moments',
  claimCharity: true,
  freeRevivals: false,
  bidCeiling: null,
};

const PASS: Action = { type: 'pass' };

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
const answersTo = ({ actions, optional }: Prompt): string[] =>
  actions.filter((type) => type !== 'pass' && !optional.includes(type));

const isFighting = ({ table, seat }: SeatView): boolean =>
  table.battle?.sides.some(({ members }) => members.includes(seat)) ?? false;

function isKeyOpenWindow(view: SeatView, prompt: Prompt): boolean {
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
function bid(view: SeatView, prompt: Prompt, ceiling: number): Action {
  const amount = leastBid(view.table);
  const allyLeads = view.table.auction?.top?.seat === view.table.factions[view.seat]?.ally;
  const affordable = prompt.actions.includes('bid') && amount <= Math.min(ceiling, meansOf(view));
  return affordable && !allyLeads ? { type: 'bid', amount } : PASS;
}

/** Elite forces come back first, where they are free. The player is still asked if a leader could be revived. */
function reviveFree(view: SeatView, prompt: Prompt): Action | null {
  const { seat } = view;
  const able = revivableTokens(view, seat);
  const free = Math.min(freeRevivalsLeft(view, seat), forceRevivalsLeft(view, seat));
  for (let elite = Math.min(free, able.elite); elite >= 0 && prompt.actions.includes('revive-forces'); elite--) {
    const forces = { regular: Math.min(free - elite, able.regular), elite };
    if (forces.regular + elite === 0 || forceRevival(view, seat, forces).price > 0) continue;
    return {
      type: 'revive-forces',
      forces: Object.fromEntries(Object.entries(forces).filter(([, count]) => count > 0)),
    };
  }
  return prompt.actions.includes('revive-leader') ? null : PASS;
}

/** What a seat's orders answer to its prompt, or null if its player must be asked. It reads that seat's view alone. */
export function standingAnswer(view: SeatView, orders: Orders): Action | null {
  const { prompt } = view;
  switch (prompt?.decision) {
    case 'windows/open':
      return passUnless(orders.openWindows, isKeyOpenWindow(view, prompt));
    case 'karama/window':
      return passUnless(orders.karamaWindows, isKeyKaramaWindow(view));
    case 'charity/claim':
      return orders.claimCharity ? { type: 'claim-charity' } : null;
    case 'bidding/bid':
      return orders.bidCeiling === null ? null : bid(view, prompt, orders.bidCeiling);
    case 'revival/turn':
      return orders.freeRevivals ? reviveFree(view, prompt) : null;
    default:
      return null;
  }
}
