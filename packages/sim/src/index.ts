/** The farm's public API. Everything here is a promise to users: see docs/farm.md and docs/laboratory.md. */
export type { OwnBot, OwnTools } from './bots/module.js';
export { openBot, type OpenBot } from './bots/open.js';
export type { Failure, Hooks } from './farm/farm.js';
export { run, type RunOptions, type RunReport } from './farm/run.js';
export { InputError } from './input/error.js';
export { ladder, type LadderOptions, type LadderReport } from './lab/ladder.js';
export { match, type MatchOptions, type MatchReport } from './lab/match.js';
export { pairStatistics, type PairStatistics } from './lab/statistics.js';
export { tournament, type TournamentOptions, type TournamentReport } from './lab/tournament.js';
export { tune, type TuneOptions, type TuneReport } from './lab/tune.js';
export { train, type TrainOptions, type TrainReport } from './train/train.js';
export type { Trial } from './train/folder.js';
export { createEnvironment, type Environment, type EnvironmentOptions, type Step } from './learn/environment.js';
export type { Rows, RowSpec } from './learn/rows.js';
export {
  createVectorEnvironment,
  type VectorEnvironment,
  type VectorOptions,
  type VectorStep,
} from './learn/vector.js';
