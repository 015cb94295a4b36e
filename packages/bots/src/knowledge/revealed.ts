/** How a battle stands once both plans are on the table. */
import type { SeatView } from '@arrakis/engine';
import {
  armsOf,
  getsThrough,
  isKilled,
  opposing,
  ownSide,
  planOf,
  strengthOf,
  battleTotalOf,
  type Side,
} from '@arrakis/engine/internal';

export const foeOf = ({ table, seat }: SeatView): Side => opposing(table, ownSide(table, seat));

/** The seat's total less its opponent's. Either leader's death can be supposed; otherwise the cards decide. */
export function marginOf(view: SeatView, killed: { own?: boolean; foe?: boolean } = {}): number {
  const total = (side: Side, dies: boolean | undefined): number =>
    battleTotalOf(view, { ...side, leaderKilled: dies ?? isKilled(view, side) });
  return total(ownSide(view.table, view.seat), killed.own) - total(foeOf(view), killed.foe);
}

export const isAhead = (view: SeatView, margin = marginOf(view)): boolean =>
  margin > 0 || (margin === 0 && view.table.battle?.sides[0].lead === view.seat);

/** Whether a defense that stops these attacks would save the seat's leader. */
export function wouldSave(view: SeatView, stops: Parameters<typeof getsThrough>[1]): boolean {
  const { attacks } = armsOf(view, foeOf(view));
  return attacks.length > 0 && !getsThrough(attacks, stops);
}

/** The opponent's leader's strength less the seat's own. */
export function leaderDeficit(view: SeatView): number {
  const own = ownSide(view.table, view.seat);
  return planOf(own).leader === null ? 0 : strengthOf(view, foeOf(view)) - strengthOf(view, own);
}
