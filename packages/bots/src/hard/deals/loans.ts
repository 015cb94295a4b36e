/** Spice for an ally: the allowance that the seat sets unasked, the more that it lends on request, and its own requests. */
import { allyOf, confided, dealsOf, freeSpice, meansOf, statusOf, type SeatView } from '@arrakis/engine';
import { askingForLoan, loanAskedIn } from '@arrakis/table';
import type { Wish } from '../../bot.js';
import { sum } from '../../knowledge/lists.js';
import { playerIn, surveyOf, type Player } from '../../knowledge/survey.js';
import type { Mind } from '../weights.js';
import { dealingsOf } from './history.js';
import type { Proposal } from './proposal.js';
import { purseOf } from './spice.js';
import { actsBefore, isYetToShip } from './standing.js';

/** The spice that a faction keeps for itself while it has yet to ship, and afterwards, besides what its battles need. */
const BEFORE_SHIPPING = 11;
const AFTER_SHIPPING = 3;
const MOST_ALLOWANCE = 40;
/** Less than this is not worth asking for. */
const LEAST_LOAN = 2;

const isTimeToSpend = ({ table }: SeatView): boolean => table.phase === 'bidding' || table.phase === 'movement';
const allowanceOf = (view: SeatView): number => confided(view, 'allowance', view.seat) ?? 0;

/** The allowance that the seat has agreed to in this phase, for as long as its ally can use it. */
function spiceLent(view: SeatView): number {
  const ally = allyOf(view.table, view.seat);
  if (!ally || !dealingsOf(view, ally, view.seat).struck) return 0;
  return isYetToShip(view.table, playerIn(surveyOf(view).players, ally)) ? allowanceOf(view) : 0;
}

/** The most that the seat will pay for a bid or a shipment. The rules would let it spend what it has lent as well. */
export const meansAfterLoan = (view: SeatView): number => Math.max(0, meansOf(view) - spiceLent(view));

/** What a faction needs once it has shipped: a spice for each force that must fight. */
function battleNeeds(view: SeatView, player: Player): number {
  const { stacks } = surveyOf(view);
  const facing = stacks.filter(
    (own) => own.player === player && stacks.some((each) => each.player.enemy && each.place === own.place),
  );
  return AFTER_SHIPPING + (player.seat === 'fremen' ? 0 : sum(facing, ({ count }) => count));
}

const willPayToShip = ({ table }: SeatView, player: Player): boolean =>
  player.seat !== 'fremen' && isYetToShip(table, player);

/** The most that a faction could spend on this turn's shipment and battles: a fare and a spice for each force. */
const mostNeeded = (view: SeatView, player: Player): number =>
  battleNeeds(view, player) + (willPayToShip(view, player) ? 2 * player.reserves.count : 0);

/** Asked for spice, a faction gives up what it cannot use, or else shares the two purses evenly. */
function mostToLend(view: SeatView, lender: Player, borrower: Player): number {
  const half = Math.ceil((lender.spice + purseOf(view.table, borrower.seat)) / 2);
  const kept = Math.min(mostNeeded(view, lender), Math.max(battleNeeds(view, lender), half), BEFORE_SHIPPING);
  return Math.max(0, lender.spice - kept);
}

export function fundAlly({ view, table, seat }: Mind): Wish | null {
  const ally = allyOf(table, seat);
  if (!ally || !isTimeToSpend(view)) return null;
  if (!confided(view, 'on-show', seat) && (seat === 'atreides' || seat === 'fremen'))
    return { type: 'show', secrets: ['face-down-cards'] };
  const { me, players } = surveyOf(view);
  const ownNeeds = willPayToShip(view, me) ? BEFORE_SHIPPING : battleNeeds(view, me);
  const amount = Math.max(spiceLent(view), Math.min(MOST_ALLOWANCE, freeSpice(view.secrets) - ownNeeds));
  const matters = isYetToShip(table, playerIn(players, ally)) && Math.abs(amount - allowanceOf(view)) > 1;
  return matters ? { type: 'allowance', amount } : null;
}

/** It sets the allowance in one go, and accepts in the next. */
export function answerRequest({ view, table, seat }: Mind): Wish | null {
  const from = allyOf(table, seat);
  const request = from && dealsOf(view).find((deal) => deal.from === from && deal.to === seat);
  const amount = request && loanAskedIn(request);
  if (!from || !amount) return null;
  const { me, players } = surveyOf(view);
  const borrower = playerIn(players, from);
  if (!isTimeToSpend(view) || !isYetToShip(table, borrower))
    return { type: 'decline-deal', from, reason: 'Ask me when you are about to bid or ship.' };
  if (amount <= Math.min(allowanceOf(view), me.spice)) return { type: 'accept-deal', from };
  if (amount <= Math.min(MOST_ALLOWANCE, mostToLend(view, me, borrower))) return { type: 'allowance', amount };
  return { type: 'decline-deal', from, reason: `I will not lend as much as ${amount} spice.` };
}

/** It asks when it has forces to ship and too little to ship them with, as far as anyone can see. */
export function* requests({ view, table, seat }: Mind): Iterable<Proposal> {
  const to = allyOf(table, seat);
  if (!to || table.phase !== 'movement') return;
  const { me, players } = surveyOf(view);
  const lender = playerIn(players, to);
  if (!willPayToShip(view, me) || !isYetToShip(table, lender) || !actsBefore(table, lender, me)) return;
  const lacking = Math.min(me.reserves.count, BEFORE_SHIPPING - purseOf(table, seat));
  const surely = { ...lender, spice: statusOf(table, to).spiceAtLeast };
  const amount = Math.min(lacking, mostToLend(view, surely, me));
  if (amount >= view.shared.allyFunds + LEAST_LOAN) yield { to, text: askingForLoan(amount) };
}
