import type { Action } from '@arrakis/engine';
import { areEnemies, countForces, declaredNow, locationInfo, occupies, sideOf } from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import { always } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

/** Stops a large assault on one of its own side's strongholds, or a shipment that could win the game. */
function intercept({ view, table, seat }: Mind): Action {
  const shipment = declaredNow(table, 'shipment');
  if (!shipment || !areEnemies(table, seat, shipment.seat)) return PASS;
  const { territory, terrain } = locationInfo(shipment.to);
  if (terrain !== 'stronghold') return PASS;
  const shipper = playerIn(surveyOf(view).players, shipment.seat);
  const assault =
    countForces(shipment.forces) >= 5 && sideOf(table, seat).some((each) => occupies(table, each, territory));
  return assault || shipper.claims + 1 >= shipper.needs ? { type: 'stop-shipment' } : PASS;
}

export const guild: Playbook = {
  // Going last, it sees every other move and is paid every fare before it spends.
  answers: { 'navigators/when': always('pass'), 'navigators/intercept': intercept },
};
