import { noArgs } from '../state/atoms.js';
import { defineModule } from './module.js';

const m = defineModule('interruptions');
export { m as interruptions };

/** Lies under the work of every free action, so the stack shows that one is being resolved (TURN-9). */
export const freeActionResolved = m.moment('free-action-resolved', noArgs, '');
