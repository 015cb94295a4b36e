/** How a battle stands once both plans are on the table. */
import { battleResult, type CardId, type FactionId, type Plan, type SeatView } from '@arrakis/engine';
import { strengthAgainst, type Arms } from './clash.js';
import { duelOf } from './duel.js';
import { must, sideLedBy } from './table.js';

export const planOf = ({ table }: SeatView, lead: FactionId): Plan =>
  must(sideLedBy(table, lead)?.plan, 'a revealed plan');

export interface Prognosis {
  wins: boolean;
  /** The seat's total less its opponent's; null unless totals decide. */
  margin: number | null;
  dies: boolean;
  slays: boolean;
}

/** The result as things stand, or as it would be with other cards in the seat's plan. */
export function prognosisOf(view: SeatView, instead?: Partial<Arms>): Prognosis {
  const { seat } = view;
  const { winner, sides } = battleResult(view, instead && { [seat]: { ...planOf(view, seat), ...instead } });
  const [own, foe] = sides[0].lead === seat ? sides : [sides[1], sides[0]];
  return {
    wins: winner === seat,
    margin: own.total === null || foe.total === null ? null : own.total - foe.total,
    dies: own.leaderKilled,
    slays: foe.leaderKilled,
  };
}

/** Whether the seat's leader, who is about to die, would live with this defense. */
export const wouldSave = (view: SeatView, defense: CardId): boolean =>
  prognosisOf(view).dies && !prognosisOf(view, { defense }).dies;

/** The opponent's leader's strength less the seat's own. */
export function leaderDeficit(view: SeatView): number {
  const [own, theirs] = [planOf(view, view.seat).leader, planOf(view, duelOf(view).foe).leader];
  return own === null ? 0 : strengthAgainst(theirs, own) - strengthAgainst(own, theirs);
}
