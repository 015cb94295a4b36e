/** COLLECT-1 to COLLECT-5. */
import { income } from '../core/economy/payment.js';
import {
  beforePile,
  collectionRate,
  pilesCollected,
  pileShares,
  spiceCollected,
  strongholdIncome,
  type Share,
} from '../core/hooks/economy.js';
import { holdsCity, occupies } from '../core/presence.js';
import type { LocationId, TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { factionName, locationName } from '../data/names.js';
import { defineModule, type TableView } from '../kernel/index.js';
import { locationId, noArgs, shape, type ForceGroup } from '../state/atoms.js';
import { sum } from '../state/lists.js';
import { gainSpice, spiceAt, takeSpice } from '../state/spice.js';
import { isAdvanced } from '../state/table.js';

export const collectionRules = defineModule('collection');

export const capacityOf = (reader: TableView, group: ForceGroup): number =>
  group.count * collectionRate(reader, holdsCity(reader, group.faction) ? 3 : 2, group);

/** COLLECT-2: the most that a faction's forces in a location can take. */
export function capacityAt(reader: TableView, seat: FactionId, location: LocationId): number {
  const there = reader.table.forces.filter(
    (group) => group.faction === seat && group.location === location && group.kind !== 'advisor',
  );
  return sum(there, (group) => capacityOf(reader, group));
}

/** COLLECT-3 and COLLECT-4. */
function sharesOf(reader: TableView, location: LocationId): Share[] {
  let left = spiceAt(reader.table, location);
  const shares = reader.table.order.map((seat) => {
    const amount = Math.min(left, capacityAt(reader, seat, location));
    left -= amount;
    return { seat, amount };
  });
  return pileShares(reader, shares, location).filter(({ amount }) => amount > 0);
}

const collected = collectionRules.event<Share & { location: LocationId }>(
  'spice-collected',
  'COLLECT-1',
  ({ seat, amount, location }) => `${factionName(seat)} collected ${amount} spice in ${locationName(location)}.`,
);

const collectPile = collectionRules.step('pile', shape({ location: locationId }), (game, { location }) => {
  for (const { seat, amount } of sharesOf(game, location)) {
    gainSpice(game.state, seat, takeSpice(game.table, location, amount));
    collected(game, { seat, amount, location });
    spiceCollected(game, { seat, amount, from: location });
  }
});

export const STRONGHOLD_INCOME: readonly [TerritoryId, number][] = [
  ['arrakeen', 2],
  ['carthag', 2],
  ['tueks-sietch', 1],
];

collectionRules.on(pilesCollected, 'COLLECT-5', (game) => {
  const { table } = game;
  if (!isAdvanced(table)) return;
  for (const seat of table.order) {
    const amount = strongholdIncome(
      game,
      sum(STRONGHOLD_INCOME, ([territory, pays]) => (occupies(table, seat, territory) ? pays : 0)),
      seat,
    );
    income(game, seat, amount, 'COLLECT-5', 'for its strongholds');
    spiceCollected(game, { seat, amount, from: null });
  }
});

export const runCollection = collectionRules.step('run', noArgs, (game) => {
  const { spice, forces } = game.table;
  const worked = Object.keys(spice).filter((location) => forces.some((group) => group.location === location));
  for (const location of worked.sort()) game.next(beforePile({ location }), collectPile({ location }));
  game.next(pilesCollected({}));
});
