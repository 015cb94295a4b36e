import type { TableView } from './context.js';
import { socket, type Plug, type Socket } from './wiring.js';

/** Must be pure, and must not change the value it is given: return a new one. */
export type Adjuster<Value, Args, Context> = (value: Value, context: Context, args: Args) => Value;

/** A value that modules may adjust, such as a hand limit. Call it with the base value. */
export interface Query<Value, Args, Context, Rule extends string> {
  (context: Context, base: Value, args: Args): Value;
  readonly socket: Socket<Adjuster<Value, Args, Context>, Rule>;
}

/** The order is a second call because TypeScript cannot infer the rule ids where the other types are written out. */
interface UnorderedQuery<Value, Args, Context> {
  /** Every rule that adjusts the value, first to last. */
  inOrder<Rule extends string = never>(...order: Rule[]): Query<Value, Args, Context, Rule>;
}

export function query<Value, Args = null, Context extends TableView = TableView>(
  name: string,
): UnorderedQuery<Value, Args, Context> {
  return {
    inOrder<Rule extends string>(...order: Rule[]) {
      const adjusters = socket<Adjuster<Value, Args, Context>, Rule>(name, order);
      const ask = (context: Context, base: Value, args: Args): Value => {
        const plugs = context.wiring.plugs(adjusters);
        let value = base;
        for (let index = 0; index < plugs.length; index++)
          value = (plugs[index] as Plug<Adjuster<Value, Args, Context>>).value(value, context, args);
        return value;
      };
      return Object.assign(ask, { socket: adjusters });
    },
  };
}
