/** HOUSE-18. */
import { bribesBarred, defineModule, withHouseRule } from '../../authoring.js';

export const noBribes = defineModule('no-bribes', withHouseRule('no-bribes'));

noBribes.adjust(bribesBarred, 'HOUSE-18', () => true);
