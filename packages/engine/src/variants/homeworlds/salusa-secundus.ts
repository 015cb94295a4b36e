/** The Emperor's second world (HOME-13, HOME-78 to HOME-80). */
import {
  arrive,
  atFullStrength,
  bucketsOf,
  changeKind,
  countMove,
  defineModule,
  forceWorth,
  groupsOf,
  mayBeFree,
  moveDecision,
  moveGuard,
  powerBarred,
  reservesOf,
  type Extras,
  type ForceGroup,
  type LocationId,
  type Table,
} from '../../authoring.js';
import { isHigh, isPenalised, occupierOf, withWorld } from '../../mechanisms/homeworlds.js';

const WORLD = 'world:salusa-secundus';
const KAITAIN = 'world:kaitain';

export const salusaSecundus = defineModule('salusa-secundus', withWorld(WORLD));

const ableToReach = (table: Table, to: LocationId): ForceGroup[] =>
  reservesOf(table, 'emperor').filter(({ location }) => location !== to);

salusaSecundus
  .action(moveDecision, 'move-between-worlds', 'Move between Kaitain and Salusa Secundus')
  .by('emperor')
  .one('to', { of: 'location', options: [KAITAIN, WORLD] })
  .throughout((view, { to }) => (to === undefined ? null : moveGuard(view, null, to)))
  .allocation('forces', {
    of: 'forces',
    over: ({ table }, { to }) => ({ buckets: bucketsOf(ableToReach(table, to)), min: 1 }),
  })
  .does((game, seat, { to, forces }, { card }) => {
    countMove(game, seat);
    const extras: Extras = card ? { card } : {};
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'move', rule: 'HOME-13', extras }));
  });

salusaSecundus.adjust(forceWorth, 'HOME-78', (worths, { table }, { dials }) =>
  dials === 'emperor' && isHigh(table, WORLD) ? changeKind(worths, 'elite', atFullStrength) : worths,
);

salusaSecundus.adjust(
  mayBeFree,
  'HOME-79',
  (may, { table }, { seat, kind }) => may && !(seat === 'emperor' && kind === 'elite' && isPenalised(table, WORLD)),
);

salusaSecundus.adjust(
  powerBarred,
  'HOME-80',
  (barred, { table }, { power }) => barred || (power === 'sardaukar' && occupierOf(table, WORLD) !== null),
);
