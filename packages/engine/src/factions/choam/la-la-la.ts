/** CHOAM-31 and CHOAM-32. */
import {
  current,
  defineModule,
  factionName,
  freeRate,
  noArgs,
  revivalDeclared,
  stop,
  tokenCount,
  withFaction,
} from '../../authoring.js';
import { freeRevivalStopped } from '../../mechanisms/card-dealing.js';
import { chance, declareEffect, effectAction, tookEffect } from './choam-effects.js';

export const laLaLa = defineModule('la-la-la', withFaction('choam'));

const stopFreeRevival = laLaLa.step('stop-free-revival', noArgs, (game) => {
  const { seat } = current(game.table, 'revival');
  freeRevivalStopped.begin(game, 'phase', seat);
  tookEffect(game, { effect: 'la-la-la', seat, territory: null });
  game.next(stop({ kind: 'revival' }));
});

const blockRevival = chance(
  laLaLa,
  'block-revival',
  ({ table }) => `Stop the free revival of ${factionName(current(table, 'revival').seat)}?`,
);

effectAction(laLaLa, blockRevival, 'la-la-la').does((game, _, { card }) =>
  declareEffect(
    game,
    'la-la-la',
    card,
    ` against ${factionName(current(game.table, 'revival').seat)}`,
    stopFreeRevival({}),
  ),
);

laLaLa.on(revivalDeclared, 'CHOAM-31', (game) => {
  const { seat, free } = current(game.table, 'revival');
  if (seat !== 'choam' && tokenCount(free) > 0) game.next(blockRevival({}));
});

laLaLa.adjust(freeRate, 'CHOAM-31', (rate, reader, seat) => (freeRevivalStopped.holds(reader, seat) ? 0 : rate));
