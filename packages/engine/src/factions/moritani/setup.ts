/** MORI-2. */
import { setup } from '../../core/hooks/turn.js';
import { PRINTED_LOCATION_IDS, territoryOf, type LocationId } from '../../data/board.js';
import { withFaction } from '../../data/modules.js';
import { locationName, territoryName } from '../../data/names.js';
import { defineModule, refuse } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { forcesIn, pickTokens, relocate, reservesOf } from '../../state/forces.js';

const m = defineModule('moritani-setup', withFaction('moritani'));
export { m as moritaniSetup };

const STARTING_FORCES = 6;

const start = m.decision('start', noArgs, {
  title: `Place your ${STARTING_FORCES} starting forces in an empty territory`,
  who: () => 'moritani',
});

const placed = m.event<{ to: LocationId }>(
  'moritani-started',
  'MORI-2',
  ({ to }) => `Moritani placed ${STARTING_FORCES} forces in ${locationName(to)}.`,
);

m.action(start, 'place-forces', 'Place them')
  .one('to', {
    of: 'location',
    options: PRINTED_LOCATION_IDS,
    refuse: ({ table }, { to }) =>
      forcesIn(table, territoryOf(to)).length > 0
        ? refuse('not-empty', () => `${territoryName(territoryOf(to))} already holds forces`)
        : null,
  })
  .does((game, seat, { to }) => {
    const { table } = game;
    for (const group of pickTokens(reservesOf(table, seat), { regular: STARTING_FORCES, elite: 0 }))
      relocate(table, group, to);
    placed(game, { to });
  });

m.on(setup, 'MORI-2', (game) => game.next(start({})));
