/** What a lesson can ask of a position. The engine plays the moves, and these only read what came of them. */
import {
  allyOf,
  countForces,
  forcesIn,
  isEvent,
  leadersOf,
  statusOf,
  type ActionOf,
  type CardId,
  type EventType,
  type FactionId,
  type TerritoryId,
} from '@arrakis/engine';
import type { Attempt } from '../exercise/exercise';
import { tokenCount } from '../table/facts';

/** `of` is the player's own faction unless it is given. */
interface Amount {
  of?: FactionId;
  atLeast?: number;
  atMost?: number;
}

export type Fact =
  | ({ forcesIn: TerritoryId } & Amount)
  | ({ count: 'spice' | 'cards' | 'forces-in-tanks' | 'elites-in-tanks' | 'dead-leaders' } & Amount)
  | { holds: CardId }
  | { lacks: CardId }
  | { ally: FactionId | null }
  | { sparedBy: 'storm' | 'worm' }
  | { wins: 'battle' | 'game' }
  | { happened: EventType }
  /** One of the player's actions had these fields. */
  | { chose: Partial<ActionOf> };

function amountOf(
  fact: Extract<Fact, { forcesIn: unknown } | { count: unknown }>,
  of: FactionId,
  { game }: Attempt,
): number {
  const view = game.view(of);
  const { table, secrets } = view;
  if ('forcesIn' in fact) return countForces(forcesIn(table, fact.forcesIn).filter(({ faction }) => faction === of));
  switch (fact.count) {
    case 'spice':
      return secrets.spice;
    case 'cards':
      return secrets.hand.length;
    case 'forces-in-tanks':
      return tokenCount(statusOf(table, of).tanks);
    case 'elites-in-tanks':
      return statusOf(table, of).tanks.elite;
    case 'dead-leaders':
      return leadersOf(view, of).filter(({ dead }) => dead).length;
  }
}

export function isSo(fact: Fact, seat: FactionId, attempt: Attempt): boolean {
  const { game, events, actions } = attempt;
  const { table, secrets } = game.view(seat);
  if ('holds' in fact) return secrets.hand.includes(fact.holds);
  if ('lacks' in fact) return !secrets.hand.includes(fact.lacks);
  if ('ally' in fact) return allyOf(table, seat) === fact.ally;
  if ('happened' in fact) return events.some(({ type }) => type === fact.happened);
  if ('chose' in fact)
    return actions.some((action) => Object.entries(fact.chose).every(([field, value]) => action[field] === value));
  if ('sparedBy' in fact)
    return !events.some(
      (event) => isEvent(event, 'forces-lost') && event.data.seat === seat && event.data.cause === fact.sparedBy,
    );
  if ('wins' in fact) {
    if (fact.wins === 'game') return game.result?.winners.includes(seat) ?? false;
    return events.some((event) => isEvent(event, 'battle-resolved') && event.data.winner === seat);
  }
  const { of = seat, atLeast = 0, atMost = Infinity } = fact;
  const amount = amountOf(fact, of, attempt);
  return amount >= atLeast && amount <= atMost;
}
