/** Short ways to write the everyday actions in a lesson. */
import type { ActionOf, LocationId, PlanLeader, TerritoryId } from '@arrakis/engine';
import { territoryOf } from '../table/facts';

export const PASS: ActionOf = { type: 'pass' };

export const bid = (amount: number): ActionOf => ({ type: 'bid', amount });

export const ship = (count: number, to: LocationId): ActionOf<'ship'> => ({
  type: 'ship',
  to,
  forces: { 'reserves/regular': count },
});

export function move(count: number, location: LocationId, to: LocationId): ActionOf {
  const from: TerritoryId = territoryOf(location);
  return { type: 'move', from, to, forces: { [`${location}/regular`]: count } };
}

type Cards = Pick<ActionOf<'plan'>, 'weapon' | 'defense'>;

export const plan = (leader: PlanLeader, dial: number, cards: Cards = {}): ActionOf => ({
  type: 'plan',
  leader,
  ...cards,
  dial,
});
