/** Ecaz and its ally share territories (ECAZ-33 to ECAZ-37), and what they gain by it (ECAZ-48 to ECAZ-50). */
import { pilesCollected, strongholdIncome } from '../../core/hooks/economy.js';
import { winsByStrongholds } from '../../core/hooks/turn.js';
import { cancellable, canUse } from '../../core/powers.js';
import {
  allySharing,
  limitedOccupants,
  occupancyAllowed,
  occupies,
  sideControls,
  strongholdsOf,
} from '../../core/presence.js';
import { territoryInfo, type TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { withAdvanced, withFaction } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';
import { STRONGHOLD_INCOME } from '../../phases/collection.js';
import { sum } from '../../state/lists.js';
import { allyOf, type Table } from '../../state/table.js';

const m = defineModule('occupy', withFaction('ecaz'));
export { m as occupy };

export const STRONGHOLDS_TO_SHARE = 3;

/** Whether this is Ecaz with an ally, or that ally. */
export function isOfPair(table: Table, seat: FactionId): boolean {
  const ally = allyOf(table, 'ecaz');
  return ally !== null && (seat === 'ecaz' || seat === ally);
}

const isOnArrakis = (territory: TerritoryId): boolean => territoryInfo(territory).terrain !== 'world';

export function coOccupy(table: Table, territory: TerritoryId): boolean {
  const ally = allyOf(table, 'ecaz');
  return (
    ally !== null && isOnArrakis(territory) && occupies(table, 'ecaz', territory) && occupies(table, ally, territory)
  );
}

m.adjust(
  allySharing,
  'ECAZ-33',
  (shares, { table }, { seat, territory }) => shares || (isOfPair(table, seat) && isOnArrakis(territory)),
);

/** To one of the pair the other takes no place; to an enemy the two take one. */
m.adjust(limitedOccupants, 'ECAZ-34', (there, { table }, entrant) => {
  const ally = allyOf(table, 'ecaz');
  if (!ally) return there;
  if (isOfPair(table, entrant)) return there.filter((seat) => seat !== allyOf(table, entrant));
  return there.includes('ecaz') ? there.filter((seat) => seat !== ally) : there;
});

/** The third faction stays when the alliance that let it in ends. */
m.adjust(occupancyAllowed, 'ECAZ-37', (most, { table }, territory) =>
  occupies(table, 'ecaz', territory) ? most + 1 : most,
);

m.adjust(winsByStrongholds, 'ECAZ-50', (wins, { table }, seat) => {
  if (wins || !isOfPair(table, seat)) return wins;
  const shared = strongholdsOf(table).filter((each) => coOccupy(table, each) && sideControls(table, seat, each));
  return shared.length >= STRONGHOLDS_TO_SHARE;
});

const income = defineModule('shared-income', withAdvanced('ecaz'));
export { income as sharedIncome };

const incomeShared = (table: Table): number =>
  sum(STRONGHOLD_INCOME, ([territory, pays]) => (coOccupy(table, territory) ? pays : 0));

income.on(pilesCollected, 'ECAZ-48', (game) => {
  if (incomeShared(game.table) > 0) game.next(cancellable({ power: 'shared-income', lasts: 'turn' }));
});

income.adjust(strongholdIncome, 'ECAZ-61', (amount, reader, seat) =>
  seat === 'ecaz' && !canUse(reader, 'shared-income') ? amount - incomeShared(reader.table) : amount,
);
