/** IXCARD-18. */
import {
  anyAmountOf,
  defineModule,
  factionName,
  freeSpice,
  loseSpice,
  narrowSpice,
  noArgs,
  openWindow,
  partingRefusal,
  playCard,
  statusOf,
  withModule,
  type FactionId,
  type Secrets,
} from '../../authoring.js';

export const amal = defineModule('amal', withModule('ixian-cards'));

const levyOn = (secrets: Secrets): number => Math.ceil(freeSpice(secrets) / 2);

const levied = amal.event<object>('amal-levied', 'IXCARD-18', () => 'Every faction paid the bank half its spice.');

const paid = amal.event<{ seat: FactionId; amount: number }>(
  'amal-paid',
  'IXCARD-18',
  ({ seat, amount }) => `${factionName(seat)} lost ${amount} spice to Amal.`,
);

const levy = amal.step('levy', noArgs, (game) => {
  const { table } = game;
  levied(game, {});
  for (const seat of table.order) {
    const { spiceAtLeast, spiceAtMost } = statusOf(table, seat);
    const amount = levyOn(game.secrets(seat));
    loseSpice(game.state, seat, amount, anyAmountOf(table, seat));
    narrowSpice(table, seat, { least: Math.floor(spiceAtLeast / 2), most: Math.floor(spiceAtMost / 2) });
    if (amount > 0) paid(game, { seat, amount }, [seat]);
  }
});

amal
  .action(openWindow, 'amal', 'Play Amal')
  .holding('amal')
  .when((_, { moment }) => moment === 'phase')
  .whole((view) => partingRefusal(view, { spice: levyOn(view.secrets), cards: ['amal'] }))
  .does((game, seat) => playCard(game, seat, 'amal', 'IXCARD-18', levy({})));
