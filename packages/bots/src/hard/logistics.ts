/** How each faction gets its forces to a place. The engine is asked once, for as long as the terms stay the same. */
import {
  BOARD,
  bordersBetween,
  fareOf,
  isKarama,
  knownHand,
  locationInfo,
  mayLand,
  reachOf,
  routesOf,
  suppose,
  type Location,
  type SeatView,
  type Table,
} from '@arrakis/engine';
import { hasFree } from '../knowledge/cards.js';
import { remembered, termsInForce, usualTerms, type Thinker } from '../knowledge/memory.js';
import { classOf, transportsOf, type Transport } from '../knowledge/orders.js';
import { sitesOf } from '../knowledge/sites.js';
import type { Player, Stack } from '../knowledge/survey.js';
import { locationsOf, POLAR_SINK } from '../knowledge/table.js';

const groundOf = (table: Table, place: Location): Location =>
  place.annex ? locationInfo(table.annexes[place.id] ?? place.id) : place;

/** By location index. The searches read these far too often to ask the engine. */
const BORDERS = BOARD.locations.map((from) => BOARD.locations.map((to) => bordersBetween(from, to)));

export function bordersTo(table: Table, from: Location, to: Location): number {
  const printed = BORDERS[from.index]?.[to.index];
  if (printed !== undefined) return printed;
  return bordersBetween(groundOf(table, from), groundOf(table, to)) + Number(from.annex) + Number(to.annex);
}

const [CITY = POLAR_SINK] = BOARD.cities.flatMap(locationsOf);
const ownRanges = remembered('own-ranges', termsInForce, (): (number | undefined)[] => []);

/** How far the seat's forces of one kind would move if it held a city, or if it held none. */
export function rangeWith(thinker: Thinker, city: boolean, elite: boolean): number {
  const { view } = thinker;
  return (ownRanges(thinker)[2 * Number(city) + Number(elite)] ??= reachOf(
    suppose(view, { forces: [{ faction: view.seat, location: city ? CITY : POLAR_SINK, kind: 'regular', count: 1 }] }),
    [{ faction: view.seat, location: POLAR_SINK, kind: elite ? 'elite' : 'regular', count: 1 }],
  ).range);
}

/** Every way that the seat has to ship, and the usual one at half price if it holds a Karama card. */
export function waysToShip(view: SeatView): Transport[] {
  return view.memo('ways-to-ship', () => {
    const ways = transportsOf(view, sitesOf(view));
    const [usual] = ways;
    if (!usual || usual.route.free || !hasFree(view.secrets, 'karama')) return ways;
    return [...ways, { ...usual, fares: [], karama: true }];
  });
}

/** All about a faction that its logistics depend on. */
interface Shipper extends Pick<Player, 'seat' | 'ally' | 'hasCity'> {
  karama: boolean;
}

export class Logistics {
  /** Whether it can ship forces that are already on the board. */
  readonly airlifts: boolean;
  /** The most forces that a No-Field token could stand for; 0 without one. */
  readonly concealed: number;
  readonly #freeLandings: readonly Location[];
  readonly #paidRoute: string | undefined;
  readonly #fares: (number | undefined)[] = [];
  readonly #fareByClass: (number | undefined)[] = [];
  readonly #ranges: (number | undefined)[] = [];
  #rangeOnLanding: number | undefined;

  constructor(
    view: SeatView,
    readonly shipper: Shipper,
  ) {
    const routes = routesOf(view, shipper.seat).filter(({ destinations }) => destinations.includes(POLAR_SINK));
    const fromReserves = routes.filter(({ fromOneTerritory, most }) => !fromOneTerritory && most === null);
    this.#freeLandings = fromReserves.find(({ free }) => free)?.destinations.map(locationInfo) ?? [];
    this.#paidRoute = fromReserves.find(({ free, tokens }) => !free && tokens.length === 0)?.id;
    this.airlifts = routes.some(({ fromOneTerritory }) => fromOneTerritory);
    this.concealed = routes.reduce((most, { tokens }) => Math.max(most, ...tokens), 0);
  }

  rangeOf(view: SeatView, { advisors, elite, groups }: Stack): number {
    return (this.#ranges[2 * Number(advisors > 0) + Number(elite > 0)] ??= reachOf(view, groups).range);
  }

  /** For each force from reserves that gets there in one turn, by a move after landing if need be. */
  fareTo(view: SeatView, to: Location): number {
    // An annex may move, so its fare is not kept.
    return to.annex ? this.#findFare(view, to) : (this.#fares[to.index] ??= this.#findFare(view, to));
  }

  #findFare(view: SeatView, to: Location): number {
    if (this.#walksFree(view, to)) return 0;
    const { seat, karama } = this.shipper;
    const route = this.#paidRoute;
    if (route === undefined) return Infinity;
    const landing = to.annex && !mayLand(view, { seat, route, to: to.id }) ? groundOf(view.table, to) : to;
    return (this.#fareByClass[classOf(landing)] ??= fareOf(view, {
      seat,
      route,
      to: landing.id,
      karama,
    }).perForce);
  }

  #walksFree(view: SeatView, to: Location): boolean {
    if (this.#freeLandings.length === 0) return false;
    const range = (this.#rangeOnLanding ??= reachOf(view, [
      { faction: this.shipper.seat, location: POLAR_SINK, kind: 'regular', count: 1 },
    ]).range);
    return this.#freeLandings.some((landing) => bordersTo(view.table, to, landing) <= range);
  }
}

const knownLogistics = remembered('logistics', usualTerms, (): Logistics[] => []);

export function logisticsOf(thinker: Thinker, { seat, ally, hasCity }: Player): Logistics {
  const { view } = thinker;
  const karama = seat !== view.seat && knownHand(view, seat).some(isKarama);
  const known = knownLogistics(thinker);
  for (const each of known) {
    const { shipper } = each;
    if (shipper.seat === seat && shipper.ally === ally && shipper.hasCity === hasCity && shipper.karama === karama)
      return each;
  }
  const logistics = new Logistics(view, { seat, ally, hasCity, karama });
  known.push(logistics);
  return logistics;
}
