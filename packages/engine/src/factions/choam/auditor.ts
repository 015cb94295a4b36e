/** CHOAM-39 to CHOAM-42. */
import {
  aftermath,
  cancellable,
  canUse,
  count,
  counted,
  deadLeaders,
  defineModule,
  factionName,
  freeSpice,
  isPending,
  noArgs,
  opposing,
  ownSide,
  partOfAftermath,
  payFee,
  quoteFee,
  refuse,
  revivableLeaders,
  shape,
  sideLedBy,
  withAdvanced,
  type Fee,
  type Play,
  type Side,
  type Table,
} from '../../authoring.js';
import { showUnplayed, unplayedBy } from '../../mechanisms/unplayed-cards.js';

export const auditor = defineModule('auditor', withAdvanced('choam'));

const audited = (table: Table): Side => opposing(table, ownSide(table, 'choam'));

function auditCount(game: Play): number {
  return Math.min(ownSide(game.table, 'choam').leaderKilled ? 1 : 2, unplayedBy(game, audited(game.table)).length);
}

const submit = auditor.decision('submit', shape({ cards: count }), {
  title: (_, { cards }) => `Pay CHOAM ${cards} spice, or let it see ${counted(cards, 'card')} of yours?`,
  who: ({ table }) => audited(table).lead,
});

const FEE: Fee = { purpose: 'audit', rule: 'CHOAM-40', payee: 'choam' };

auditor
  .action(submit, 'pay-auditor', 'Pay')
  .whole(({ secrets }, _, { cards }) =>
    freeSpice(secrets) < cards
      ? refuse('cannot-pay', () => `That costs ${cards} spice and you have ${freeSpice(secrets)}`)
      : null,
  )
  .quoted((view, _, { cards }) => quoteFee(view, cards, FEE))
  .does((game, seat, _, { cards }) => payFee(game, seat, cards, FEE));

auditor
  .action(submit, 'pass', 'Be audited')
  .does((game, _seat, _fields, { cards }) => showUnplayed(game, 'choam', audited(game.table), cards, 'CHOAM-40'));

/** The count is taken now, since a Karama may have left the hand meanwhile. */
const begin = auditor.step('begin', noArgs, (game) => {
  if (auditCount(game) > 0) game.next(submit({ cards: auditCount(game) }));
});

const audit = auditor.decision('audit', noArgs, {
  title: ({ table }) => `Audit ${factionName(audited(table).lead)}?`,
  who: (game) => (auditCount(game) > 0 && canUse(game, 'audit') ? 'choam' : null),
  pass: 'Do not audit',
});

auditor
  .action(audit, 'audit', 'Audit')
  .does((game) => game.next(cancellable({ power: 'audit', proceed: [begin({})] })));

const auditorFought = (table: Table): boolean => sideLedBy(table, 'choam')?.plan?.leader === 'auditor';

auditor.on(aftermath, 'CHOAM-39', (game) => {
  if (auditorFought(game.table) && audited(game.table).callers.length === 0) game.next(audit({}));
});

auditor.adjust(revivableLeaders, 'CHOAM-41', (leaders, reader, seat) =>
  seat === 'choam' && deadLeaders(reader, seat).includes('auditor') ? [...leaders, 'auditor'] : leaders,
);

auditor.invariant((game, report) => {
  if ([audit, begin, submit].some((step) => isPending(game, step)) && !auditorFought(game.table))
    report('hidden.stack', 'an audit is pending, but the Auditor did not fight');
});

partOfAftermath(auditor, audit, begin, submit);
