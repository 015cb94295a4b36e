/** HOUSE-15. */
import { allOf, defineModule, settle, turnStart, withAdvanced, withHouseRule, type Phase } from '../../authoring.js';
import { loneAdvisorsWait } from '../../mechanisms/stance.js';

export const advisorsWait = defineModule(
  'advisors-wait',
  allOf(withHouseRule('advisors-wait'), withAdvanced('bene-gesserit')),
);

const WAITING_PHASES: readonly Phase[] = ['battle', 'collection', 'mentat'];

advisorsWait.adjust(loneAdvisorsWait, 'HOUSE-15', (_, { table }) => WAITING_PHASES.includes(table.phase));

advisorsWait.on(turnStart, 'HOUSE-15', (game) => game.next(settle({})));
