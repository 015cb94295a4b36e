/** HOUSE-1. */
import { count, defineModule, pieces, victoryTerritories, withHouseRule, wormAppeared } from '../../authoring.js';

export const shieldWallStronghold = defineModule('shield-wall-stronghold', withHouseRule('shield-wall-stronghold'));

const WORMS_NEEDED = 4;

const worms = shieldWallStronghold.slice('worm-count', count, () => 0);

const wallCounts = shieldWallStronghold.event<object>(
  'shield-wall-counts',
  'HOUSE-1',
  () => 'That was the fourth worm: the Shield Wall now counts as a stronghold for victory.',
);

shieldWallStronghold.on(wormAppeared, 'HOUSE-1', (game) => {
  worms.set(game.table, worms.of(game.table) + 1);
  if (worms.of(game.table) === WORMS_NEEDED) wallCounts(game, {});
});

shieldWallStronghold.adjust(victoryTerritories, 'HOUSE-1', (territories, { table }) =>
  worms.of(table) >= WORMS_NEEDED ? [...territories, 'shield-wall'] : territories,
);

shieldWallStronghold.staging('wormCount', count, ({ table }, given = 0) => worms.set(table, given));

shieldWallStronghold.contribute(pieces, ({ table }) => {
  const state = worms.of(table);
  const note = state < WORMS_NEEDED ? `${state} of ${WORMS_NEEDED}` : `${state}: the Shield Wall counts`;
  return [{ family: 'marker', id: 'worm-count', state, note }];
});
