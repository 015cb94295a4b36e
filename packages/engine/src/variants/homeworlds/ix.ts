/** HOME-81 to HOME-83. */
import { isPenalised, occupierOf, wasHighBefore, withWorld } from '../../mechanisms/homeworlds.js';
import { dealRow } from '../../core/hooks/economy.js';
import { cancellable, powerBarred, safeFromKarama } from '../../core/powers.js';
import { revived, reviveOutright } from '../../core/economy/revival.js';
import { lookAtRow } from '../../mechanisms/row-look.js';
import { defineModule } from '../../kernel/index.js';

const WORLD = 'world:ix';
const SUBOIDS_PER_CYBORG = 2;

const m = defineModule('ix', withWorld(WORLD));
export { m as ix };

m.on(revived, 'HOME-81', (game, { seat, payer, paid, forces, free }) => {
  if (seat !== 'ixians' || payer !== seat || !paid || !wasHighBefore(game.table, WORLD, forces)) return;
  const regular = SUBOIDS_PER_CYBORG * (forces.elite - free.elite);
  if (regular > 0) game.next(reviveOutright(seat, 'ix', 'HOME-81', { forces: { regular, elite: 0 } }));
});

m.adjust(
  powerBarred,
  'HOME-82',
  (barred, { table }, { power }) => barred || (power === 'stronghold-move' && isPenalised(table, WORLD)),
);

m.adjust(
  powerBarred,
  'HOME-83',
  (barred, { table }, { power, seat }) =>
    barred || (power === 'row-look' && seat !== (occupierOf(table, WORLD) ?? seat)),
);

m.adjust(safeFromKarama, 'HOME-55', (safe, _, { power, seat }) => safe || (power === 'row-look' && seat !== 'ixians'));

/** It is declared as the Ixian power, which a Betrayal can still stop (NEXUS-54). */
m.on(dealRow, 'HOME-83', (game, { size }) => {
  const seat = occupierOf(game.table, WORLD);
  if (seat && size > 0) game.next(cancellable({ power: 'row-look', seat, proceed: [lookAtRow({ seat, size })] }));
});
