/** Hosting a game, with no I/O and no clock of its own. See docs/architecture.md. */
export type { Advice, Bot, BotTools, Interests } from './bot.js';
export { caresAbout, Host, type Call } from './host.js';
export { Mirror } from './mirror.js';
export { playOn, type PlayOnOptions } from './play-on.js';
export { isTalk } from './talk.js';
export { toolsFor } from './tools.js';
export type { Roster } from './roster.js';
export { nextChore, orderedAnswer, type Chore } from './sitting/chores.js';
export { checkUnpaused, idleAt } from './sitting/clocks.js';
export type { Company } from './sitting/company.js';
export { dueSeats, type DueSeat } from './sitting/due.js';
export { eventsFor, matchSchema, type Match, type Move, type Position } from './sitting/match.js';
export { Refused } from './sitting/refused.js';
export { checkWithinReach, describeMove, earliestMove, ownMoves } from './sitting/rewind.js';
export { hintTask, isKeptFrom, mustWait, sightOf, type Sight } from './sitting/sight.js';
export { newMatch, Sitting, type Surroundings } from './sitting/sitting.js';
export { hint, think, type Failure, type HintTask, type Task, type Thought } from './thinking.js';
