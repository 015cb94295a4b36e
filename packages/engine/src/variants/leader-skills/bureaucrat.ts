/** SKILL-21 to SKILL-23. */
import { z } from 'zod';
import {
  armsOf,
  battleOf,
  battleTotal,
  current,
  defineModule,
  factionName,
  occupies,
  opposing,
  paymentDeclared,
  pendingQuote,
  receivedBy,
  receivers,
  saidOf,
  seated,
  shape,
  strongholdsOf,
  supportShare,
  supportShared,
  type Bill,
  type FactionId,
  type Play,
} from '../../authoring.js';
import { hasBattleEffect, passiveOwner } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const bureaucrat = defineModule('bureaucrat', withSkills);

const LEAST_PAYMENT = 5;
const DIVERTED = 2;

const used = bureaucrat.lasting('bureaucrat-used');
/** By the faction whose battle spice it is. */
const supportDiverted = bureaucrat.lasting('support-diverted');

const markFor = (to: FactionId | 'bank'): string => `diverted:${to}`;
export const divertedFrom = ({ marks }: Bill): number =>
  marks.some((mark) => mark.startsWith('diverted:')) ? DIVERTED : 0;

/** A secret payment with `nothing` to divert is put to a person too, or the lack of a pause would show that it was small. */
const payment = shape({ payer: seated, to: seated, of: z.enum(['payment', 'support', 'nothing']) });

/** Private, because the amount can be a secret. */
const divert = bureaucrat.decision('divert', payment, {
  title: (_, { payer, to, of }) =>
    of === 'nothing'
      ? `${saidOf(payer, 'is')} making a secret payment, of which your Bureaucrat can divert nothing`
      : `${saidOf(payer, 'is')} paying ${factionName(to)} ${LEAST_PAYMENT} spice or more. Send ${DIVERTED} of it to the bank?`,
  who: (game) => (used.holds(game) ? null : passiveOwner(game, 'bureaucrat')),
  private: true,
  expected: true,
  pass: 'Let it pass',
});

const diverted = bureaucrat.event<{ seat: FactionId; to: FactionId }>(
  'payment-diverted',
  'SKILL-21',
  ({ seat, to }) =>
    `The Bureaucrat of ${factionName(seat)} sent ${DIVERTED} spice to the bank instead of to ${factionName(to)}.`,
);

bureaucrat
  .action(divert, 'divert', 'Divert it')
  .when((_, { of }) => of !== 'nothing')
  .does((game, seat, _, { payer, to, of }) => {
    used.begin(game, 'phase');
    if (of === 'support') supportDiverted.begin(game, 'battle', payer);
    else current(game.table, 'payment').marks.push(markFor(to));
    diverted(game, { seat, to });
  });

function offer(game: Play, args: z.infer<typeof payment>, amount: number): boolean {
  const owner = passiveOwner(game, 'bureaucrat');
  const isOffered = amount >= LEAST_PAYMENT && args.payer !== args.to && owner !== args.payer && owner !== args.to;
  if (isOffered) game.next(divert(args));
  return isOffered;
}

bureaucrat.on(paymentDeclared, 'SKILL-21', (game) => {
  const { seat: payer, stopped, price } = current(game.table, 'payment');
  const owner = passiveOwner(game, 'bureaucrat');
  if (stopped || !owner) return;
  const due = pendingQuote(game);
  const offers = game.table.order.map((to) => offer(game, { payer, to, of: 'payment' }, receivedBy(due, to)));
  if (price === null && owner !== payer && !offers.includes(true))
    game.next(divert({ payer, to: payer, of: 'nothing' }));
});

bureaucrat.adjust(receivers, 'SKILL-21', (receipts, _, { bill }) => {
  const target = receipts.find(({ to }) => bill.marks.includes(markFor(to)));
  if (!target) return receipts;
  const amount = Math.min(DIVERTED, target.amount);
  return [
    ...receipts.filter((each) => each !== target),
    { ...target, amount: target.amount - amount },
    { to: 'bank', amount, power: null },
  ];
});

bureaucrat.on(supportShared, 'SKILL-21', (game, { seat, to, amount }) => {
  offer(game, { payer: seat, to, of: 'support' }, amount);
});
bureaucrat.adjust(supportShare, 'SKILL-21', (amount, reader, seat) =>
  supportDiverted.holds(reader, seat) ? amount - DIVERTED : amount,
);

bureaucrat.adjust(battleTotal, 'SKILL-23', (total, reader, side) => {
  const { table } = reader;
  if (!hasBattleEffect(reader, opposing(table, side), 'bureaucrat')) return total;
  const underArtillery = battleOf(table).sides.some((each) => armsOf(reader, each).attacks.includes('artillery'));
  return underArtillery
    ? total
    : total - strongholdsOf(table).filter((stronghold) => occupies(table, side.lead, stronghold)).length;
});
