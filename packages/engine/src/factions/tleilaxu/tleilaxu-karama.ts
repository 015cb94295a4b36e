/** TLX-24. */
import {
  asSpecialKarama,
  counted,
  current,
  defineModule,
  factionName,
  its,
  leaderName,
  noArgs,
  playSpecialKarama,
  revivalBarred,
  revivalDeclared,
  saidOf,
  stillStands,
  stop,
  tokenCount,
  withAdvanced,
  type FactionId,
} from '../../authoring.js';

export const tleilaxuKarama = defineModule('tleilaxu-karama', withAdvanced('tleilaxu'));

const barred = tleilaxuKarama.lasting('revival-barred');

tleilaxuKarama.adjust(revivalBarred, 'TLX-24', (isBarred, reader, seat) => isBarred || barred.holds(reader, seat));

const stopped = tleilaxuKarama.event<{ seat: FactionId }>(
  'revival-stopped',
  'TLX-24',
  ({ seat }) => `The Tleilaxu stopped the revival: ${saidOf(seat, 'revives')} nothing more this turn.`,
);

const bar = tleilaxuKarama.step('bar', noArgs, (game) => {
  const { seat } = current(game.table, 'revival');
  barred.begin(game, 'turn', seat);
  stopped(game, { seat });
  game.next(stop({ kind: 'revival' }));
});

const window = tleilaxuKarama.window('window', noArgs, {
  title: ({ table }) => {
    const { seat, leader, forces } = current(table, 'revival');
    const what = leader ? leaderName(leader) : counted(tokenCount(forces), 'force');
    return `${factionName(seat)} would revive ${what}. Play Karama to stop ${its(seat)} revival?`;
  },
  afterAction: 'same-seat',
  open: stillStands('revival'),
});

asSpecialKarama('tleilaxu', tleilaxuKarama.action(window, 'stop-revival', 'Play Karama to stop the revival')).does(
  (game, seat, { card }) => playSpecialKarama(game, seat, card, bar({})),
);

tleilaxuKarama.on(revivalDeclared, 'TLX-24', (game) => {
  if (current(game.table, 'revival').seat !== 'tleilaxu') game.next(window({}));
});
