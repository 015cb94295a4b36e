/** MORI-2. */
import {
  defineModule,
  forcesIn,
  locationName,
  noArgs,
  pickTokens,
  PRINTED_LOCATION_IDS,
  refuse,
  relocate,
  reservesOf,
  setup,
  territoryName,
  territoryOf,
  withFaction,
  type LocationId,
} from '../../authoring.js';

export const moritaniSetup = defineModule('moritani-setup', withFaction('moritani'));

const STARTING_FORCES = 6;

const start = moritaniSetup.decision('start', noArgs, {
  title: `Place your ${STARTING_FORCES} starting forces in an empty territory`,
  who: () => 'moritani',
});

const placed = moritaniSetup.event<{ to: LocationId }>(
  'moritani-started',
  'MORI-2',
  ({ to }) => `Moritani placed ${STARTING_FORCES} forces in ${locationName(to)}.`,
);

moritaniSetup
  .action(start, 'place-forces', 'Place them')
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

moritaniSetup.on(setup, 'MORI-2', (game) => game.next(start({})));
