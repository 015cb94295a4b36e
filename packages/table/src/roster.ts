import type { Bot } from './bot.js';
import type { Task, Thought } from './thinking.js';

/** The bots that a host may seat, by name. */
export interface Roster {
  bot(name: string): Bot;
  /** Who plays in its place when it fails, best first. */
  standInsFor(name: string): readonly string[];
  /** The bot that gives hints. */
  adviser: Bot;
  /** For a private question to a bot that `bot` cannot give. It may throw, which drops the sitting. */
  thoughtElsewhere?(task: Task): Thought | undefined;
  /** Hears of each bot that a private question could be put to for all that the table knows, whatever it holds. */
  mayAsk?(bot: string): void;
}
