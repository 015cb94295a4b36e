import { noArgs } from '../state/atoms.js';
import { defineModule } from './module.js';

export const interruptions = defineModule('interruptions');

/** Lies under the work of every free action, so the stack shows that one is being resolved (TURN-9). */
export const freeActionResolved = interruptions.moment('free-action-resolved', noArgs, ['TURN-8']);
