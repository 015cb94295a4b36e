/** IXCARD-16. */
import {
  blowOf,
  defineModule,
  locationName,
  must,
  noArgs,
  placeSpice,
  playCard,
  spiceBlown,
  withModule,
  type Blow,
  type Table,
} from '../../authoring.js';

export const harvester = defineModule('harvester', withModule('ixian-cards'));

type Placed = NonNullable<Blow['placed']>;

const justPlaced = (table: Table): Placed => must(blowOf(table).placed, 'spice that has just blown');

const window = harvester.window('window', noArgs, {
  title: ({ table }) => {
    const { location, amount } = justPlaced(table);
    return `${amount} spice blew in ${locationName(location)}. Play Harvester?`;
  },
  afterAction: 'close',
});

const harvested = harvester.event<Placed>(
  'spice-harvested',
  'IXCARD-16',
  ({ location, amount }) => `The Harvester added ${amount} spice in ${locationName(location)}.`,
);

const double = harvester.step('double', noArgs, (game) => {
  const { location, amount } = justPlaced(game.table);
  placeSpice(game.table, location, amount);
  harvested(game, { location, amount });
});

harvester
  .action(window, 'harvester', 'Play Harvester')
  .holding('harvester')
  .does((game, seat) => playCard(game, seat, 'harvester', 'IXCARD-16', double({})));

harvester.on(spiceBlown, 'IXCARD-16', (game) => {
  if (blowOf(game.table).placed) game.next(window({}));
});
