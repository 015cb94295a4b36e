/** The bots' public API. Everything here is a promise to users: see docs/bots.md. */
export type { Advice, Bot, BotTools, Interests } from '@arrakis/table';
export type { Weight } from './bot.js';
export { BOT_LEVELS, BOT_NAMES, botAction, createBot, declaredWeights, type BotLevel } from './create.js';
export { playOn, type PlayOnOptions } from './play-on.js';
