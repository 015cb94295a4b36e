import { count, noArgs, shape } from '../state/atoms.js';
import { defineModule } from './module.js';

export const interruptions = defineModule('interruptions');

/** Lies under the work of every free action, so the stack shows that one is being resolved (TURN-9). */
export const freeActionResolved = interruptions.moment('free-action-resolved', noArgs, ['TURN-8']);

/**
 * Lies between a private question and the work that interrupted it, so that a sampled world can hide which question
 * that was. `declarations` is the length that `table.declared` had then.
 */
export const privateQuestionResumed = interruptions.moment(
  'private-question-resumed',
  shape({ declarations: count }),
  [],
);
