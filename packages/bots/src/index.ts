/** The bots' public API. Everything here is a promise to users: see docs/bots.md. */
export type { Advice, Bot, BotTools, Weight } from './bot.js';
export { BOT_NAMES, botAction, createBot, declaredWeights } from './create.js';
