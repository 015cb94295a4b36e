/** Hosting a game, with no I/O and no clock of its own. See docs/architecture.md. */
export type { Advice, Bot, BotTools } from './bot.js';
export { Host, type Call } from './host.js';
export { playOn, type PlayOnOptions } from './play-on.js';
export { isTalk } from './talk.js';
export { toolsFor } from './tools.js';
