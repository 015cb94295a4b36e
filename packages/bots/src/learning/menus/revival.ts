import { freeSpice, LEADERS, quoteRevival, revivalsOf, type Tokens } from '@arrakis/engine';
import { range } from '../../knowledge/lists.js';
import { tokenCount } from '../../knowledge/table.js';
import { bestOfTanks } from '../../medium/revival.js';
import type { Mind } from '../../medium/weights.js';
import { REVIVE } from '../features/options.js';
import { saturate, type Sparse } from '../sparse.js';
import { passing, type Menu, type Option } from './menu.js';

/** What a force is worth, in spice; and how many more than the usual three are tried, where a power allows them. */
const FORCE_WORTH = 1.5;
const MOST_FORCES = 10;

export function revivalMenu({ view }: Mind): Menu {
  const { leaders, most, forces: able } = revivalsOf(view);
  const spice = freeSpice(view.secrets);
  const options = [passing(-1)];

  function offer(price: number, worth: number, option: Omit<Option, 'merit'>): void {
    const describe = (out: Sparse): void => {
      option.describe(out);
      out.add(REVIVE.price, price / 4);
      out.add(REVIVE['spice-left'], 2 * (saturate(spice, 5) - saturate(spice - price, 5)));
    };
    if (price <= spice) options.push({ ...option, describe, merit: worth - price });
  }

  for (const leader of leaders) {
    const { strength } = LEADERS[leader];
    offer(quoteRevival(view, { leader }).price, strength, {
      describe(out) {
        out.add(REVIVE.leader);
        out.add(REVIVE.strength, strength / 4);
      },
      fits: (action) => action.type === 'revive-leader' && action.leader === leader,
      next: () => ({ type: 'revive-leader', leader }),
    });
  }
  for (const count of range(1, Math.min(most, tokenCount(able), MOST_FORCES))) {
    const forces = bestOfTanks(view, count);
    offer(quoteRevival(view, { forces }).price, FORCE_WORTH * count, {
      describe(out) {
        out.add(REVIVE.forces, count / 3);
        out.add(REVIVE.elite, forces.elite);
      },
      fits: (action) => action.type === 'revive-forces' && tokenCount(action.forces as Tokens) === count,
      next: () => ({ type: 'revive-forces', forces }),
    });
  }
  return { describe: () => undefined, options };
}
