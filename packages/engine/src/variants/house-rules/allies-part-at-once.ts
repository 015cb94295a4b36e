/** HOUSE-8. */
import { advanced, allOf, defineModule, dutyToPart, withHouseRule } from '../../authoring.js';

export const alliesPartAtOnce = defineModule(
  'allies-part-at-once',
  allOf(withHouseRule('allies-part-at-once'), advanced),
);

alliesPartAtOnce.adjust(dutyToPart, 'HOUSE-8', () => 'HOUSE-8');
