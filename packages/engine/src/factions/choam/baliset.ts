/** CHOAM-20 to CHOAM-22. */
import { current, stop } from '../../core/declared.js';
import { forcesPhrase } from '../../core/force-fields.js';
import { moveDeclared } from '../../core/movement/move.js';
import { hasForcesIn } from '../../core/presence.js';
import { barredTerritories } from '../../core/movement/routes.js';
import { territoryOf } from '../../data/board.js';
import { withFaction } from '../../data/modules.js';
import { factionName, locationName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { chance, declareEffect, effectAction, tookEffect } from './worthless-effects.js';

const m = defineModule('baliset', withFaction('choam'));
export { m as baliset };

const barred = m.lasting('baliset');

const barMove = m.step('bar-move', noArgs, (game) => {
  const { seat, to } = current(game.table, 'move');
  barred.begin(game, 'phase', seat, territoryOf(to));
  tookEffect(game, { effect: 'baliset', seat, territory: territoryOf(to) });
  game.next(stop({ kind: 'move' }));
});

const blockMove = chance(m, 'block-move', ({ table }) => {
  const { seat, forces, to } = current(table, 'move');
  return `${factionName(seat)} would move ${forcesPhrase(forces)} to ${locationName(to)}. Stop it?`;
});

effectAction(m, blockMove, 'baliset').does((game, _, { card }) =>
  declareEffect(game, 'baliset', card, ` against ${factionName(current(game.table, 'move').seat)}`, barMove({})),
);

m.on(moveDeclared, 'CHOAM-20', (game) => {
  if (game.table.phase !== 'movement') return;
  const { seat, forces, to } = current(game.table, 'move');
  const territory = territoryOf(to);
  const enters = forces.some(({ location }) => territoryOf(location) !== territory);
  if (seat !== 'choam' && enters && hasForcesIn(game.table, 'choam', territory)) game.next(blockMove({}));
});

m.adjust(barredTerritories, 'CHOAM-21', (territories, reader, seat) =>
  barred.holds(reader, seat) ? [...territories, ...barred.values(reader, seat).map(String)] : territories,
);
