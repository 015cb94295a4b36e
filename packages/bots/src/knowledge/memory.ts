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

/** Their tokens, cards and joint battles bend the terms from one moment to the next, as modules and house rules do. */
const BENDERS: readonly FactionId[] = ['richese', 'choam', 'ecaz'];

/**
 * The facts behind a faction's routes, fares, ranges and right to call traitors, apart from its ally and its own pieces.
 * At most times there are none.
 */
export function usualTerms({ table }: SeatView): Facts {
  const { config, suspended, shipmentTurn } = table;
  const bent = config.modules.length + suspended.length > 0 || Boolean(config.houseRules ?? shipmentTurn?.karama);
  return bent || BENDERS.some((faction) => isSeated(table, faction)) ? null : [];
}

/** The same, with every alliance. */
export const termsInForce = (view: SeatView): Facts =>
  usualTerms(view) && view.table.config.factions.map((seat) => view.table.factions[seat]?.ally);
