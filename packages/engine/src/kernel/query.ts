import type { TableView } from './context.js';
import { socket, type Socket } from './wiring.js';

/** Must be pure, and must not change the value it is given: return a new one. */
export type Adjuster<Value, Args, Context> = (value: Value, context: Context, args: Args) => Value;

/** A value that modules may adjust, such as a hand limit. Call it with the base value. */
export interface Query<Value, Args, Context> {
  (context: Context, base: Value, args: Args): Value;
  readonly socket: Socket<Adjuster<Value, Args, Context>>;
}

/** `order` lists the adjusting rules as docs/rules/40-timing.md does; leave it out where the order cannot matter. */
export function query<Value, Args = null, Context extends TableView = TableView>(
  name: string,
  order?: string,
): Query<Value, Args, Context> {
  const adjusters = socket<Adjuster<Value, Args, Context>>(name, order);
  const ask = (context: Context, base: Value, args: Args): Value => {
    let value = base;
    for (const { value: adjust } of context.wiring.plugs(adjusters)) value = adjust(value, context, args);
    return value;
  };
  return Object.assign(ask, { socket: adjusters });
}
