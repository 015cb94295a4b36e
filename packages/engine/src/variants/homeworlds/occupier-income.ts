/** The occupiers' spice from the bank (HOME-48, HOME-49). */
import {
  allyOf,
  count,
  defineModule,
  factionName,
  freeSpice,
  gainSpice,
  income,
  loseSpice,
  must,
  oneSeat,
  partingRefusal,
  pilesCollected,
  seated,
  shape,
  signal,
  spiceCollected,
  sum,
  withModule,
  WORLDS,
  type FactionId,
  type Share,
} from '../../authoring.js';
import { worldsOccupiedBy } from '../../mechanisms/homeworlds.js';

export const occupierIncome = defineModule('occupier-income', withModule('homeworlds'));

const share = occupierIncome.decision('share', shape({ seat: seated, most: count }), {
  title: (_, { most }) => `Give your ally any of the ${most} spice from the worlds you occupy?`,
  who: ({ table }, { seat }) => (allyOf(table, seat) ? seat : null),
  pass: 'Keep it all',
});

const shared = occupierIncome.event<{ seat: FactionId; to: FactionId; amount: number }>(
  'occupier-shared',
  'HOME-49',
  ({ seat, to, amount }) => `${factionName(seat)} gave ${amount} spice of that to ${factionName(to)}.`,
);

/** An occupier has passed on spice that it collected. */
export const incomeShared = signal<Share>('occupier-income-shared').inOrder('HOME-65');

occupierIncome
  .action(share, 'share-income', 'Give this much')
  .number('amount', {
    range: ({ secrets }, _, { most }) => ({ min: 1, max: Math.min(most, freeSpice(secrets)) }),
    refuse: (view, { amount }) => partingRefusal(view, { spice: amount }),
  })
  .does((game, seat, { amount }) => {
    const to = must(allyOf(game.table, seat), 'an ally');
    loseSpice(game.state, seat, amount);
    gainSpice(game.state, to, amount);
    shared(game, { seat, to, amount });
    incomeShared(game, { seat, amount });
  });

const collect = occupierIncome.step('collect', oneSeat, (game, { seat }) => {
  const worlds = worldsOccupiedBy(game.table, seat);
  for (const world of worlds) {
    const { spice, name } = WORLDS[world];
    income(game, seat, spice, 'HOME-48', `as the occupier of ${name}`);
    spiceCollected(game, { seat, amount: spice, from: world });
  }
  const most = sum(worlds, (world) => WORLDS[world].spice);
  if (most > 0) game.next(share({ seat, most }));
});

occupierIncome.on(pilesCollected, 'HOME-48', (game) => {
  const { table } = game;
  for (const seat of table.order) if (worldsOccupiedBy(table, seat).length > 0) game.next(collect({ seat }));
});
