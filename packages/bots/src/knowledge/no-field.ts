/** What Richese knows of its own No-Field token. */
import { confided, countForces, reservesOf, type ForceGroup, type SeatView } from '@arrakis/engine';

export const LARGEST_TOKEN = 5;

/** The seat's own token, if it lies face down on the board. */
export const hiddenToken = ({ table, seat }: SeatView): ForceGroup | undefined =>
  seat === 'richese' ? table.forces.find(({ kind }) => kind === 'no-field') : undefined;

/** The forces that the token would bring if it were revealed now. Until then they stand in the reserves. */
export const forcesUnderToken = (view: SeatView): number =>
  hiddenToken(view)
    ? Math.min(confided(view, 'no-field-value') ?? 0, countForces(reservesOf(view.table, view.seat)))
    : 0;
