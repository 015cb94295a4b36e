import { createBot, type BotTools } from '@arrakis/bots';
import { Game, type FactionId } from '@arrakis/engine';
import { randomStream } from '@arrakis/engine/internal';
import type { Task, Thought } from './tasks.js';

function toolsFor(game: Game, seat: FactionId, seed: string): BotTools {
  let worlds = 0;
  return {
    random: randomStream(`${seed}/${seat}`),
    sampleWorld: () => game.sampleWorld(seat, `${seed}/${seat}/${worlds++}`),
  };
}

export default function think({ kind, state, players, seed }: Task): Thought | null {
  const game = new Game(state, { events: false });
  for (const { seat, bot: level } of players) {
    const bot = createBot(level);
    const view = game.view(seat);
    const tools = toolsFor(game, seat, seed);
    if (kind === 'offer') {
      const action = bot.offer?.(view, tools);
      if (action) return { seat, action, reason: null };
      continue;
    }
    const ranked = kind === 'hint' ? bot.explain?.(view, tools) : undefined;
    const best = ranked?.toSorted((one, other) => other.score - one.score)[0];
    return { seat, action: best?.action ?? bot.decide(view, tools), reason: best?.reason ?? null };
  }
  return null;
}
