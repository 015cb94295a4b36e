/** What each other faction could throw at a site, by shipment and by move together. */
import { FACTIONS, statusOf, waitingIn, type Location, type SeatView, type Table } from '@arrakis/engine';
import { sum } from '../knowledge/lists.js';
import type { Thinker } from '../knowledge/memory.js';
import { mightOf, ratesOf, usesSpice, type Rates } from '../knowledge/might.js';
import { playerIn, prowessOf, surveyOf, type Player, type Stack } from '../knowledge/survey.js';
import { tokenCount } from '../knowledge/table.js';
import { promisedShipment, staysOut } from './deals/pledges.js';
import { bordersTo, logisticsOf, type Logistics } from './logistics.js';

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

/** The most forces that a faction starts with on the board, and the most cards. */
const AT_THE_START = { forces: 10, cards: 2 };

/** A faction that has let turn after turn go by without buying a card or landing a force is unlikely to start now. */
function isDormant(view: SeatView, player: Player): boolean {
  const { table } = view;
  const { seat, cards } = player;
  const usualCards = seat === 'harkonnen' ? AT_THE_START.cards : 1;
  if (table.turn < 2 || cards > usualCards) return false;
  const { cardsLost, tanks } = statusOf(table, seat);
  if (cards + cardsLost > usualCards) return false;
  const { start } = FACTIONS[seat];
  const placed = start ? start.regular + (start.elite ?? 0) : seat === 'fremen' ? AT_THE_START.forces : 1;
  const fighters = sum(surveyOf(view).stacks, (stack) =>
    stack.player === player && stack.place.onArrakis && stack.place.terrain !== 'polar' ? stack.count : 0,
  );
  return fighters + tokenCount(tanks) <= placed;
}

/** One faction other than the seat, sized up once for every site. */
export class Threat {
  readonly yetToAct: boolean;
  readonly prowess: number;
  readonly #view: SeatView;
  readonly #logistics: Logistics;
  readonly #rates: Rates;
  readonly #stacks: Stack[] = [];
  readonly #spice: number;

  constructor(
    thinker: Thinker,
    readonly player: Player,
  ) {
    const { view } = thinker;
    const { stacks, players } = surveyOf(view);
    this.yetToAct = isYetToAct(view.table, player);
    this.prowess = prowessOf(player);
    this.#view = view;
    this.#logistics = logisticsOf(thinker, player);
    this.#rates = ratesOf(view, player.seat, player.enemy ? view.seat : undefined);
    for (const stack of stacks) if (stack.player === player && stack.place.onArrakis) this.#stacks.push(stack);
    this.#spice = player.spice + (player.ally ? Math.max(0, playerIn(players, player.ally).spice - 8) : 0);
  }

  /** The most that it could dial at `to`, with what is already there. `later` looks ahead to the next turn. */
  strikeAt(to: Location, later: boolean): number {
    const view = this.#view;
    const logistics = this.#logistics;
    let there = 0;
    let elite = 0;
    let marching = 0;
    let airlift = 0;
    for (const stack of this.#stacks) {
      const count = stack.count + stack.advisors;
      const spared = stack.place.terrain === 'stronghold' ? count * SORTIE : count;
      if (stack.place.territory === to.territory) {
        there += later ? count : stack.count;
        elite += stack.elite;
      } else if (bordersTo(view.table, stack.place, to) <= logistics.rangeOf(view, stack))
        marching = Math.max(marching, spared);
      else if (logistics.airlifts) airlift = Math.max(airlift, spared);
    }
    const spice = this.#spice + (later ? NEXT_TURN.spice : 0);
    if (!later && staysOut(view, this.player.seat, to.territory)) return this.#mightWith(there, elite, 0, spice);
    const bound = later ? undefined : promisedShipment(view, this.player.seat)?.territory;
    const fare = bound && bound !== to.territory ? Infinity : logistics.fareTo(view, to);
    const waiting = Math.max(airlift, this.player.reserves.count + (later ? NEXT_TURN.forces : 0));
    const most = fare === 0 ? waiting : Math.min(waiting, spice / fare);
    const near = there + marching;
    const all = this.#mightWith(near, elite, most, most === 0 ? spice : spice - most * fare);
    if (fare === Infinity) return all;
    const half = usesSpice(this.#rates) ? this.#mightWith(near, elite, most / 2, spice - (most / 2) * fare) : 0;
    // A No-Field token is charged as one force.
    const concealed = fare <= spice ? Math.min(waiting, logistics.concealed) : 0;
    return Math.max(all, half, concealed > 0 ? this.#mightWith(near, elite, concealed, spice - fare) : 0);
  }

  #mightWith(near: number, elite: number, shipped: number, spice: number): number {
    return mightOf(this.#rates, near + shipped, elite + Math.min(shipped, this.player.reserves.elite), spice);
  }
}

/** The enemies that might attack, in this turn's order. */
export function threatsTo(thinker: Thinker): readonly Threat[] {
  const { view } = thinker;
  return view.memo('threats', () =>
    surveyOf(view)
      .players.filter((player) => player.enemy && !isDormant(view, player))
      .map((player) => new Threat(thinker, player)),
  );
}

/** Those of them that are yet to act in this turn. */
export const raidersOf = (thinker: Thinker): readonly Threat[] =>
  thinker.view.memo('raiders', () => threatsTo(thinker).filter(({ yetToAct }) => yetToAct));
