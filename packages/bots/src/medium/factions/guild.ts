import { areEnemies, countForces, declaredNow, locationInfo, occupants } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import { always } from '../../playbook.js';
import type { Mind, Playbook } from '../weights.js';

/** Stops a large assault on one of its own side's strongholds, or a shipment that could win the game. */
function intercept({ view, table, seat }: Mind): Wish {
  const shipment = declaredNow(table, 'shipment');
  if (!shipment || !areEnemies(table, seat, shipment.seat)) return PASS;
  const { territory, terrain } = locationInfo(shipment.to);
  if (terrain !== 'stronghold') return PASS;
  const shipper = playerIn(surveyOf(view).players, shipment.seat);
  const assault =
    countForces(shipment.forces) >= 5 && occupants(table, territory).some((each) => !areEnemies(table, seat, each));
  return assault || shipper.claims + 1 >= shipper.needs ? { type: 'stop-shipment' } : PASS;
}

export const guild: Playbook = {
  // Going last, it sees every other move and is paid every fare before it spends.
  answers: { 'navigators/when': always('pass'), 'navigators/intercept': intercept },
};
