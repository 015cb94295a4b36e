/** IXCARD-19 to IXCARD-22. While it waits, the card lies in `table.spiceAside`. */
import { z } from 'zod';
import {
  blowAmount,
  blowOf,
  defineModule,
  endAlliance,
  otherSpiceCard,
  pieces,
  pileOf,
  removeOne,
  spiceBlown,
  withModule,
  wormIsStopped,
  wormStopped,
  type Table,
} from '../authoring.js';

export const sandtrout = defineModule('sandtrout', withModule('sandtrout'));

const CARD = 'sandtrout';

/** On turn 1 it lies aside only to be shuffled back. */
const sandtroutIsWaiting = (table: Table): boolean => table.turn > 1 && table.spiceAside.includes(CARD);

/** Its value is how many worms this blow had when one was stopped: once another comes, nothing is doubled. */
const doubling = sandtrout.lasting('sandtrout-doubling');

const waits = sandtrout.event<object>(
  'sandtrout-waiting',
  'IXCARD-20',
  () => 'The Sandtrout ends every alliance, and waits to stop the next worm.',
);

sandtrout.on(otherSpiceCard, 'IXCARD-20', (game, { card }) => {
  const { table } = game;
  if (card !== CARD) return;
  removeOne(pileOf(table).cards, CARD);
  table.spiceAside.push(CARD);
  doubling.end(game);
  waits(game, {});
  game.next(...table.order.map((seat) => endAlliance({ seat })));
});

sandtrout.adjust(wormIsStopped, 'IXCARD-21', (isStopped, { table }) => isStopped || sandtroutIsWaiting(table));

const stopped = sandtrout.event<object>('worm-stopped', 'IXCARD-21', () => 'The Sandtrout stopped the worm.');

sandtrout.on(wormStopped, 'IXCARD-21', (game) => {
  const { table } = game;
  if (!removeOne(table.spiceAside, CARD)) return;
  pileOf(table).cards.push(CARD);
  doubling.begin(game, 'phase', null, blowOf(table).worms.length);
  stopped(game, {});
});

sandtrout.adjust(blowAmount, 'IXCARD-22', (amount, reader) =>
  doubling.holds(reader, undefined, blowOf(reader.table).worms.length) ? 2 * amount : amount,
);

sandtrout.on(spiceBlown, 'IXCARD-22', (game) => doubling.end(game));

sandtrout.staging('sandtroutWaiting', z.boolean(), ({ table, hidden }, waiting) => {
  if (waiting && removeOne(hidden.spice, CARD)) table.spiceAside.push(CARD);
});

sandtrout.contribute(pieces, ({ table }) => (sandtroutIsWaiting(table) ? [{ family: 'marker', id: 'sandtrout' }] : []));
