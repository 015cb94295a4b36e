import type { FactionId, Game } from '@arrakis/engine';
import type { Bot } from './bot.js';
import { Host } from './host.js';

export interface PlayOnOptions {
  /** Seeds the bots. Playing two options on with one seed gives both the same luck. */
  seed: string;
  /** Stops at the first decision of the next phase or turn, or at which this holds. Default: the game's end. */
  until?: 'phase-end' | 'turn-end' | ((game: Game) => boolean);
  /** Whether bots get their chances at optional actions, as in a real game. Default true. */
  offers?: boolean;
}

function stopAt(game: Game, until: PlayOnOptions['until']): (game: Game) => boolean {
  const { table } = game.state;
  const { turn, phase } = table;
  if (until === 'turn-end') return () => table.turn !== turn;
  if (until === 'phase-end') return () => table.turn !== turn || table.phase !== phase;
  if (typeof until === 'function' || until === undefined) return until ?? (() => false);
  throw new Error(`"until" is 'phase-end', 'turn-end' or a function, not ${JSON.stringify(until)}`);
}

/** Plays a game on in place, and returns it. Throws if a bot sends an action that is refused. */
export function playOn(game: Game, botAt: (seat: FactionId) => Bot, options: PlayOnOptions): Game {
  const { seed, until, offers = true } = options;
  const host = new Host(game, seed);
  const isDone = stopAt(game, until);
  while (!isDone(game)) {
    if (!offers) host.schedule.due.length = 0;
    const call = host.next();
    if (!call) break;
    const action = host.consult(call, botAt(call.seat));
    if (!action && call.kind === 'offer') {
      host.decline(call.seat);
      continue;
    }
    const outcome = action && host.take(call, action);
    if (!outcome?.ok) throw new Error(`${call.seat} sent ${JSON.stringify(action)}: ${outcome?.error.message}`);
  }
  return game;
}
