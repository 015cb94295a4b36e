import { randomStream, type FactionId, type Game } from '@arrakis/engine';
import type { BotTools } from './bot.js';

/** Sampled worlds are seeded from the bot's own stream, and never from the game's. */
export function toolsFor(
  game: Game,
  seat: FactionId,
  seed: string,
  { memory, fellBack }: Pick<BotTools, 'memory' | 'fellBack'> = {},
): BotTools {
  // Most decisions draw no number, so the stream is seeded only when one does.
  let stream: (() => number) | undefined;
  const random = (): number => (stream ??= randomStream(seed))();
  return { random, sampleWorld: () => game.sampleWorld(seat, String(random())), memory, fellBack };
}
