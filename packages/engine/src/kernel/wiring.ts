/** Modules plug things into sockets; a game's wiring is the plugs of its modules. */
import { interned } from '../data/ids.js';

export interface Socket<T, Rule extends string = string> {
  readonly index: number;
  readonly name: string;
  /** Rule ids in the order their plugs apply. Empty for a mere collection, such as the steps. */
  readonly order: readonly Rule[];
  /** Only carries the type of what is plugged in. */
  readonly accepts?: T;
}

export interface Plug<T> {
  readonly socket: Socket<T>;
  readonly module: string;
  readonly rule: string;
  /** `module:rule`. Saves name it when a moment is interrupted. */
  readonly key: string;
  readonly value: T;
}

let socketCount = 0;

export function socket<T, Rule extends string = string>(name: string, order: readonly Rule[] = []): Socket<T, Rule> {
  return { index: socketCount++, name, order };
}

export function plug<T>(into: Socket<T>, module: string, rule: string, value: T): Plug<T> {
  if (into.order.length > 0 && !into.order.includes(rule)) {
    throw new Error(`${module} uses the hook "${into.name}" for ${rule}, which has no place in that hook's order`);
  }
  return { socket: into, module, rule, key: interned(`${module}:${rule}`), value };
}

const NOTHING: readonly never[] = [];

/** Plugs apply in their socket's order, and otherwise by name, so that the order of imports never matters. */
function inOrder(one: Plug<unknown>, other: Plug<unknown>): number {
  const { order } = one.socket;
  return (
    order.indexOf(one.rule) - order.indexOf(other.rule) || Number(one.key > other.key) - Number(one.key < other.key)
  );
}

/** Every plug of a ruleset by socket, sorted once for all the games that use some of them. */
export class Switchboard {
  private readonly bySocket: Plug<unknown>[][] = Array.from({ length: socketCount }, () => []);

  constructor(plugs: readonly Plug<unknown>[]) {
    for (const each of plugs) this.bySocket[each.socket.index]?.push(each);
    for (const list of this.bySocket) list.sort(inOrder);
  }

  plugs<T>(from: Socket<T>): readonly Plug<T>[] {
    return (this.bySocket[from.index] ?? NOTHING) as readonly Plug<T>[];
  }
}

/** The plugs of the modules in play. A socket is wired when it is first used, since a game uses only some. */
export class Wiring {
  private readonly wired: (readonly Plug<unknown>[] | undefined)[] = Array<undefined>(socketCount).fill(undefined);
  private readonly derived: unknown[] = Array<undefined>(socketCount).fill(undefined);

  constructor(
    private readonly board: Switchboard,
    private readonly inPlay: ReadonlySet<string>,
  ) {}

  plugs<T>(from: Socket<T>): readonly Plug<T>[] {
    return (this.wired[from.index] ?? this.wire(from)) as readonly Plug<T>[];
  }

  /** What has been worked out from a socket's plugs, which need be done only once for each wiring. */
  known<Derived>(from: Socket<unknown>): Derived | undefined {
    return this.derived[from.index] as Derived | undefined;
  }

  keep<Derived>(from: Socket<unknown>, derived: Derived): Derived {
    return (this.derived[from.index] = derived);
  }

  private wire<T>(from: Socket<T>): readonly Plug<T>[] {
    return (this.wired[from.index] = this.board.plugs(from).filter(({ module }) => this.inPlay.has(module)));
  }
}
