/** IXCARD-17. */
import { playCard } from '../../core/cards.js';
import { blowStart } from '../../core/hooks/storm.js';
import { openWindow } from '../../core/windows.js';
import { blowOf, callWorm } from '../../core/worms.js';
import { withModule } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';

const m = defineModule('thumper', withModule('ixian-cards'));
export { m as thumper };

const thumping = m.lasting('thumping');

m.action(openWindow, 'thumper', 'Play Thumper')
  .holding('thumper')
  .when((view, { moment }) => moment === 'phase' && view.table.phase === 'blow' && !thumping.holds(view))
  .does((game, seat) => {
    thumping.begin(game, 'phase');
    playCard(game, seat, 'thumper', 'IXCARD-17');
  });

m.on(blowStart, 'IXCARD-17', (game) => {
  const { table } = game;
  if (thumping.holds(game) && blowOf(table).pile === 0 && table.turn > 1) game.next(callWorm({ card: null }));
});
