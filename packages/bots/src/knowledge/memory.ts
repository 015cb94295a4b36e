/** What a seat has worked out, kept from one decision to the next until the facts behind it change. */
import type { FactionId, SeatView } from '@arrakis/engine';
import { isSeated } from './table.js';

/** Without a memory, everything is worked out again at each decision, to the same result. */
export interface Thinker {
  readonly view: SeatView;
  readonly tools?: { readonly memory?: Map<unknown, unknown> };
}

/** All that a result depends on, compared item by item. Null if it depends on too much to be kept. */
export type Facts = readonly unknown[] | null;

interface Recollection<T> {
  facts: readonly unknown[];
  value: T;
}

const areSame = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((fact, index) => fact === other[index]);

/** A function that gives what `find` does, and calls it only when the facts are new. The result must not hold the view. */
export function remembered<T>(
  name: string,
  factsOf: (view: SeatView) => Facts,
  find: (view: SeatView) => T,
): (thinker: Thinker) => T {
  function recall({ view, tools }: Thinker): T {
    const memory = tools?.memory;
    const facts = memory && factsOf(view);
    if (!memory || !facts) return find(view);
    const known = memory.get(recall) as Recollection<T> | undefined;
    if (known && areSame(known.facts, facts)) return known.value;
    const value = find(view);
    memory.set(recall, { facts, value });
    return value;
  }
  return (thinker) => thinker.view.memo(name, () => recall(thinker));
}

/** Their tokens, cards and joint battles bend the terms from one moment to the next, as modules do. */
const BENDERS: readonly FactionId[] = ['richese', 'choam', 'ecaz'];

/** The facts behind every faction's routes, fares, ranges and right to call traitors: at most times, just the alliances. */
export function termsInForce({ table }: SeatView): Facts {
  const { config, suspended, shipmentTurn, factions } = table;
  const bent = config.modules.length + suspended.length > 0 || Boolean(shipmentTurn?.karama);
  if (bent || BENDERS.some((faction) => isSeated(table, faction))) return null;
  return config.factions.map((seat) => factions[seat]?.ally);
}
