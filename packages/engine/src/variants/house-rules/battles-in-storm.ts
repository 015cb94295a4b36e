/** HOUSE-9. */
import { defineModule, stormBlocks, withHouseRule } from '../../authoring.js';

export const battlesInStorm = defineModule('battles-in-storm', withHouseRule('battles-in-storm'));

battlesInStorm.adjust(
  stormBlocks,
  'HOUSE-9',
  (blocks, _, { act }) => blocks && act !== 'battle' && act !== 'replacement',
);
