import { createBot, type Bot, type BotTools } from '@arrakis/bots';
import type { Action, FactionId, SeatView } from '@arrakis/engine';

export type Question = 'decide' | 'offer';

const levels = new Map<string, Bot>();

/** What the built-in bot of this name would do. Null if it has no offer to make. */
export function askLevel(name: string, question: Question, view: SeatView, tools: BotTools): Action | null {
  const bot = levels.get(name) ?? createBot(name);
  levels.set(name, bot);
  return bot[question]?.(view, tools) ?? null;
}

/**
 * A bot that takes no offers itself leaves them to the level that it last left a decision to. That is remembered for
 * each seat of each game, so that no game depends on those that its thread played before.
 */
export class Delegates {
  /** A live view's table is one object for as long as its game lasts. */
  private readonly games = new WeakMap<object, Partial<Record<FactionId, string>>>();

  note({ table, seat }: SeatView, level: string): void {
    this.games.set(table, { ...this.games.get(table), [seat]: level });
  }

  offer(view: SeatView, tools: BotTools): Action | null {
    const level = this.games.get(view.table)?.[view.seat];
    return level === undefined ? null : askLevel(level, 'offer', view, tools);
  }
}
