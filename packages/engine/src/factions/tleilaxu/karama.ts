/** TLX-24. */
import { current, stillStands, stop } from '../../core/declared.js';
import { asSpecialKarama, playSpecialKarama } from '../../core/karama.js';
import { revivalBarred, revivalDeclared } from '../../core/economy/revival.js';
import type { FactionId } from '../../data/factions.js';
import { withAdvanced } from '../../data/modules.js';
import { counted, factionName, leaderName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { tokenCount } from '../../state/forces.js';

const m = defineModule('tleilaxu-karama', withAdvanced('tleilaxu'));
export { m as tleilaxuKarama };

const barred = m.lasting('revival-barred');

m.adjust(revivalBarred, 'TLX-24', (isBarred, reader, seat) => isBarred || barred.holds(reader, seat));

const stopped = m.event<{ seat: FactionId }>(
  'revival-stopped',
  'TLX-24',
  ({ seat }) => `The Tleilaxu stopped the revival: ${factionName(seat)} revives nothing more this turn.`,
);

const bar = m.step('bar', noArgs, (game) => {
  const { seat } = current(game.table, 'revival');
  barred.begin(game, 'turn', seat);
  stopped(game, { seat });
  game.next(stop({ kind: 'revival' }));
});

const window = m.window('window', noArgs, {
  title: ({ table }) => {
    const { seat, leader, forces } = current(table, 'revival');
    const what = leader ? leaderName(leader) : counted(tokenCount(forces), 'force');
    return `${factionName(seat)} would revive ${what}. Play Karama to stop its revival?`;
  },
  afterAction: 'same-seat',
  open: stillStands('revival'),
});

asSpecialKarama('tleilaxu', m.action(window, 'stop-revival', 'Play Karama to stop the revival')).does(
  (game, seat, { card }) => playSpecialKarama(game, seat, card, bar({})),
);

m.on(revivalDeclared, 'TLX-24', (game) => {
  if (current(game.table, 'revival').seat !== 'tleilaxu') game.next(window({}));
});
