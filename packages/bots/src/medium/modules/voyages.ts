/** Shipments and moves that the search of Arrakis does not see: to, from and between Homeworlds, and back to reserves. */
import {
  countForces,
  fareOf,
  locationInfo,
  meansOf,
  reservesOf,
  WORLDS,
  type ForceGroup,
  type Location,
  type Route,
} from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { distinct } from '../../knowledge/lists.js';
import { forcesUnderToken } from '../../knowledge/no-field.js';
import { ranked } from '../../knowledge/numbers.js';
import { allocateTokens, shipmentRoutes } from '../../knowledge/orders.js';
import { sitesOf, type Site } from '../../knowledge/sites.js';
import { surveyOf } from '../../knowledge/survey.js';
import { isOffered } from '../../playbook.js';
import { Appraiser, type Appraisal } from '../appraisal.js';
import { bestCount, bestFirst, changeAt, isOpen, moveOptions, shipmentOptions, type Option } from '../movement.js';
import { isTense } from '../race.js';
import type { Mind, Playbook } from '../weights.js';
import { appraiseOffPlanet } from './world-appraisal.js';

/** The least gain that is worth the bother, and the lead over a shipment on Arrakis for which that is given up. */
const LEAST_GAIN = 1;
const LEAD = { usual: 2, tense: 15 };
/** Spice is this much dearer while the seat has a battle to pay for. */
const BEFORE_BATTLE = 2.5;

const OFF_PLANET = ['reserves', ...Object.keys(WORLDS)].map(locationInfo);

const eliteAmong = (groups: readonly ForceGroup[], count: number): number =>
  Math.max(0, count - countForces(groups.filter(({ kind }) => kind === 'regular')));

/** Elite forces are wanted on Arrakis, so they go last. */
function ordinaryFirst(groups: readonly ForceGroup[], count: number): Record<string, number> {
  const elite = eliteAmong(groups, count);
  return allocateTokens(groups, { regular: count - elite, elite });
}

const fighters = (groups: readonly ForceGroup[]): ForceGroup[] =>
  groups.filter(({ kind }) => kind === 'regular' || kind === 'elite');

/** They hold nothing there, and the turn's best move is not theirs. */
function isIdle(mind: Mind, { stronghold, spice, place }: Site): boolean {
  if (stronghold || spice > 0) return false;
  const [move] = bestFirst(moveOptions(mind), LEAST_GAIN);
  return move?.type !== 'move' || move.from !== place.territory;
}

class Charts {
  readonly #mind: Mind;
  readonly #appraiser: Appraiser;
  readonly #known = new Map<Location, Appraisal>();
  readonly #battles: readonly Site[];

  constructor(mind: Mind) {
    this.#mind = mind;
    this.#appraiser = new Appraiser(mind);
    this.#battles = sitesOf(mind.view).filter(({ own, foes }) => own?.count && foes.length > 0);
  }

  voyagesBy(route: Route, isWanted: (place: Location) => boolean): Option[] {
    const { view } = this.#mind;
    const offPlanet = OFF_PLANET.filter((place) => isWanted(place) && route.destinations.includes(place.id));
    const from = (source: Appraisal | null, targets: Appraisal[]): Option[] =>
      targets.flatMap((target) => (target === source ? [] : (this.#voyage(route, source, target) ?? [])));
    const abroad = (): Appraisal[] => offPlanet.map((place) => this.#offPlanet(place));
    if (!route.fromOneTerritory) return from(null, abroad());

    return distinct(route.forces.map(({ location }) => locationInfo(location))).flatMap((origin) => {
      if (!origin.onArrakis) {
        const goals = sitesOf(view).filter(
          (site) => route.destinations.includes(site.place.id) && isOpen(this.#mind, site),
        );
        return from(this.#offPlanet(origin), [...abroad(), ...goals.map((site) => this.#appraiser.appraise(site))]);
      }
      const site = offPlanet.length > 0 && sitesOf(view).find(({ place }) => place === origin);
      return site && isIdle(this.#mind, site) ? from(this.#appraiser.appraise(site), abroad()) : [];
    });
  }

  /** The Emperor's move from one of its worlds to the other. */
  crossing(from: Location, to: Location): Option {
    const [source, target] = [this.#offPlanet(from), this.#offPlanet(to)];
    const { spice } = this.#appraiser.survey.me;
    const groups = source.site.own?.groups ?? [];
    const { count, gain } = bestCount(countForces(groups), (sent) => {
      const elite = eliteAmong(groups, sent);
      return changeAt(source, -sent, -elite, spice) + changeAt(target, sent, elite, spice);
    });
    return { gain, action: () => ({ type: 'move-between-worlds', to: to.id, forces: ordinaryFirst(groups, count) }) };
  }

  #offPlanet(place: Location): Appraisal {
    let appraisal = this.#known.get(place);
    if (!appraisal) this.#known.set(place, (appraisal = appraiseOffPlanet(this.#mind, this.#appraiser, place)));
    return appraisal;
  }

  /** `source` is null for the reserves. */
  #voyage(route: Route, source: Appraisal | null, target: Appraisal): Option | null {
    const { view } = this.#mind;
    const origin = source?.site.place;
    const { place, ally } = target.site;
    if (ally || (place.native && place.native === this.#appraiser.survey.me.ally)) return null;
    const groups = fighters(route.forces).filter(({ location }) => !origin || location === origin.id);
    const able = Math.min(route.most ?? Infinity, countForces(groups) - (source ? 0 : forcesUnderToken(view)));
    const { perForce, least } = fareOf(view, { route: route.id, to: place.id });
    const means = meansOf(view);
    const most = least > means ? 0 : Math.min(able, perForce === 0 ? able : Math.floor(means / perForce));
    if (most < 1) return null;
    const spicePrice =
      this.#appraiser.spice * (this.#battles.some((site) => site !== source?.site) ? BEFORE_BATTLE : 1);
    const { count, gain } = bestCount(most, (sent) => {
      const elite = eliteAmong(groups, sent);
      const fare = Math.max(least, Math.ceil(perForce * sent));
      const left = Math.min(this.#appraiser.survey.me.spice, means - fare);
      const leaving = source ? changeAt(source, -sent, -elite, left) : -this.#appraiser.reserveWorth(sent, elite);
      return changeAt(target, sent, elite, left) + leaving - fare * spicePrice;
    });
    const ship = { type: 'ship', route: route.id, ...(origin && { from: origin.territory }), to: place.id } as const;
    return { gain, action: () => ({ ...ship, forces: ordinaryFirst(groups, count) }) };
  }
}

/** The best size of every shipment that ends off the planet or starts on a foreign world. */
export function voyages(mind: Mind, isWanted: (place: Location) => boolean = () => true): Option[] {
  const { view, table, seat } = mind;
  if (seat !== 'guild' && table.config.modules.length === 0) return [];
  const routes = shipmentRoutes(view).filter(
    ({ tokens, forces, free }) => tokens.length === 0 && forces.length > 0 && !free,
  );
  const charts = new Charts(mind);
  return routes.flatMap((route) => charts.voyagesBy(route, isWanted));
}

/** The most natives that are worth attacking, when the survivors cannot come back. */
const WEAK_WORLD = 5;

function hopefulVoyages(mind: Mind): Option[] {
  const { stacks, me } = surveyOf(mind.view);
  const guarded = stacks.flatMap(({ place, player, count }) =>
    place.native === player.seat && player !== me && count > WEAK_WORLD ? place : [],
  );
  return voyages(mind, (place) => !guarded.includes(place));
}

const actionsOver = (options: readonly Option[], least: number): Wish[] =>
  ranked(
    options.filter(({ gain }) => gain > least),
    ({ gain }) => gain,
  ).map(({ action }) => action());

/** A voyage takes the turn's one shipment, so it must beat whatever could be done on Arrakis. */
function sail(mind: Mind, usual: Wish): Wish[] | null {
  if (usual.type === 'pass') return actionsOver(hopefulVoyages(mind), LEAST_GAIN);
  if (usual.type !== 'ship' || !mind.table.config.modules.includes('homeworlds')) return null;
  const lead = isTense(mind) ? LEAD.tense : LEAD.usual;
  const options = hopefulVoyages(mind).filter(({ gain }) => gain > lead);
  if (options.length === 0) return null;
  return actionsOver(options, lead + Math.max(0, ...shipmentOptions(mind).map(({ gain }) => gain)));
}

const [KAITAIN, SALUSA] = [locationInfo('world:kaitain'), locationInfo('world:salusa-secundus')];

/** A move that is not wanted on Arrakis meets an invader, guards an empty world or keeps Kaitain high. */
function regroup(mind: Mind, usual: Wish): Wish[] | null {
  const { view, table, seat } = mind;
  if (usual.type !== 'pass' || view.prompt?.args.card || !isOffered(mind, 'move-between-worlds')) return null;
  if (reservesOf(table, seat).length === 0) return null;
  const charts = new Charts(mind);
  return actionsOver([charts.crossing(KAITAIN, SALUSA), charts.crossing(SALUSA, KAITAIN)], LEAST_GAIN / 2);
}

export const spacefaring: Playbook = { amendments: { 'shipment/ship': sail, 'move/move': regroup } };
