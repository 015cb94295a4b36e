/** The extra charity and the extra free revival of a low world (HOME-14 to HOME-26). */
import { charityBonus, defineModule, freeRate, withModule } from '../../authoring.js';
import { hasLowBonuses } from '../../mechanisms/homeworlds.js';

export const lowBonuses = defineModule('low-bonuses', withModule('homeworlds'));

lowBonuses.adjust(charityBonus, 'HOME-14', (bonus, { table }, seat) =>
  hasLowBonuses(table, seat) ? bonus + 1 : bonus,
);

lowBonuses.adjust(freeRate, 'HOME-20', (rate, { table }, seat) => (hasLowBonuses(table, seat) ? rate + 1 : rate));
