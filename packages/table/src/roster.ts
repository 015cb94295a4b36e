import type { Bot } from './bot.js';

/** The bots that a host may seat, by name. */
export interface Roster {
  bot(name: string): Bot;
  /** Who plays in its place when it fails, best first. */
  standInsFor(name: string): readonly string[];
  /** The bot that gives hints. */
  adviser: Bot;
}
