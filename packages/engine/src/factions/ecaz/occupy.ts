/** Ecaz and its ally share territories (ECAZ-33 to ECAZ-37), and what they gain by it (ECAZ-48 to ECAZ-50). */
import {
  allyOf,
  allySharing,
  cancellable,
  canUse,
  countedStrongholds,
  defineModule,
  limitedOccupants,
  occupancyAllowed,
  occupies,
  pilesCollected,
  sideControls,
  STRONGHOLD_INCOME,
  strongholdIncome,
  sum,
  territoryInfo,
  winsByStrongholds,
  withAdvanced,
  withFaction,
  type FactionId,
  type Table,
  type TerritoryId,
} from '../../authoring.js';

export const occupy = defineModule('occupy', withFaction('ecaz'));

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

occupy.adjust(
  allySharing,
  'ECAZ-33',
  (shares, { table }, { seat, territory }) => shares || (isOfPair(table, seat) && isOnArrakis(territory)),
);

/** To one of the pair the other takes no place; to an enemy the two take one. */
occupy.adjust(limitedOccupants, 'ECAZ-34', (there, { table }, entrant) => {
  const ally = allyOf(table, 'ecaz');
  if (!ally) return there;
  if (isOfPair(table, entrant)) return there.filter((seat) => seat !== allyOf(table, entrant));
  return there.includes('ecaz') ? there.filter((seat) => seat !== ally) : there;
});

/** The third faction stays when the alliance that let it in ends. */
occupy.adjust(occupancyAllowed, 'ECAZ-37', (most, { table }, territory) =>
  occupies(table, 'ecaz', territory) ? most + 1 : most,
);

occupy.adjust(winsByStrongholds, 'ECAZ-50', (wins, reader, seat) => {
  const { table } = reader;
  if (wins || !isOfPair(table, seat)) return wins;
  const shared = countedStrongholds(reader).filter((each) => coOccupy(table, each) && sideControls(table, seat, each));
  return shared.length >= STRONGHOLDS_TO_SHARE;
});

export const sharedIncome = defineModule('shared-income', withAdvanced('ecaz'));

const incomeShared = (table: Table): number =>
  sum(STRONGHOLD_INCOME, ([territory, pays]) => (coOccupy(table, territory) ? pays : 0));

sharedIncome.on(pilesCollected, 'ECAZ-48', (game) => {
  if (incomeShared(game.table) > 0) game.next(cancellable({ power: 'shared-income', lasts: 'turn' }));
});

sharedIncome.adjust(strongholdIncome, 'ECAZ-61', (amount, reader, seat) =>
  seat === 'ecaz' && !canUse(reader, 'shared-income') ? amount - incomeShared(reader.table) : amount,
);
