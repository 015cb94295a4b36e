import { areEnemies, countForces, declaredNow, locationInfo, occupants, waitingIn } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { ranked } from '../../knowledge/numbers.js';
import { sitesOf } from '../../knowledge/sites.js';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import { shipmentOptions } from '../movement.js';
import { shortfallOf } from '../race.js';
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

/** By how much a shipment must beat the Guild's next best for it to give up the last word. */
const WORTH_HASTE = 10;

/**
 * Going last, the Guild sees every other move and is paid every fare before it spends. It cuts in only for the last place
 * in a stronghold: to shut out a rival who could win by it, or before the last enemy can shut the Guild out.
 */
function when(mind: Mind): Wish {
  const { view, table, seat } = mind;
  const waiting = waitingIn(table, 'shipment').filter((other) => other !== seat);
  const [next] = waiting;
  if (!next || !areEnemies(table, seat, next)) return PASS;
  const shutsOut = shortfallOf(mind, next) === 1;
  if (!shutsOut && waiting.length > 1) return PASS;
  const lastPlaces = sitesOf(view).filter(
    ({ stronghold, own, ally, foes: [foe, second] }) =>
      stronghold && !own && !ally && foe && !second && areEnemies(table, next, foe.player.seat),
  );
  if (lastPlaces.length === 0) return PASS;

  const aims = ranked(shipmentOptions(mind), ({ gain }) => gain).map(({ gain, action }) => {
    const wish = action();
    return { gain, to: wish.type === 'ship' ? wish.to : null };
  });
  const [aim] = aims;
  if (!aim || !lastPlaces.some(({ place }) => place.id === aim.to)) return PASS;
  const otherwise = shutsOut ? 0 : Math.max(0, aims.find(({ to }) => to !== aim.to)?.gain ?? 0);
  return aim.gain - otherwise > WORTH_HASTE ? { type: 'go-now' } : PASS;
}

export const guild: Playbook = { answers: { 'navigators/when': when, 'navigators/intercept': intercept } };
