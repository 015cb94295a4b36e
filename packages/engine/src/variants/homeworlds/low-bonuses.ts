/** The extra charity and the extra free revival of a low world (HOME-14 to HOME-26). */
import { hasLowBonuses } from '../../mechanisms/homeworlds.js';
import { charityBonus } from '../../core/hooks/economy.js';
import { freeRate } from '../../core/economy/revival.js';
import { withModule } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';

const m = defineModule('low-bonuses', withModule('homeworlds'));
export { m as lowBonuses };

m.adjust(charityBonus, 'HOME-14', (bonus, { table }, seat) => (hasLowBonuses(table, seat) ? bonus + 1 : bonus));

m.adjust(freeRate, 'HOME-20', (rate, { table }, seat) => (hasLowBonuses(table, seat) ? rate + 1 : rate));
