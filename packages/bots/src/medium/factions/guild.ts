import type { Action } from '@arrakis/engine';
import { areEnemies, countForces, declaredNow, locationInfo, occupies, sideOf } from '@arrakis/engine/internal';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import { always } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

/** Stops a large assault on one of its own side's strongholds, or a shipment that could win the game. */
function intercept({ view, table, seat }: Mind): Action | null {
  const shipment = declaredNow(table, 'shipment');
  if (!shipment || !areEnemies(table, seat, shipment.seat)) return null;
  const { territory, terrain } = locationInfo(shipment.to);
  if (terrain !== 'stronghold') return null;
  const shipper = playerIn(surveyOf(view).players, shipment.seat);
  const assault =
    countForces(shipment.forces) >= 5 && sideOf(table, seat).some((each) => occupies(table, each, territory));
  return assault || shipper.claims + 1 >= shipper.needs ? { type: 'stop-shipment' } : null;
}

export const guild: Playbook = {
  // Going last, it sees every other move and is paid every fare before it spends.
  answers: { 'navigators/when': always('pass'), 'navigators/intercept': intercept },
};
