/** The built-in bots, for this project's own hosts. */
import type { Roster } from '@arrakis/table';
import type { Bot } from './bot.js';
import { BOT_LEVELS, createBot } from './create.js';

/** A bot holds no state of its own, so one of each name is enough. */
const made = new Map<string, Bot>();

function bot(name: string): Bot {
  const known = made.get(name) ?? createBot(name);
  made.set(name, known);
  return known;
}

function standInsFor(name: string): string[] {
  const quick = BOT_LEVELS.filter(({ searches }) => !searches).map((level) => level.name);
  const rank = quick.indexOf(name);
  return rank === 0 ? quick.slice(1, 2) : quick.slice(0, rank < 0 ? undefined : rank).reverse();
}

export const BUILT_IN: Roster = { bot, standInsFor, adviser: bot('hard') };
