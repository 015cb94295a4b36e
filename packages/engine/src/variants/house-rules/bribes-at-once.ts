/** HOUSE-17. */
import { bribesWait, defineModule, withHouseRule } from '../../authoring.js';

export const bribesAtOnce = defineModule('bribes-at-once', withHouseRule('bribes-at-once'));

bribesAtOnce.adjust(bribesWait, 'HOUSE-17', () => false);
