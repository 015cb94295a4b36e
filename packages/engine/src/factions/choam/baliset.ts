/** CHOAM-20 to CHOAM-22. */
import {
  barredTerritories,
  current,
  defineModule,
  factionName,
  forcesPhrase,
  hasForcesIn,
  locationName,
  moveDeclared,
  noArgs,
  stop,
  territoryOf,
  withFaction,
} from '../../authoring.js';
import { chance, declareEffect, effectAction, tookEffect } from './choam-effects.js';

export const baliset = defineModule('baliset', withFaction('choam'));

const barred = baliset.lasting('baliset');

const barMove = baliset.step('bar-move', noArgs, (game) => {
  const { seat, to } = current(game.table, 'move');
  barred.begin(game, 'phase', seat, territoryOf(to));
  tookEffect(game, { effect: 'baliset', seat, territory: territoryOf(to) });
  game.next(stop({ kind: 'move' }));
});

const blockMove = chance(baliset, 'block-move', ({ table }) => {
  const { seat, forces, to } = current(table, 'move');
  return `${factionName(seat)} would move ${forcesPhrase(forces)} to ${locationName(to)}. Stop it?`;
});

effectAction(baliset, blockMove, 'baliset').does((game, _, { card }) =>
  declareEffect(game, 'baliset', card, ` against ${factionName(current(game.table, 'move').seat)}`, barMove({})),
);

baliset.on(moveDeclared, 'CHOAM-20', (game) => {
  if (game.table.phase !== 'movement') return;
  const { seat, forces, to } = current(game.table, 'move');
  const territory = territoryOf(to);
  const enters = forces.some(({ location }) => territoryOf(location) !== territory);
  if (seat !== 'choam' && enters && hasForcesIn(game.table, 'choam', territory)) game.next(blockMove({}));
});

baliset.adjust(barredTerritories, 'CHOAM-21', (territories, reader, seat) =>
  barred.holds(reader, seat) ? [...territories, ...barred.values(reader, seat).map(String)] : territories,
);
