/** What the trainer needs of the bots, beyond their public API. */
export { KINDS, type Kind } from './menus/index.js';
export { networkFrom, type Model, type NetworkData } from './model.js';
export { chancesFrom, Network, outputRow, ROW_NAMES, type Inputs } from './network.js';
export { botOf } from './policy.js';
export { Tape, type Question, type Step } from './tape.js';
export { writePosition } from './value.js';
