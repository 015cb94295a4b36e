/** What the Tleilaxu earn from revivals (TLX-14, TLX-15). */
import {
  cancelIncome,
  cancellable,
  current,
  defineModule,
  earnFromBank,
  factionName,
  freeRevivalEarns,
  income,
  noArgs,
  oneSeat,
  paymentDeclared,
  priceIsSecret,
  receivers,
  revived,
  tokenCount,
  withFaction,
  type Bill,
  type FactionId,
  type Play,
} from '../../authoring.js';

export const revivalIncome = defineModule('revival-income', withFaction('tleilaxu'));

const POWER = 'revival-income';

/** Whoever pays for it, a revival of their own earns them nothing (EMP-7). */
const isForRival = ({ purpose, marks }: Bill): boolean => purpose === 'revival' && !marks.includes('for:tleilaxu');

revivalIncome.adjust(receivers, 'TLX-14', (receipts, _, { bill }) =>
  isForRival(bill) ? earnFromBank(receipts, 'tleilaxu', POWER) : receipts,
);

revivalIncome.adjust(
  priceIsSecret,
  'TLX-14',
  (secret, _, { seat, price }) => secret || (seat !== 'tleilaxu' && price > 0),
);

/** This faction's free revival has earned its spice this turn, or Karama has taken it. */
const settled = revivalIncome.lasting('free-revival-settled');

const earnsSpice = (game: Play, seat: FactionId): boolean =>
  !settled.holds(game, seat) && freeRevivalEarns(game, true, seat);

const forfeitIfCancelled = revivalIncome.step('forfeit-if-cancelled', oneSeat, (game, { seat }) => {
  if (current(game.table, 'payment').cancelled.includes(POWER)) settled.begin(game, 'turn', seat);
});

/** One Karama window covers a revival's price and its 1 spice, so this opens one only if the price has not. */
revivalIncome.on(paymentDeclared, 'TLX-15', (game) => {
  const bill = current(game.table, 'payment');
  if (bill.purpose !== 'revival' || !bill.marks.includes('free')) return;
  const seat = game.table.order.find((each) => bill.marks.includes(`for:${each}`));
  if (!seat || !earnsSpice(game, seat)) return;
  if (!isForRival(bill) || bill.price === 0) {
    const detail = `1 spice for the free revival of ${factionName(seat)}`;
    game.next(cancellable({ power: POWER, detail, otherwise: [cancelIncome({ power: POWER })] }));
  }
  game.next(forfeitIfCancelled({ seat }));
});

const earnFromCard = revivalIncome.step('ghola-card', noArgs, (game) =>
  income(game, 'tleilaxu', 1, 'TLX-15', 'for the Tleilaxu Ghola card'),
);

revivalIncome.on(revived, 'TLX-15', (game, { seat, way, free }) => {
  if (way === 'ghola-card') {
    game.next(
      cancellable({ power: POWER, detail: '1 spice for the Tleilaxu Ghola card', proceed: [earnFromCard({})] }),
    );
  } else if (tokenCount(free) > 0 && earnsSpice(game, seat)) {
    settled.begin(game, 'turn', seat);
    income(game, 'tleilaxu', 1, 'TLX-15', `for the free revival of ${factionName(seat)}`);
  }
});
