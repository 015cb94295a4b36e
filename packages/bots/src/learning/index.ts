/** What the trainer and the environment need of the bots, beyond their public API. */
export { writeCandidates, type Unbuilt } from './candidates.js';
export { unseenIn, writeGuess } from './hands.js';
export { kindOf, KINDS, type Kind } from './menus/index.js';
export { networkFrom, type Model, type NetworkData } from './model.js';
export { chancesFrom, Network, outputRow, ROW_NAMES } from './network.js';
export { writeObservation } from './observe.js';
export { botOf, type Practice } from './policy.js';
export { FeatureLists, type Run } from './sparse.js';
export { Tape, type Question, type Step } from './tape.js';
export { pooled, writePosition, type Position } from './value.js';
