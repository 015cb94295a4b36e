import type { FactionId, Game } from '@arrakis/engine';
import { playOn as host, type PlayOnOptions } from '@arrakis/table';
import type { Bot } from './bot.js';
import { BUILT_IN } from './roster.js';

export type { PlayOnOptions };

const botFor = (player: string | Bot): Bot => (typeof player === 'string' ? BUILT_IN.bot(player) : player);

/**
 * Plays a game on in place, such as a sampled world, and returns it. `players` is a built-in bot's name or a bot of
 * your own for every seat, or gives one for each. Throws if a bot sends an action that is refused.
 */
export function playOn(
  game: Game,
  players: string | Bot | ((seat: FactionId) => string | Bot),
  options: PlayOnOptions,
): Game {
  return host(game, (seat) => botFor(typeof players === 'function' ? players(seat) : players), options);
}
