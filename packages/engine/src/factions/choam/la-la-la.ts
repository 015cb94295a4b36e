/** CHOAM-31 and CHOAM-32. */
import { freeRevivalStopped } from '../../mechanisms/card-dealing.js';
import { current, stop } from '../../core/declared.js';
import { freeRate, revivalDeclared } from '../../core/economy/revival.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { tokenCount } from '../../state/forces.js';
import { chance, declareEffect, effectAction, tookEffect } from './worthless-effects.js';

const m = defineModule('la-la-la', withFaction('choam'));
export { m as laLaLa };

const stopFreeRevival = m.step('stop-free-revival', noArgs, (game) => {
  const { seat } = current(game.table, 'revival');
  freeRevivalStopped.begin(game, 'phase', seat);
  tookEffect(game, { effect: 'la-la-la', seat, territory: null });
  game.next(stop({ kind: 'revival' }));
});

const blockRevival = chance(
  m,
  'block-revival',
  ({ table }) => `Stop the free revival of ${factionName(current(table, 'revival').seat)}?`,
);

effectAction(m, blockRevival, 'la-la-la').does((game, _, { card }) =>
  declareEffect(
    game,
    'la-la-la',
    card,
    ` against ${factionName(current(game.table, 'revival').seat)}`,
    stopFreeRevival({}),
  ),
);

m.on(revivalDeclared, 'CHOAM-31', (game) => {
  const { seat, free } = current(game.table, 'revival');
  if (seat !== 'choam' && tokenCount(free) > 0) game.next(blockRevival({}));
});

m.adjust(freeRate, 'CHOAM-31', (rate, reader, seat) => (freeRevivalStopped.holds(reader, seat) ? 0 : rate));
