/** IXCARD-17. */
import { blowOf, blowStart, callWorm, defineModule, openWindow, playCard, withModule } from '../../authoring.js';

export const thumper = defineModule('thumper', withModule('ixian-cards'));

const thumping = thumper.lasting('thumping');

thumper
  .action(openWindow, 'thumper', 'Play Thumper')
  .holding('thumper')
  .when((view, { moment }) => moment === 'phase' && view.table.phase === 'blow' && !thumping.holds(view))
  .does((game, seat) => {
    thumping.begin(game, 'phase');
    playCard(game, seat, 'thumper', 'IXCARD-17');
  });

thumper.on(blowStart, 'IXCARD-17', (game) => {
  const { table } = game;
  if (thumping.holds(game) && blowOf(table).pile === 0 && table.turn > 1) game.next(callWorm({ card: null }));
});
