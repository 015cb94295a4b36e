import type { Play } from './context.js';
import type { Handler } from './steps.js';
import { socket, type Socket } from './wiring.js';

/** Tells modules at once, in the middle of a step, that something happened. For anything that may ask, use a moment. */
export interface Signal<Args, Rule extends string> {
  (game: Play, args: Args): void;
  readonly socket: Socket<Handler<Args>, Rule>;
}

interface UnorderedSignal<Args> {
  /** Every rule that listens, first to last. */
  inOrder<Rule extends string = never>(...order: Rule[]): Signal<Args, Rule>;
}

export function signal<Args>(name: string): UnorderedSignal<Args> {
  return {
    inOrder<Rule extends string>(...order: Rule[]) {
      const listeners = socket<Handler<Args>, Rule>(name, order);
      const send = (game: Play, args: Args): void => {
        for (const { value: listen } of game.wiring.plugs(listeners)) listen(game, args);
      };
      return Object.assign(send, { socket: listeners });
    },
  };
}
