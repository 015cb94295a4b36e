/** What each enemy could throw at a site, by shipment and by move together. */
import type { FactionId, SeatView } from '@arrakis/engine';
import {
  FACTIONS,
  statusOf,
  sum,
  tokenCount,
  isAdvanced,
  locationInfo,
  waitingIn,
  type Location,
  type Table,
} from '@arrakis/engine/internal';
import { bordersBetween } from '../knowledge/orders.js';
import { mightOf, playerIn, surveyOf, type Player } from '../knowledge/survey.js';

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
/** How far from the Great Flat the Fremen can arrive and then move. */
const FREMEN_REACH = 4;
const GREAT_FLAT = locationInfo('the-great-flat:15');

const groundOf = (table: Table, place: Location): Location =>
  place.annex ? locationInfo(table.annexes[place.id] ?? place.id) : place;

export function bordersTo(table: Table, from: Location, to: Location): number {
  return bordersBetween(groundOf(table, from), groundOf(table, to)) + Number(from.annex) + Number(to.annex);
}

export function fareTo(table: Table, { seat, ally, hasCity }: Player, to: Location): number {
  if (seat === 'fremen' && bordersTo(table, GREAT_FLAT, to) <= FREMEN_REACH + Number(hasCity)) return 0;
  const guildRate = seat === 'guild' || ally === 'guild';
  if (seat === 'fremen' && !guildRate) return Infinity;
  const direct = to.terrain === 'stronghold' && (seat === 'ixians' || to.id !== 'hidden-mobile-stronghold');
  return (direct ? 1 : 2) * (guildRate ? 0.5 : 1);
}

export const marchOf = (seat: FactionId, hasCity: boolean): number =>
  hasCity ? 3 : seat === 'fremen' || seat === 'ixians' ? 2 : 1;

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
  const { seat, ally, hasCity, reserves } = player;
  const flies = seat === 'guild' || ally === 'guild';
  const range = marchOf(seat, hasCity);
  let [there, marching, airlift, elite] = [0, 0, 0, 0];
  for (const stack of stacks) {
    if (stack.player !== player || !stack.place.onArrakis) continue;
    const count = stack.count + stack.advisors;
    const spared = stack.place.terrain === 'stronghold' ? count * SORTIE : count;
    if (stack.place.territory === to.territory) {
      there += later ? count : stack.count;
      elite += stack.elite;
    } else if (bordersTo(table, stack.place, to) <= range) marching = Math.max(marching, spared);
    else if (flies) airlift = Math.max(airlift, spared);
  }
  const allySpice = ally ? Math.max(0, playerIn(players, ally).spice - 8) : 0;
  const spice = player.spice + allySpice + (later ? NEXT_TURN.spice : 0);
  const fare = fareTo(table, player, to);
  const waiting = Math.max(airlift, reserves.count + (later ? NEXT_TURN.forces : 0));
  const most = fare === 0 ? waiting : Math.min(waiting, spice / fare);
  const mightWith = (shipped: number): number =>
    mightOf(
      table,
      seat,
      there + marching + shipped,
      elite + Math.min(shipped, reserves.elite),
      shipped === 0 ? spice : spice - shipped * fare,
    );
  return isAdvanced(table) ? Math.max(mightWith(most), mightWith(most / 2)) : mightWith(most);
}
