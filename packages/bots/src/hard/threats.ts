/** What each enemy could throw at a site, by shipment and by move together. */
import {
  BOARD,
  bordersBetween,
  FACTIONS,
  fareOf,
  isKarama,
  knownHand,
  locationInfo,
  mayLand,
  reachOf,
  routesOf,
  statusOf,
  suppose,
  waitingIn,
  type FactionId,
  type Location,
  type Route,
  type SeatView,
  type Table,
} from '@arrakis/engine';
import { sum } from '../knowledge/lists.js';
import { perFaction } from '../knowledge/memo.js';
import { mightOf, ratesOf, usesSpice } from '../knowledge/might.js';
import { classOf } from '../knowledge/orders.js';
import { playerIn, surveyOf, type Player, type Stack } from '../knowledge/survey.js';
import { locationsOf, POLAR_SINK, tokenCount } from '../knowledge/table.js';

const BEFORE_MOVEMENT = ['storm', 'blow', 'charity', 'bidding', 'revival'];

/** Whether this faction's shipment and move of this turn are still to come. */
export function isYetToAct(table: Table, { seat }: Player): boolean {
  if (table.phase !== 'movement') return BEFORE_MOVEMENT.includes(table.phase);
  return table.rounds.length === 0 || waitingIn(table, 'shipment').includes(seat);
}

/** What a faction revives and earns between one turn's battles and the next turn's shipment, roughly. */
export const NEXT_TURN = { forces: 2.5, spice: 2 };
/** The share of a garrison that its owner would march out. */
export const SORTIE = 0.6;
const groundOf = (table: Table, place: Location): Location =>
  place.annex ? locationInfo(table.annexes[place.id] ?? place.id) : place;

export function bordersTo(table: Table, from: Location, to: Location): number {
  return bordersBetween(groundOf(table, from), groundOf(table, to)) + Number(from.annex) + Number(to.annex);
}

const [CITY = POLAR_SINK] = BOARD.cities.flatMap(locationsOf);

/** How far the seat's forces of one kind would move if it held a city, or if it held none. */
export function rangeWith(view: SeatView, city: boolean, elite: boolean): number {
  return (view.memo('ranges', (): number[] => [])[2 * Number(city) + Number(elite)] ??= reachOf(
    suppose(view, { forces: [{ faction: view.seat, location: city ? CITY : POLAR_SINK, kind: 'regular', count: 1 }] }),
    [{ faction: view.seat, location: POLAR_SINK, kind: elite ? 'elite' : 'regular', count: 1 }],
  ).range);
}

/** A faction's ways of bringing forces to a place, asked of the engine once for each view. */
class Logistics {
  /** Whether it can ship forces that are already on the board. */
  readonly airlifts: boolean;
  /** The most forces that a No-Field token could stand for; 0 without one. */
  readonly concealed: number;
  readonly #view: SeatView;
  readonly #seat: FactionId;
  readonly #karama: boolean;
  readonly #free: Route | undefined;
  readonly #paid: Route | undefined;
  readonly #fares: (number | undefined)[] = [];
  readonly #fareByClass: (number | undefined)[] = [];
  readonly #ranges = new Map<Stack, number>();

  constructor(view: SeatView, seat: FactionId) {
    const routes = routesOf(view, seat).filter(({ destinations }) => destinations.includes(POLAR_SINK));
    const fromReserves = routes.filter(({ fromOneTerritory, most }) => !fromOneTerritory && most === null);
    this.#view = view;
    this.#seat = seat;
    this.#karama = seat !== view.seat && knownHand(view, seat).some(isKarama);
    this.#free = fromReserves.find(({ free }) => free);
    this.#paid = fromReserves.find(({ free, tokens }) => !free && tokens.length === 0);
    this.airlifts = routes.some(({ fromOneTerritory }) => fromOneTerritory);
    this.concealed = routes.reduce((most, { tokens }) => Math.max(most, ...tokens), 0);
  }

  rangeOf(stack: Stack): number {
    let range = this.#ranges.get(stack);
    if (range === undefined) this.#ranges.set(stack, (range = reachOf(this.#view, stack.groups).range));
    return range;
  }

  /** For each force from reserves that gets there in one turn, by a move after landing if need be. */
  fareTo(to: Location): number {
    return (this.#fares[to.index] ??= this.#walksFree(to) ? 0 : this.#paidFare(to));
  }

  #walksFree(to: Location): boolean {
    if (!this.#free) return false;
    const { range } = reachOf(this.#view, [{ faction: this.#seat, location: POLAR_SINK, kind: 'regular', count: 1 }]);
    return this.#free.destinations.some((id) => bordersTo(this.#view.table, to, locationInfo(id)) <= range);
  }

  #paidFare(to: Location): number {
    if (!this.#paid) return Infinity;
    const [view, seat, route] = [this.#view, this.#seat, this.#paid.id];
    const landing = to.annex && !mayLand(view, { seat, route, to: to.id }) ? groundOf(view.table, to) : to;
    return (this.#fareByClass[classOf(landing)] ??= fareOf(view, {
      seat,
      route,
      to: landing.id,
      karama: this.#karama,
    }).perForce);
  }
}

const logisticsOf = perFaction('logistics', (view, seat) => new Logistics(view, seat));

export const fareTo = (view: SeatView, player: Player, to: Location): number =>
  logisticsOf(view, player.seat).fareTo(to);

/** The most forces that a faction starts with on the board, and the most cards. */
const AT_THE_START = { forces: 10, cards: 2 };

/** A faction that has let turn after turn go by without buying a card or landing a force is unlikely to start now. */
export function isDormant(view: SeatView, player: Player): boolean {
  const { table } = view;
  const { seat } = player;
  const { handSize, cardsLost, tanks } = statusOf(table, seat);
  if (table.turn < 2 || handSize + cardsLost > (seat === 'harkonnen' ? AT_THE_START.cards : 1)) return false;
  const { start } = FACTIONS[seat];
  const placed = start ? start.regular + (start.elite ?? 0) : seat === 'fremen' ? AT_THE_START.forces : 1;
  const fighters = sum(surveyOf(view).stacks, (stack) =>
    stack.player === player && stack.place.onArrakis && stack.place.terrain !== 'polar' ? stack.count : 0,
  );
  return fighters + tokenCount(tanks) <= placed;
}

/** The most that `player` could dial at `to`, with what is already there. `later` looks ahead to the next turn. */
export function strikeAt(view: SeatView, player: Player, to: Location, later: boolean): number {
  const { table } = view;
  const { stacks, players } = surveyOf(view);
  const { seat, ally, reserves } = player;
  const logistics = logisticsOf(view, player.seat);
  const rates = ratesOf(view, seat, player.enemy ? view.seat : undefined);
  let [there, marching, airlift, elite] = [0, 0, 0, 0];
  for (const stack of stacks) {
    if (stack.player !== player || !stack.place.onArrakis) continue;
    const count = stack.count + stack.advisors;
    const spared = stack.place.terrain === 'stronghold' ? count * SORTIE : count;
    if (stack.place.territory === to.territory) {
      there += later ? count : stack.count;
      elite += stack.elite;
    } else if (bordersTo(table, stack.place, to) <= logistics.rangeOf(stack)) marching = Math.max(marching, spared);
    else if (logistics.airlifts) airlift = Math.max(airlift, spared);
  }
  const allySpice = ally ? Math.max(0, playerIn(players, ally).spice - 8) : 0;
  const spice = player.spice + allySpice + (later ? NEXT_TURN.spice : 0);
  const fare = logistics.fareTo(to);
  const waiting = Math.max(airlift, reserves.count + (later ? NEXT_TURN.forces : 0));
  const most = fare === 0 ? waiting : Math.min(waiting, spice / fare);
  const mightWith = (shipped: number, charged = shipped): number =>
    mightOf(
      rates,
      there + marching + shipped,
      elite + Math.min(shipped, reserves.elite),
      charged === 0 ? spice : spice - charged * fare,
    );
  // A No-Field token is charged as one force.
  const hidden = logistics.concealed > 0 && fare <= spice ? mightWith(Math.min(waiting, logistics.concealed), 1) : 0;
  return Math.max(mightWith(most), usesSpice(rates) ? mightWith(most / 2) : 0, hidden);
}
