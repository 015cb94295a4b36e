/** HOUSE-16. */
import { defineModule, leavesGameWhenPlayed, withHouseRule } from '../../authoring.js';

export const atomicsDiscarded = defineModule('atomics-discarded', withHouseRule('atomics-discarded'));

atomicsDiscarded.adjust(leavesGameWhenPlayed, 'HOUSE-16', (leaves, _, card) => leaves && card !== 'family-atomics');
