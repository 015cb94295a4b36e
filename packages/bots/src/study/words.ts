/** Actions in the game's words. */
import {
  actionLabel,
  describeForces,
  groupsOf,
  nameOf,
  type Action,
  type ActionOf,
  type FactionId,
  type SeatView,
} from '@arrakis/engine';
import type { Line } from './trial.js';

const LIST = new Intl.ListFormat('en-GB');

export const listOf = (parts: readonly string[]): string => LIST.format(parts);
export const factionNames = (seats: readonly FactionId[]): string => listOf(seats.map((id) => nameOf('faction', id)));
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Stilgar with Crysknife and Shield, dial 4 and 3 spice". */
export function describePlan({ leader, weapon, defense, dial, spice, kwisatzHaderach }: ActionOf<'plan'>): string {
  const arms = [weapon, defense].flatMap((card) => (card ? nameOf('card', card) : []));
  if (kwisatzHaderach) arms.push('the Kwisatz Haderach');
  const led = `${leader ? nameOf('leader', leader) : 'no leader'}${arms.length > 0 ? ` with ${listOf(arms)}` : ''}`;
  return `${led}, dial ${dial}${spice ? ` and ${spice} spice` : ''}`;
}

function describePass(view: SeatView): string {
  switch (view.prompt?.decision) {
    case 'shipment/ship':
      return 'ship nothing';
    case 'move/move':
      return 'stay put';
    case 'revival/turn':
      return 'revive no more';
    case 'nexus/go':
      return 'leave your alliances as they are';
    case 'nexus/answer':
      return 'decline the alliance';
    default:
      return 'pass';
  }
}

function describeAction(view: SeatView, loose: Action): string {
  const action = loose as ActionOf;
  const troops = (forces: Record<string, number>): string =>
    Object.keys(forces).length > 0 ? describeForces(groupsOf(view.seat, forces)) : 'a No-Field token';
  switch (action.type) {
    case 'pass':
      return describePass(view);
    case 'bid':
      return `bid ${action.amount}`;
    case 'ship': {
      const from = action.from ? ` from ${nameOf('territory', action.from)}` : '';
      const card = action.karama ? ` with ${nameOf('card', action.karama)}` : '';
      return `ship ${troops(action.forces)}${from} to ${nameOf('location', action.to)}${card}`;
    }
    case 'move':
      return `move ${troops(action.forces)} from ${nameOf('territory', action.from)} to ${nameOf('location', action.to)}`;
    case 'plan':
      return `play ${describePlan(action)}`;
    case 'revive-forces': {
      const revived = Object.values(action.forces).reduce((sum, count) => sum + count, 0);
      return `revive ${counted(revived, 'force')}`;
    }
    case 'revive-leader':
      return `revive ${nameOf('leader', action.leader)}`;
    case 'offer-alliance':
      return 'to' in action ? `offer ${nameOf('faction', action.to)} an alliance` : 'offer an alliance';
    default:
      return actionLabel(view, action.type).replace(/^./, (first) => first.toLowerCase());
  }
}

/** "Ship 5 forces to Arrakeen, then move 3 forces from Arrakeen to Carthag". */
export function describeLine(view: SeatView, line: Line): string {
  const said = line.filter(({ type }, at) => at === 0 || type !== 'pass');
  return capitalised(said.map((action) => describeAction(view, action)).join(', then '));
}
