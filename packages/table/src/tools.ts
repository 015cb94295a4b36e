import type { FactionId, Game } from '@arrakis/engine';
import type { BotTools } from './bot.js';
import { keyOf, luckFrom } from './luck.js';

/** Sampled worlds are seeded from the bot's own stream, and never from the game's. */
export function toolsFor(
  game: Game,
  seat: FactionId,
  seed: string | (() => number),
  { memory, fellBack }: Pick<BotTools, 'memory' | 'fellBack'> = {},
): BotTools {
  const random = typeof seed === 'string' ? luckFrom(keyOf(seed)) : seed;
  return { random, sampleWorld: () => game.sampleWorld(seat, String(random())), memory, fellBack };
}
