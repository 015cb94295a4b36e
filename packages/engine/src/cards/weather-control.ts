/** CARD-11 and CARD-12. */
import { playCard } from '../core/cards.js';
import { stormDistanceFound } from '../core/hooks/storm.js';
import { distanceIsSet } from '../core/storm.js';
import { counted } from '../data/names.js';
import { defineModule } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';

const m = defineModule('weather-control');
export { m as weatherControl };

const window = m.window('window', noArgs, {
  title: ({ table }) => `The storm is to move ${table.stormDistance}. Play Weather Control?`,
  afterAction: 'close',
});

const controlled = m.event<{ distance: number }>(
  'weather-controlled',
  'CARD-11',
  ({ distance }) => `The storm will move ${counted(distance, 'sector')} instead.`,
);

m.action(window, 'weather-control', 'Play Weather Control')
  .holding('weather-control')
  .number('distance', { range: () => ({ min: 0, max: 10 }) })
  .does((game, seat, { distance }) => {
    playCard(game, seat, 'weather-control', 'CARD-11');
    game.table.stormDistance = distance;
    distanceIsSet.begin(game, 'phase');
    controlled(game, { distance });
  });

m.on(stormDistanceFound, 'CARD-11', (game) => game.next(window({})));
