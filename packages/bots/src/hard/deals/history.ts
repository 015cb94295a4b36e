/** What has passed between two factions. A bot keeps nothing between calls, so it reads this from its view. */
import { confided, type FactionId, type SeatView } from '@arrakis/engine';

interface Dealings {
  /** Those that were not accepted, or not yet. */
  offers: number;
  paid: number;
  /** Whether a deal was struck in the present phase. */
  struck: boolean;
}

/** The offers of `from` to `to` in this turn. The view must be that of one of them. */
export function dealingsOf(view: SeatView, from: FactionId, to: FactionId): Dealings {
  const record = confided(view, 'dealings', `${from} ${to}`);
  if (record?.turn !== view.table.turn) return { offers: 0, paid: 0, struck: false };
  return { offers: record.offers, paid: record.paid, struck: record.struck === view.table.phase };
}

/** The whole turns of silence that each offer in a row earns, if it is declined or left to lapse. */
const TURNS_OF_SILENCE = 2;

/** A bot cannot tell a person from a bot, so it is as sparing with everyone: one offer a turn, and fewer to the unwilling. */
export function mayApproach(view: SeatView, to: FactionId): boolean {
  const record = confided(view, 'dealings', `${view.seat} ${to}`);
  return !record || view.table.turn > record.turn + TURNS_OF_SILENCE * record.untaken;
}
