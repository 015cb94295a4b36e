/** HOUSE-11. */
import { defineModule, hasOrnithopters, holdsCity, phaseOpening, pieces, withHouseRule } from '../../authoring.js';

export const ornithoptersAtStart = defineModule('ornithopters-at-start', withHouseRule('ornithopters-at-start'));

const granted = ornithoptersAtStart.lasting('ornithopters-granted');

ornithoptersAtStart.on(phaseOpening, 'HOUSE-11', (game) => {
  if (game.table.phase !== 'movement') return;
  for (const seat of game.table.order) if (holdsCity(game, seat)) granted.begin(game, 'phase', seat);
});

/** Outside the phase the question is about the next one, which will go by who holds a city. */
ornithoptersAtStart.adjust(hasOrnithopters, 'HOUSE-11', (has, reader, seat) =>
  reader.table.phase === 'movement' ? granted.holds(reader, seat) : has,
);

ornithoptersAtStart.contribute(pieces, (view) =>
  view.table.order
    .filter((seat) => granted.holds(view, seat))
    .map((holder) => ({ family: 'marker', id: 'ornithopters', holder })),
);
