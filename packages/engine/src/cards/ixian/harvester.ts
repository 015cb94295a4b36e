/** IXCARD-16. */
import { playCard } from '../../core/cards.js';
import { spiceBlown } from '../../core/hooks/storm.js';
import { blowOf } from '../../core/worms.js';
import { must } from '../../data/ids.js';
import { withModule } from '../../data/modules.js';
import { locationName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { placeSpice } from '../../state/spice.js';
import type { Blow, Table } from '../../state/table.js';

const m = defineModule('harvester', withModule('ixian-cards'));
export { m as harvester };

type Placed = NonNullable<Blow['placed']>;

const justPlaced = (table: Table): Placed => must(blowOf(table).placed, 'spice that has just blown');

const window = m.window('window', noArgs, {
  title: ({ table }) => {
    const { location, amount } = justPlaced(table);
    return `${amount} spice blew in ${locationName(location)}. Play Harvester?`;
  },
  afterAction: 'close',
});

const harvested = m.event<Placed>(
  'spice-harvested',
  'IXCARD-16',
  ({ location, amount }) => `The Harvester added ${amount} spice in ${locationName(location)}.`,
);

const double = m.step('double', noArgs, (game) => {
  const { location, amount } = justPlaced(game.table);
  placeSpice(game.table, location, amount);
  harvested(game, { location, amount });
});

m.action(window, 'harvester', 'Play Harvester')
  .holding('harvester')
  .does((game, seat) => playCard(game, seat, 'harvester', 'IXCARD-16', double({})));

m.on(spiceBlown, 'IXCARD-16', (game) => {
  if (blowOf(game.table).placed) game.next(window({}));
});
