/** CARD-11 and CARD-12. */
import { counted, defineModule, distanceIsSet, noArgs, playCard, stormDistanceFound } from '../authoring.js';

export const weatherControl = defineModule('weather-control');

const window = weatherControl.window('window', noArgs, {
  title: ({ table }) => `The storm is to move ${table.stormDistance}. Play Weather Control?`,
  afterAction: 'close',
});

const controlled = weatherControl.event<{ distance: number }>(
  'weather-controlled',
  'CARD-11',
  ({ distance }) => `The storm will move ${counted(distance, 'sector')} instead.`,
);

weatherControl
  .action(window, 'weather-control', 'Play Weather Control')
  .holding('weather-control')
  .number('distance', { range: () => ({ min: 0, max: 10 }) })
  .does((game, seat, { distance }) => {
    playCard(game, seat, 'weather-control', 'CARD-11');
    game.table.stormDistance = distance;
    distanceIsSet.begin(game, 'phase');
    controlled(game, { distance });
  });

weatherControl.on(stormDistanceFound, 'CARD-11', (game) => game.next(window({})));
