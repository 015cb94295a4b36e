/** The Emperor's second world (HOME-13, HOME-78 to HOME-80). */
import { arrive } from '../../core/movement/arrival.js';
import { atFullStrength, changeKind } from '../../core/battle/dial.js';
import { bucketsOf, groupsOf } from '../../core/force-fields.js';
import { isHigh, isPenalised, occupierOf, withWorld } from '../../mechanisms/homeworlds.js';
import { forceWorth } from '../../core/hooks/battle.js';
import { countMove, moveDecision, moveGuard } from '../../core/movement/move.js';
import { powerBarred } from '../../core/powers.js';
import { mayBeFree } from '../../core/economy/revival.js';
import type { LocationId } from '../../data/board.js';
import { defineModule } from '../../kernel/index.js';
import type { Extras, ForceGroup } from '../../state/atoms.js';
import { reservesOf } from '../../state/forces.js';
import type { Table } from '../../state/table.js';

const WORLD = 'world:salusa-secundus';
const KAITAIN = 'world:kaitain';

const m = defineModule('salusa-secundus', withWorld(WORLD));
export { m as salusaSecundus };

const ableToReach = (table: Table, to: LocationId): ForceGroup[] =>
  reservesOf(table, 'emperor').filter(({ location }) => location !== to);

m.action(moveDecision, 'move-between-worlds', 'Move between Kaitain and Salusa Secundus')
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

m.adjust(forceWorth, 'HOME-78', (worths, { table }, { dials }) =>
  dials === 'emperor' && isHigh(table, WORLD) ? changeKind(worths, 'elite', atFullStrength) : worths,
);

m.adjust(
  mayBeFree,
  'HOME-79',
  (may, { table }, { seat, kind }) => may && !(seat === 'emperor' && kind === 'elite' && isPenalised(table, WORLD)),
);

m.adjust(
  powerBarred,
  'HOME-80',
  (barred, { table }, { power }) => barred || (power === 'sardaukar' && occupierOf(table, WORLD) !== null),
);
