/** The best shipment, and then the best move, each by itself. */
import { entryTo, meansOf, reachOf, routesOf, type Location } from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { hasFree } from '../knowledge/cards.js';
import {
  mostAffordable,
  moveAction,
  priceOf,
  refugeFor,
  shipAction,
  stagingFor,
  survivorsOf,
  transportsOf,
  type Transport,
} from '../knowledge/orders.js';
import { ownCount, ownElite, siteAt, sitesOf, type Site } from '../knowledge/sites.js';
import { Appraiser, type Appraisal } from './appraisal.js';
import type { Mind, Playbook } from './weights.js';

/** Smaller gains are not worth the bother; nor is a Hajr card spent on less than this. */
const LEAST_GAIN = 0.5;
const LEAST_GAIN_FOR_CARD = 6;
/** The saving for which a Karama card is spent on a shipment. */
const LEAST_KARAMA_SAVING = 5;

export interface Option {
  gain: number;
  action(): Wish;
}

/** The options worth more than `least`, best first, and then a pass. */
export function* bestFirst(options: Option[], least = LEAST_GAIN): Iterable<Wish> {
  for (const { action } of options.filter(({ gain }) => gain > least).sort((a, b) => b.gain - a.gain)) yield action();
  yield PASS;
}

/** What a site gains when these forces join it or, for negative counts, leave it. */
export const changeAt = ({ site, worth, now }: Appraisal, count: number, elite: number, spice: number): number =>
  worth(ownCount(site) + count, ownElite(site) + elite, spice) - now;

export function isOpen({ view }: Pick<Mind, 'view'>, site: Site): boolean {
  if (site.stormed || site.barred || site.peaceful) return false;
  return site.foes.length + Number(site.ally !== null) < 2 || !entryTo(view, site.place.territory).full;
}

/** The best count from `least` to `most`. Large counts are tried in twos, from the top. */
export function bestCount(most: number, gainOf: (count: number) => number, least = 1): { count: number; gain: number } {
  const found = { count: 0, gain: -Infinity };
  for (let count = most; count >= least; count -= count > 5 ? 2 : 1) {
    const gain = gainOf(count);
    if (gain <= found.gain) continue;
    found.count = count;
    found.gain = gain;
  }
  return found;
}

/** Pays half with a Karama card where that saves enough. */
function thriftyShipment({ view }: Mind, way: Transport, to: Location, count: number): Wish {
  const action = shipAction(way, to, count);
  if (!hasFree(view.secrets, 'karama')) return action;
  const saving = priceOf(view, way, to, count) - priceOf(view, { ...way, fares: [], karama: true }, to, count);
  return saving >= LEAST_KARAMA_SAVING ? { ...action, karama: 'karama' } : action;
}

export function shipmentOptions(mind: Mind): Option[] {
  const { view } = mind;
  const means = meansOf(view);
  if (means === 0 && !routesOf(view).some(({ free }) => free)) return [];
  const appraiser = new Appraiser(mind);
  const { me } = appraiser.survey;
  const sites = sitesOf(view);
  const targets = sites
    .filter((site) => (site.stronghold || site.spice > 0) && isOpen(mind, site))
    .map((site) => appraiser.appraise(site));
  const options: Option[] = [];

  for (const way of transportsOf(view, sites)) {
    const source = way.from && appraiser.appraise(way.from);
    for (const target of targets) {
      const { place } = target.site;
      if (place.territory === way.from?.place.territory) continue;
      const landing = way.destinations.includes(place.id)
        ? place
        : way.route.free
          ? stagingFor(view, way, place)
          : null;
      if (!landing) continue;
      const { count, gain } = bestCount(
        mostAffordable(view, way, landing, means),
        (sent) => {
          const elite = Math.min(sent, way.elite);
          const fare = priceOf(view, way, landing, sent);
          const left = Math.min(me.spice, means - fare);
          const leaving = source ? changeAt(source, -sent, -elite, left) : -appraiser.reserveWorth(sent, elite);
          return changeAt(target, sent, elite, left) + leaving - fare * appraiser.spice;
        },
        way.least,
      );
      // A staged shipment uses up the move as well.
      options.push({
        gain: landing === place ? gain : gain * 0.8,
        action: () => thriftyShipment(mind, way, landing, count),
      });
    }
  }
  return options;
}

/** `lengthen` gives the range that a card or token would make of the usual one. */
export function moveOptions(mind: Mind, lengthen?: (range: number) => number): Option[] {
  const { view, table, seat } = mind;
  if (!table.forces.some(({ faction, location }) => faction === seat && location !== 'reserves')) return [];
  const appraiser = new Appraiser(mind);
  const { survey } = appraiser;
  const { spice } = survey.me;
  const sites = sitesOf(view);
  const options: Option[] = [];

  for (const from of sites) {
    const { own, place, stormed, stronghold, foes, hazard, doomed } = from;
    if (!own || stormed) continue;
    const reach = reachOf(view, own.groups);
    if (lengthen) reach.range = lengthen(reach.range);
    const targets = sites
      .filter((site) => site !== from && reach.bordersTo(site.place) <= reach.range && isOpen(mind, site))
      .map((site) => appraiser.appraise(site));
    const refuge = !stronghold || doomed || hazard > 0 || foes.length > 0 ? refugeFor(view, place, reach) : null;
    if (refuge && !targets.some(({ site }) => site.place === refuge))
      targets.push(appraiser.appraise(siteAt(view, survey, refuge)));
    if (targets.length === 0) continue;
    const source = appraiser.appraise(from);
    for (const target of targets) {
      const crossing = reach.crossesStorm(target.site.place);
      const { count, gain } = bestCount(ownCount(source.site), (sent) => {
        const column = { count: sent, elite: Math.min(sent, own.elite) };
        const arriving = crossing ? survivorsOf(column) : column;
        return changeAt(source, -sent, -column.elite, spice) + changeAt(target, arriving.count, arriving.elite, spice);
      });
      options.push({ gain, action: () => moveAction(place, own.groups, target.site.place, count) });
    }
  }
  return options;
}

export const movement: Playbook = {
  answers: {
    'shipment/ship': (mind) => bestFirst(shipmentOptions(mind)),
    'move/move': (mind) => bestFirst(moveOptions(mind), mind.view.prompt?.args.card ? LEAST_GAIN_FOR_CARD : 0.2),
  },
};
