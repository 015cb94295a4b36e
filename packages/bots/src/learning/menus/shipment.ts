import { meansOf, type Location, type SeatView } from '@arrakis/engine';
import { hasFree } from '../../knowledge/cards.js';
import {
  mostAffordable,
  priceOf,
  shipAction,
  stagingFor,
  transportsOf,
  type Transport,
} from '../../knowledge/orders.js';
import { siteAt, sitesOf, type Site } from '../../knowledge/sites.js';
import { voyages } from '../../medium/modules/voyages.js';
import { changeAt, isOpen } from '../../medium/movement.js';
import type { Mind } from '../../medium/weights.js';
import { SENT, TO } from '../features/options.js';
import { Field, WORTH_A_LOG, type Manoeuvre } from './manoeuvres.js';
import { passing, type Menu } from './menu.js';

/** What a Karama card is worth when it is kept, in spice, and the share of a gain that is left if it takes the move too. */
const KARAMA_WORTH = 4;
const STAGED = 0.8;

function waysOf(view: SeatView): Transport[] {
  const ways = transportsOf(view, sitesOf(view));
  const [usual] = ways;
  const halves = usual && !usual.route.free && hasFree(view.secrets, 'karama');
  return halves ? [...ways, { ...usual, fares: [], karama: true }] : ways;
}

/** Forces that land elsewhere are described as if they had moved on to the site. */
function shipment({ view }: Mind, field: Field, way: Transport, to: Site, landing: Location): Manoeuvre {
  const { appraiser } = field;
  const { spice } = appraiser.survey.me;
  const means = meansOf(view);
  const [source, target] = [way.from && field.appraise(way.from), field.appraise(to)];
  const staged = landing !== to.place;
  const fare = (count: number): number => priceOf(view, way, landing, count);
  return {
    from: way.from,
    to,
    least: way.least,
    most: mostAffordable(view, way, landing, means),
    elite: way.elite,
    fare,
    gain(count) {
      const elite = Math.min(count, way.elite);
      const left = Math.min(spice, means - fare(count));
      const leaving = source ? changeAt(source, -count, -elite, left) : -appraiser.reserveWorth(count, elite);
      const gain = changeAt(target, count, elite, left) + leaving - fare(count) * appraiser.spice;
      return (staged ? STAGED * gain : gain) - (way.karama ? KARAMA_WORTH : 0);
    },
    describe(out) {
      out.flag(TO.staged, staged);
      out.flag(SENT.free, way.route.free);
      out.flag(SENT.karama, way.karama);
      out.flag(SENT['no-field'], way.token !== null);
    },
    fits: (action) =>
      action.to === landing.id &&
      action.route === way.route.id &&
      action.from === way.from?.place.territory &&
      Boolean(action.karama) === way.karama &&
      Boolean(action.guildCard) === way.guildCard &&
      (action.revealedToken ?? null) === way.revealedToken,
    action(count) {
      const action = shipAction(way, landing, count);
      // The ally's spice goes first, since only the seat's own can pay for a battle.
      const allyPays = Math.min(fare(count), means - spice);
      return allyPays > 0 ? { ...action, allyPays } : action;
    },
  };
}

function shipmentsBy(mind: Mind, field: Field, way: Transport): Manoeuvre[] {
  const { view } = mind;
  const byLanding = new Map<Location, Manoeuvre>();
  for (const site of sitesOf(view)) {
    const { place, stronghold, spice } = site;
    const isGoal = stronghold || spice > 0;
    if (!(isGoal || way.route.free) || !isOpen(mind, site) || place.territory === way.from?.place.territory) continue;
    const stages = isGoal && way.from === null && way.route.free;
    const landing = way.destinations.includes(place.id) ? place : stages ? stagingFor(view, way, place) : null;
    if (!landing || (landing !== place && !isOpen(mind, siteAt(view, field.appraiser.survey, landing)))) continue;
    const [found, known] = [shipment(mind, field, way, site, landing), byLanding.get(landing)];
    if (found.most < found.least) continue;
    if (!known || found.gain(found.most) > known.gain(known.most)) byLanding.set(landing, found);
  }
  return [...byLanding.values()];
}

/** Where to ship, and then how many. */
export function shipmentMenu(mind: Mind): Menu {
  const field = new Field(mind);
  const shipments = waysOf(mind.view).flatMap((way) => shipmentsBy(mind, field, way));
  return {
    describe: (out) => field.describe(out),
    options: [passing(0.5 / WORTH_A_LOG), ...shipments.map((each) => field.optionFor(each))],
    powers: () => voyages(mind).map(({ action }) => action()),
  };
}
