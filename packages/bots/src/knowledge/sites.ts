/** The few locations worth thinking about: strongholds, spice, and wherever the seat already stands. */
import type { SeatView } from '@arrakis/engine';
import {
  allyIsInTheWay,
  inStorm,
  locationInfo,
  locationsOf,
  must,
  spiceAt,
  statusOf,
  waitingIn,
  type Location,
} from '@arrakis/engine/internal';
import { hazardAt } from './hazards.js';
import { stackMight, surveyOf, type Stack, type Survey } from './survey.js';

export interface Site {
  place: Location;
  stronghold: boolean;
  spice: number;
  hazard: number;
  stormed: boolean;
  own: Stack | null;
  /** The ally's fighters anywhere in the territory. */
  ally: Stack | null;
  /** Enemy fighters anywhere in the territory, the strongest first. The Polar Sink has none. */
  foes: Stack[];
  /** What the foes could dial against a newcomer, allowing for their first fighting each other. */
  foeMight: number;
  /** The seat has advisors in the territory, so all its forces there keep the peace. */
  peaceful: boolean;
  /** The ally is there, so no force may be left there; and those already there die unless they leave this turn. */
  barred: boolean;
  doomed: boolean;
}

function mustPart({ table, seat }: SeatView, place: Location): boolean {
  const { ally, alliedOn } = statusOf(table, seat);
  if (table.shipmentTurn?.shippedInto.includes(place.territory)) return true;
  return ally !== null && alliedOn < table.turn && !waitingIn(table, 'shipment').includes(ally);
}

export function siteAt(view: SeatView, { me, stacks }: Pick<Survey, 'me' | 'stacks'>, place: Location): Site {
  const { table, seat } = view;
  const site: Site = {
    place,
    stronghold: place.terrain === 'stronghold',
    spice: spiceAt(table, place.id),
    hazard: hazardAt(view, place),
    stormed: inStorm(table, place.id),
    own: null,
    ally: null,
    foes: [],
    foeMight: 0,
    peaceful: false,
    barred: false,
    doomed: false,
  };
  let strongest = 0;
  let total = 0;
  for (const stack of stacks) {
    if (stack.place.territory !== place.territory) continue;
    if (stack.player === me) {
      if (stack.place === place) site.own = stack;
      site.peaceful ||= stack.advisors > 0;
    } else if (!stack.player.enemy) {
      if (stack.count > 0) site.ally = stack;
      site.barred = allyIsInTheWay(view, seat, place.territory);
      site.doomed = site.barred && mustPart(view, place);
    } else if (stack.count > 0 && place.terrain !== 'polar') {
      const might = stackMight(table, stack);
      total += might;
      if (might > strongest && site.foes.length > 0) site.foes.unshift(stack);
      else site.foes.push(stack);
      strongest = Math.max(strongest, might);
    }
  }
  site.foeMight = (strongest + total) / 2;
  return site;
}

function findSites(view: SeatView): Site[] {
  const survey = surveyOf(view);
  const places = survey.strongholds.map((territory) => locationInfo(must(locationsOf(territory)[0], 'a location')));
  for (const location in view.table.spice) places.push(locationInfo(location));
  for (const { player, place } of survey.stacks)
    if (player === survey.me && place.onArrakis && !places.includes(place)) places.push(place);
  return places.map((place) => siteAt(view, survey, place));
}

/** The strongholds come first. */
export const sitesOf = (view: SeatView): readonly Site[] => view.memo('sites', () => findSites(view));

/** All the seat's forces there, advisors too. */
export const ownCount = ({ own }: Site): number => (own ? own.count + own.advisors : 0);
export const ownElite = ({ own }: Site): number => own?.elite ?? 0;
