/** What rule modules are written with. */
export type { ActionBuilder, ActionDefinition } from './action.js';
export { collection } from './collection.js';
export type { Action, Play, SeatView, TableView } from './context.js';
export { totalOf, type Allocation, type Bucket, type Buckets, type Paths } from './domain.js';
export { findAction, isPossible } from './legality.js';
export { defineModule, RuleModule } from './module.js';
export { query } from './query.js';
export { below, pick, pickWith, shuffle, shuffleWith } from './random.js';
export { refuse, type Refusal } from './refusal.js';
export { signal } from './signal.js';
export type { ConfidenceAccess, Lasting, Sampling, Slice } from './slices.js';
export type { Decision, Moment, Step } from './steps.js';
export { disclosures, secretsIn, supposing } from './views.js';
