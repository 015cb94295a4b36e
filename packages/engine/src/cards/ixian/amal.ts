/** IXCARD-18. */
import { playCard } from '../../core/cards.js';
import { partingRefusal } from '../../core/commitments.js';
import { openWindow } from '../../core/windows.js';
import type { FactionId } from '../../data/factions.js';
import { withModule } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { freeSpice } from '../../state/holds.js';
import type { Secrets } from '../../state/secrets.js';
import { anyAmountOf, loseSpice, narrowSpice } from '../../state/spice.js';
import { statusOf } from '../../state/table.js';

const m = defineModule('amal', withModule('ixian-cards'));
export { m as amal };

const levyOn = (secrets: Secrets): number => Math.ceil(freeSpice(secrets) / 2);

const levied = m.event<object>('amal-levied', 'IXCARD-18', () => 'Every faction paid the bank half its spice.');

const paid = m.event<{ seat: FactionId; amount: number }>(
  'amal-paid',
  'IXCARD-18',
  ({ seat, amount }) => `${factionName(seat)} lost ${amount} spice to Amal.`,
);

const levy = m.step('levy', noArgs, (game) => {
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

m.action(openWindow, 'amal', 'Play Amal')
  .holding('amal')
  .when((_, { moment }) => moment === 'phase')
  .whole((view) => partingRefusal(view, { spice: levyOn(view.secrets), cards: ['amal'] }))
  .does((game, seat) => playCard(game, seat, 'amal', 'IXCARD-18', levy({})));
