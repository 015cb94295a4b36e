/** CHOAM-39 to CHOAM-42. */
import { opposing, ownSide, sideLedBy } from '../../core/battle/sides.js';
import { showUnplayed, unplayedBy } from '../../mechanisms/unplayed-cards.js';
import { aftermath } from '../../core/hooks/battle.js';
import { deadLeaders } from '../../core/leaders.js';
import { payAlone } from '../../core/economy/payment.js';
import { isPending, partOfAftermath } from '../../core/pending.js';
import { cancellable } from '../../core/powers.js';
import { revivableLeaders } from '../../core/economy/revival.js';
import { withAdvanced } from '../../data/modules.js';
import { counted, factionName } from '../../data/names.js';
import { defineModule, type Play } from '../../kernel/index.js';
import { count, noArgs, shape } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { freeSpice } from '../../state/holds.js';
import type { Table } from '../../state/table.js';

const m = defineModule('auditor', withAdvanced('choam'));
export { m as auditor };

const audited = (table: Table): Side => opposing(table, ownSide(table, 'choam'));

function auditCount(game: Play): number {
  return Math.min(ownSide(game.table, 'choam').leaderKilled ? 1 : 2, unplayedBy(game, audited(game.table)).length);
}

const submit = m.decision('submit', shape({ cards: count }), {
  title: (_, { cards }) => `Pay CHOAM ${cards} spice, or let it see ${counted(cards, 'card')} of yours?`,
  who: ({ table }) => audited(table).lead,
});

m.action(submit, 'pay-auditor', 'Pay')
  .when(({ secrets }, { cards }) => freeSpice(secrets) >= cards)
  .does((game, seat, _, { cards }) => payAlone(game, seat, cards, 'choam'));

m.action(submit, 'pass', 'Be audited').does((game, _seat, _fields, { cards }) =>
  showUnplayed(game, 'choam', audited(game.table), cards, 'CHOAM-40'),
);

/** The count is taken now, since a Karama may have left the hand meanwhile. */
const begin = m.step('begin', noArgs, (game) => {
  if (auditCount(game) > 0) game.next(submit({ cards: auditCount(game) }));
});

const audit = m.decision('audit', noArgs, {
  title: ({ table }) => `Audit ${factionName(audited(table).lead)}?`,
  who: (game) => (auditCount(game) > 0 ? 'choam' : null),
  pass: 'Do not audit',
});

m.action(audit, 'audit', 'Audit').does((game) => game.next(cancellable({ power: 'audit', proceed: [begin({})] })));

const auditorFought = (table: Table): boolean => sideLedBy(table, 'choam')?.plan?.leader === 'auditor';

m.on(aftermath, 'CHOAM-39', (game) => {
  if (auditorFought(game.table) && audited(game.table).callers.length === 0) game.next(audit({}));
});

m.adjust(revivableLeaders, 'CHOAM-41', (leaders, reader, seat) =>
  seat === 'choam' && deadLeaders(reader, seat).includes('auditor') ? [...leaders, 'auditor'] : leaders,
);

m.invariant((game, report) => {
  if ([audit, begin, submit].some((step) => isPending(game, step)) && !auditorFought(game.table))
    report('hidden.stack', 'an audit is pending, but the Auditor did not fight');
});

partOfAftermath(m, audit, begin, submit);
