/** HOUSE-2. */
import { defineModule, lastTurnResult, withHouseRule } from '../../authoring.js';

export const noDefaultVictory = defineModule('no-default-victory', withHouseRule('no-default-victory'));

noDefaultVictory.adjust(lastTurnResult, 'HOUSE-2', (result) => (result?.kind === 'fremen-special' ? result : null));
