/** Modules plug things into sockets; a game's wiring is the plugs of its modules, sorted once. */

export interface Socket<T> {
  readonly index: number;
  readonly name: string;
  /** Rule ids in the order their plugs apply. Empty where the order cannot matter. */
  readonly order: readonly string[];
  /** Only carries the type of what is plugged in. */
  readonly accepts?: T;
}

export interface Plug<T> {
  readonly socket: Socket<T>;
  readonly rule: string;
  /** `module:rule`. Saves name it when a moment is interrupted. */
  readonly key: string;
  readonly value: T;
}

let socketCount = 0;

/** `order` is rule ids separated by spaces. */
export function socket<T>(name: string, order = ''): Socket<T> {
  return { index: socketCount++, name, order: order.split(/\s+/).filter(Boolean) };
}

export function plug<T>(into: Socket<T>, module: string, rule: string, value: T): Plug<T> {
  if (into.order.length > 0 && !into.order.includes(rule)) {
    throw new Error(`${module} uses the hook "${into.name}" for ${rule}, which has no place in that hook's order`);
  }
  return { socket: into, rule, key: `${module}:${rule}`, value };
}

const NO_PLUGS: readonly never[] = [];

export class Wiring {
  private readonly bySocket: (Plug<unknown>[] | undefined)[] = Array.from({ length: socketCount }, () => undefined);
  private readonly derived: unknown[] = Array.from({ length: socketCount }, () => undefined);

  constructor(plugs: readonly Plug<unknown>[]) {
    for (const each of plugs) (this.bySocket[each.socket.index] ??= []).push(each);
    const place = ({ socket: { order }, rule }: Plug<unknown>): number => order.indexOf(rule);
    for (const list of this.bySocket)
      list?.sort((a, b) => place(a) - place(b) || Number(a.key > b.key) - Number(a.key < b.key));
  }

  plugs<T>(from: Socket<T>): readonly Plug<T>[] {
    return (this.bySocket[from.index] ?? NO_PLUGS) as readonly Plug<T>[];
  }

  /** Something worked out from a socket's plugs, once for each wiring. */
  derive<T, Derived>(from: Socket<T>, build: (values: T[]) => Derived): Derived {
    return (this.derived[from.index] ??= build(this.plugs(from).map(({ value }) => value))) as Derived;
  }
}
