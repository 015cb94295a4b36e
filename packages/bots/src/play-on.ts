import type { FactionId, Game } from '@arrakis/engine';
import { playOn as host, type PlayOnOptions } from '@arrakis/table';
import type { Bot } from './bot.js';
import { createBot } from './create.js';

export type { PlayOnOptions };

/** A bot keeps nothing between calls, so a search need not make one anew for each world. */
const made = new Map<string, Bot>();

function botFor(player: string | Bot): Bot {
  if (typeof player !== 'string') return player;
  const bot = made.get(player) ?? createBot(player);
  made.set(player, bot);
  return bot;
}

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
