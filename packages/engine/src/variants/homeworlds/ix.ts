/** HOME-81 to HOME-83. */
import {
  cancellable,
  dealRow,
  defineModule,
  powerBarred,
  revived,
  reviveOutright,
  safeFromKarama,
} from '../../authoring.js';
import { isPenalised, occupierOf, wasHighBefore, withWorld } from '../../mechanisms/homeworlds.js';
import { lookAtRow } from '../../mechanisms/row-look.js';

const WORLD = 'world:ix';
const SUBOIDS_PER_CYBORG = 2;

export const ix = defineModule('ix', withWorld(WORLD));

ix.on(revived, 'HOME-81', (game, { seat, payer, paid, forces, free }) => {
  if (seat !== 'ixians' || payer !== seat || !paid || !wasHighBefore(game.table, WORLD, forces)) return;
  const regular = SUBOIDS_PER_CYBORG * (forces.elite - free.elite);
  if (regular > 0) game.next(reviveOutright(seat, 'ix', 'HOME-81', { forces: { regular, elite: 0 } }));
});

ix.adjust(
  powerBarred,
  'HOME-82',
  (barred, { table }, { power }) => barred || (power === 'stronghold-move' && isPenalised(table, WORLD)),
);

ix.adjust(
  powerBarred,
  'HOME-83',
  (barred, { table }, { power, seat }) =>
    barred || (power === 'row-look' && seat !== (occupierOf(table, WORLD) ?? seat)),
);

ix.adjust(safeFromKarama, 'HOME-55', (safe, _, { power, seat }) => safe || (power === 'row-look' && seat !== 'ixians'));

/** It is declared as the Ixian power, which a Betrayal can still stop (NEXUS-54). */
ix.on(dealRow, 'HOME-83', (game, { size }) => {
  const seat = occupierOf(game.table, WORLD);
  if (seat && size > 0) game.next(cancellable({ power: 'row-look', seat, proceed: [lookAtRow({ seat, size })] }));
});
