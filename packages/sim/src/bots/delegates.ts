import { createBot, type Bot, type BotTools } from '@arrakis/bots';
import type { Action, FactionId, SeatView } from '@arrakis/engine';
import type { Go } from '../game/go.js';

const levels = new Map<string, Bot>();

/** What the built-in bot of this name would do in this go. Null if it has no offer to make. */
export function askLevel(name: string, go: Go, view: SeatView, tools: BotTools): Action | null {
  let bot = levels.get(name);
  if (!bot) levels.set(name, (bot = createBot(name)));
  const answer = go.unasked(bot.interests);
  return answer === undefined ? (bot[go.kind]?.(view, tools) ?? null) : answer;
}

/**
 * A bot that takes no offers itself leaves them to the level that it last left a decision to. That is remembered for
 * each seat of each game, so that no game depends on those that its thread played before.
 */
export class Delegates {
  private readonly games = new WeakMap<object, Partial<Record<FactionId, string>>>();

  note({ game }: Go, { seat }: SeatView, level: string): void {
    const bySeat = this.games.get(game);
    if (bySeat) bySeat[seat] = level;
    else this.games.set(game, { [seat]: level });
  }

  offer(view: SeatView, tools: BotTools, go: Go): Action | null {
    const level = this.games.get(go.game)?.[view.seat];
    return level === undefined ? null : askLevel(level, go, view, tools);
  }
}
