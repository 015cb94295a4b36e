/** ECAZ-54 to ECAZ-58. The card is the first of `table.removedTraitors`, so no draw can reach it. */
import { z } from 'zod';
import {
  defineModule,
  leaderName,
  ORDINARY_LEADERS,
  pickWith,
  pieces,
  removeOne,
  setup,
  statusOf,
  withAdvanced,
  type Table,
  type TraitorId,
} from '../../authoring.js';

export const loyalty = defineModule('loyalty', withAdvanced('ecaz'));

const CANDIDATES: readonly TraitorId[] = ORDINARY_LEADERS.ecaz;

/** Null without Loyalty, and before the card is picked. */
export function loyalLeader(table: Table): TraitorId | null {
  return loyalty.inPlay(table.config) ? (table.removedTraitors[0] ?? null) : null;
}

const setAside = loyalty.event<{ traitor: TraitorId }>(
  'loyalty',
  'ECAZ-54',
  ({ traitor }) => `${leaderName(traitor)} is loyal to Ecaz: that traitor card is set aside for the whole game.`,
);

loyalty.on(setup, 'ECAZ-54', (game) => {
  const traitor = pickWith(game.hidden, 'loyalty', CANDIDATES);
  removeOne(game.hidden.traitors, traitor);
  game.table.removedTraitors.push(traitor);
  setAside(game, { traitor });
});

/** Unless the scenario names the card, it is one that the scenario does not hand out. */
loyalty.staging('loyalty', z.enum(ORDINARY_LEADERS.ecaz), (game, named, placed) => {
  const { table, hidden } = game;
  const [picked] = table.removedTraitors;
  const wanted = named ?? [picked, ...CANDIDATES].find((card) => card && !placed.traitors.includes(card));
  const piles = [hidden.traitors, ...table.order.map((seat) => game.secrets(seat).traitors)];
  const pile = piles.find((cards) => wanted && cards.includes(wanted));
  if (!picked || !wanted || !pile) return;
  pile[pile.indexOf(wanted)] = picked;
  table.removedTraitors[0] = wanted;
});

loyalty.invariant(({ table }, report) => {
  const dealt = table.phase !== 'setup' || table.order.some((seat) => statusOf(table, seat).traitorCount > 0);
  const card = loyalLeader(table);
  if (card ? !CANDIDATES.includes(card) : dealt)
    report('table.removedTraitors', 'does not start with the Ecaz card that Loyalty set aside');
});

loyalty.contribute(pieces, ({ table }) => {
  const loyal = loyalLeader(table);
  return loyal ? [{ family: 'marker', id: 'loyalty', holder: 'ecaz', state: loyal, note: leaderName(loyal) }] : [];
});
