/** How the factions stand to each other, going by the board alone. */
import { inStorm, type Table } from '@arrakis/engine';
import { stackMight } from '../../knowledge/might.js';
import { chanceOf } from '../../knowledge/numbers.js';
import { prowessOf, surveyOf, type Player, type Stack } from '../../knowledge/survey.js';
import { isYetToAct, type Threat } from '../threats.js';
import type { Mind } from '../weights.js';

/** One stronghold short of a win, or less. */
export const isNearVictory = ({ claims, needs }: Player): boolean => claims + 1 >= needs;

/** Unlike `isYetToAct`, this includes the faction that is choosing its shipment just now. */
export function isYetToShip(table: Table, player: Player): boolean {
  const { seat, stage } = table.shipmentTurn ?? {};
  return seat === player.seat ? stage === 'window' || stage === 'shipment' : isYetToAct(table, player);
}

/** The game then waits for `one` while an offer of `other`'s stands, so a person has time to read it. */
export const actsBefore = ({ order }: Table, one: Player, other: Player): boolean =>
  order.indexOf(one.seat) < order.indexOf(other.seat);

/** A faction's forces in the strongholds that it has to itself, and that others could enter. */
export function garrisonsOf({ view, table }: Mind, holder: Player): Stack[] {
  const { stacks, strongholds } = surveyOf(view);
  const isAlone = (own: Stack): boolean =>
    stacks.every((other) => other === own || other.count === 0 || other.place.territory !== own.place.territory);
  return stacks.filter(
    (stack) =>
      stack.player === holder &&
      stack.count > 0 &&
      strongholds.includes(stack.place.territory) &&
      !inStorm(table, stack.place.id) &&
      isAlone(stack),
  );
}

/** The chance that a raider would beat this garrison in this turn, if it tried. */
export function raidChance({ view }: Mind, raider: Threat, garrison: Stack): number {
  const strike = isYetToShip(view.table, raider.player) ? raider.strikeAt(garrison.place, false) : 0;
  const defence = stackMight(view, garrison) + prowessOf(garrison.player);
  return Math.min(1, strike) * chanceOf((strike + raider.prowess - defence - 1) / 2);
}
