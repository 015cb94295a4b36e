/** The occupiers' spice from the bank (HOME-48, HOME-49). */
import { partingRefusal } from '../../core/commitments.js';
import { worldsOccupiedBy } from '../../mechanisms/homeworlds.js';
import { pilesCollected, spiceCollected, type Share } from '../../core/hooks/economy.js';
import { income } from '../../core/economy/payment.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import { withModule } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { WORLDS } from '../../data/worlds.js';
import { defineModule, signal } from '../../kernel/index.js';
import { count, oneSeat, seated, shape } from '../../state/atoms.js';
import { freeSpice } from '../../state/holds.js';
import { sum } from '../../state/lists.js';
import { gainSpice, loseSpice } from '../../state/spice.js';
import { allyOf } from '../../state/table.js';

const m = defineModule('occupier-income', withModule('homeworlds'));
export { m as occupierIncome };

const share = m.decision('share', shape({ seat: seated, most: count }), {
  title: (_, { most }) => `Give your ally any of the ${most} spice from the worlds you occupy?`,
  who: ({ table }, { seat }) => (allyOf(table, seat) ? seat : null),
  pass: 'Keep it all',
});

const shared = m.event<{ seat: FactionId; to: FactionId; amount: number }>(
  'occupier-shared',
  'HOME-49',
  ({ seat, to, amount }) => `${factionName(seat)} gave ${amount} spice of that to ${factionName(to)}.`,
);

/** An occupier has passed on spice that it collected. */
export const incomeShared = signal<Share>('occupier-income-shared');

m.action(share, 'share-income', 'Give this much')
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

const collect = m.step('collect', oneSeat, (game, { seat }) => {
  const worlds = worldsOccupiedBy(game.table, seat);
  for (const world of worlds) {
    const { spice, name } = WORLDS[world];
    income(game, seat, spice, 'HOME-48', `as the occupier of ${name}`);
    spiceCollected(game, { seat, amount: spice, from: world });
  }
  const most = sum(worlds, (world) => WORLDS[world].spice);
  if (most > 0) game.next(share({ seat, most }));
});

m.on(pilesCollected, 'HOME-48', (game) => {
  const { table } = game;
  for (const seat of table.order) if (worldsOccupiedBy(table, seat).length > 0) game.next(collect({ seat }));
});
