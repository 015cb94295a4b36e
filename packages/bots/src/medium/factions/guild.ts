import {
  areEnemies,
  countForces,
  declaredNow,
  locationInfo,
  occupants,
  waitingIn,
  type FactionId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { stackMight } from '../../knowledge/might.js';
import { ranked } from '../../knowledge/numbers.js';
import { sitesOf, type Site } from '../../knowledge/sites.js';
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
const WORTH_HASTE = 15;
/** The dial at which a garrison needs no help from the Guild. */
const SAFE_GARRISON = 6;

/** The strongholds that this faction could still enter, and with fair hope. */
function openingsFor({ view, table }: Mind, rival: FactionId): Site[] {
  return sitesOf(view).filter(({ stronghold, stormed, own, ally, foes }) => {
    const garrisons = [own, ally, ...foes].filter((stack) => stack !== null);
    const isSoft = garrisons.every(
      (stack) => areEnemies(table, rival, stack.player.seat) && stackMight(view, stack) < SAFE_GARRISON,
    );
    return stronghold && !stormed && garrisons.length < 2 && isSoft;
  });
}

/**
 * Going last, the Guild sees every other move and is paid every fare before it spends. It cuts in only for the last place
 * in a stronghold: where that is a rival's one way to win, or before the last faction to ship can shut the Guild out.
 */
function when(mind: Mind): Wish {
  const { table, seat } = mind;
  const waiting = waitingIn(table, 'shipment').filter((other) => other !== seat);
  const [next] = waiting;
  if (!next || !areEnemies(table, seat, next)) return PASS;
  const [shortfall, openings] = [shortfallOf(mind, next), openingsFor(mind, next)];
  const shutsOut = shortfall === 1 && openings.length === 1;
  if (!shutsOut && (waiting.length > 1 || shortfall <= 1)) return PASS;
  const lastPlaces = openings.filter(({ foes }) => foes.length === 1);
  if (lastPlaces.length === 0) return PASS;

  const aims = ranked(shipmentOptions(mind), ({ gain }) => gain).map(({ gain, action }) => {
    const wish = action();
    return { gain, to: wish.type === 'ship' ? wish.to : null };
  });
  const [aim] = aims;
  if (!aim || !lastPlaces.some(({ place }) => place.id === aim.to)) return PASS;
  const otherwise = Math.max(0, aims.find(({ to }) => to !== aim.to)?.gain ?? 0);
  return aim.gain > (shutsOut ? 0 : otherwise + WORTH_HASTE) ? { type: 'go-now' } : PASS;
}

export const guild: Playbook = { answers: { 'navigators/when': when, 'navigators/intercept': intercept } };
