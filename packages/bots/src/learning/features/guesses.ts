/** What an unseen card may be. Models store these names, so one is never changed or removed. */
import { Vocabulary } from './vocabulary.js';

export const SORTS = [
  'knife',
  'poison',
  'other-weapon',
  'shield',
  'snooper',
  'karama',
  'worthless',
  'special',
] as const;
export type Sort = (typeof SORTS)[number];

export const GUESSED = new Vocabulary();
export const GUESS = GUESSED.named('guess', SORTS);
