/** Trying options out from what one seat knows: each in the same sampled worlds, against bots with the same luck. */
import { Game, isLegal, withDefaults, type Action, type FactionId, type SeatView } from '@arrakis/engine';
import { playOn, type Bot } from '@arrakis/table';
import { BUILT_IN } from '../roster.js';

/** An answer to a decision and, after a shipment or move, the seat's further moves in the same go. */
export type Line = readonly Action[];

export interface Playout {
  /** Where it stopped. */
  world: Game;
  /** The line as it was played, with whatever the bot added to it. */
  line: Line;
}

interface TrialOptions {
  /** Default: the turn's end. */
  until?: (world: Game) => boolean;
  /** Plays every seat. Default: `swift`. */
  bot?: Bot;
}

export const isManoeuvre = ({ seat, table, prompt }: SeatView): boolean =>
  table.shipmentTurn?.seat === seat && (prompt?.decision === 'shipment/ship' || prompt?.decision === 'move/move');

/** The same for two actions that mean the same, whichever defaults they spell out. */
export const keyOf = (view: SeatView, action: Action): string =>
  JSON.stringify(withDefaults(view, action), (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

export class Trial {
  /** A copy, so the original may move on. */
  readonly game: Game;
  readonly view: SeatView;
  readonly #until: (world: Game) => boolean;
  readonly #bot: Bot;

  constructor(
    game: Game,
    readonly seat: FactionId,
    readonly seed: string,
    { until, bot = BUILT_IN.bot('swift') }: TrialOptions = {},
  ) {
    this.game = new Game(game.state, { events: false }).clone();
    this.view = this.game.view(seat);
    // The option itself may end the turn, so it is this one that counts, and not the one that play goes on from.
    const { turn } = this.view.table;
    this.#until = until ?? (({ state }) => state.table.turn !== turn);
    this.#bot = bot;
  }

  /** World number `index`, which is the same every time. */
  world(index: number): Game {
    return this.game.sampleWorld(this.seat, `${this.seed}/${index}`);
  }

  /** The bot takes over where the line ends, or where a later part of it cannot be played in that world. */
  playOut(line: Line, index: number): Playout {
    const world = this.world(index);
    const bot = this.#bot;
    const [first, ...rest] = line;
    const played: Action[] = [];
    if (first) {
      const outcome = world.apply(this.seat, first);
      if (!outcome.ok) throw new Error(`${this.seat} cannot play ${JSON.stringify(first)}: ${outcome.error.message}`);
      played.push(first);
    }
    const follower: Bot = {
      interests: bot.interests,
      decide(view, tools) {
        if (!isManoeuvre(view)) return bot.decide(view, tools);
        const planned = rest.shift();
        const action = planned && isLegal(view, planned) ? planned : bot.decide(view, tools);
        played.push(action);
        return action;
      },
    };
    const own = isManoeuvre(this.view) ? follower : bot;
    const options = { seed: `${this.seed}/${index}/bots`, until: this.#until, offers: false };
    playOn(world, (seat) => (seat === this.seat ? own : bot), options);
    return { world, line: played };
  }
}

/** The line that was played most often. */
export function usualLine(playouts: readonly Pick<Playout, 'line'>[]): Line {
  const counts = new Map<string, number>();
  let usual: Line = [];
  let most = 0;
  for (const { line } of playouts) {
    const key = JSON.stringify(line);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > most) [usual, most] = [line, count];
  }
  return usual;
}

/** The whole numbers from `from` up to, but not including, `to`. */
export const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at);
