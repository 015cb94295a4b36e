/** The bots' public API. Everything here is a promise to users: see docs/bots.md. */
export type { Advice, Bot, BotTools, Interests } from '@arrakis/table';
export type { Weight } from './bot.js';
export {
  BOT_LEVELS,
  BOT_NAMES,
  botAction,
  createBot,
  declaredWeights,
  retiredWeights,
  SPARRING_NAMES,
  type BotLevel,
} from './create.js';
export { playOn, type PlayOnOptions } from './play-on.js';

// Learning
export { candidates, describeCandidates, MOST_CANDIDATES, type Candidate } from './learning/candidates.js';
export { CANDIDATE_SIZE, featureNames, OBSERVATION_SIZE } from './learning/features/index.js';
export { observe } from './learning/observe.js';
export type { Features } from './learning/sparse.js';
export { winChances, winChancesIn, type WinChances } from './learning/value.js';

// Reviewing a game
export type { Judgement } from './study/review/judge.js';
export type { Fortune } from './study/review/luck.js';
export { review, type Mistake, type Review, type ReviewOptions } from './study/review/review.js';
export type { ChancePoint, Moment, TurningPoint } from './study/review/timeline.js';
