/** The one path of every price: a pure quote that says who pays whom, then the payment itself. */
import { interned } from '../../data/ids.js';
import type { FactionId } from '../../data/factions.js';
import { factionName, its, listOf, saidOf } from '../../data/names.js';
import type { PowerId } from '../../data/powers.js';
import { defineModule, query, signal, type Play, type SeatView, type TableView } from '../../kernel/index.js';
import { noArgs, powerId, shape } from '../../state/atoms.js';
import type { Bill, Quote, Receipt } from '../../state/declared.js';
import { heldFor } from '../../state/holds.js';
import { distinct, sum } from '../../state/lists.js';
import { anyAmountOf, gainSpice, loseSpice, type Bounds } from '../../state/spice.js';
import { allyOf, sideOf, statusOf } from '../../state/table.js';
import { claimPromisedSpice, promiseSpice, releaseSpice, spendAllowance, type Split } from './allowance.js';
import { conclude, concludedBy, current, declare, stillStands } from '../declared.js';
import { cancellable } from '../powers.js';

export const paymentRules = defineModule('payment');

export type { Quote, Receipt };

/** Who gets a payment. It starts as all to the bill's payee, or to the bank. */
export const receivers = query<Receipt[], { bill: Bill } & Split>('receivers').inOrder(
  'RICH-14',
  'EMP-2',
  'GUILD-2',
  'HOUSE-6',
  'TLX-14',
  'NEXUS-21',
  'NEXUS-68',
  'NEXUS-33',
  'HOME-94',
  'HOME-67',
  'HOME-72',
  'KARAMA-5',
  'HOUSE-12',
  'SKILL-21',
);

function amountFor(receipts: readonly Receipt[], to: Receipt['to']): number {
  let total = 0;
  for (const receipt of receipts) if (receipt.to === to) total += receipt.amount;
  return total;
}

/** For a `receivers` handler: sends up to `most` of the bank's part to a faction instead. */
export function earnFromBank(
  receipts: readonly Receipt[],
  to: FactionId,
  power: PowerId | null,
  most = Infinity,
): Receipt[] {
  const banked = amountFor(receipts, 'bank');
  const amount = Math.min(banked, most);
  const shares = receipts.filter((receipt) => receipt.to !== 'bank');
  shares.push({ to, amount, power }, { to: 'bank', amount: banked - amount, power: null });
  return shares;
}

/** For a `receivers` handler: the bank gets what these powers would have earned. */
export function withoutIncomes(receipts: Receipt[], cancelled: readonly PowerId[]): Receipt[] {
  if (cancelled.length === 0) return receipts;
  return receipts.map((receipt) =>
    receipt.power && cancelled.includes(receipt.power) ? { ...receipt, to: 'bank', power: null } : receipt,
  );
}

paymentRules.adjust(receivers, 'KARAMA-5', (receipts, _, { bill }) => withoutIncomes(receipts, bill.cancelled));

export function billFor(
  seat: FactionId,
  purpose: Bill['purpose'],
  price: number | null,
  { payee = null, marks = [], cancelled = [] }: Partial<Pick<Bill, 'payee' | 'marks' | 'cancelled'>> = {},
): Bill {
  return { seat, purpose, price, payee, marks, cancelled };
}

/** Pure: the engine, the bots and the web table all use this same quote. */
export function quote(reader: TableView, bill: Bill, { price, allyPays }: Split): Quote {
  const ally = allyOf(reader.table, bill.seat);
  const payers: Quote['payers'] = [];
  if (price > allyPays) payers.push({ from: bill.seat, amount: price - allyPays });
  if (ally && allyPays > 0) payers.push({ from: ally, amount: allyPays });
  const receipts = receivers(reader, [{ to: bill.payee ?? 'bank', amount: price, power: null }], {
    bill,
    price,
    allyPays,
  });
  return {
    price,
    payers,
    receivers: receipts.filter(({ amount }) => amount > 0),
  };
}

export const receivedBy = ({ receivers: receipts }: Quote, to: FactionId | 'bank'): number => amountFor(receipts, to);

/** Marks a bill whose ally's share was forced on the ally, and so is no part of its allowance (NEXUS-21). */
export const ALLY_COMPELLED = 'ally-compelled';

const PAYMENT_HOLDS: string[] = [];

/** The hold that the payment at this depth of `table.declared` draws on. */
export const paymentHold = (depth: number): string => (PAYMENT_HOLDS[depth] ??= interned(`payment-${depth}`));

export const paymentDeclared = paymentRules.moment(
  'declared',
  noArgs,
  ['HOUSE-12', 'NEXUS-21', 'NEXUS-25', 'NEXUS-67', 'NEXUS-68', 'NEXUS-33', 'KARAMA-3', 'TLX-15', 'SKILL-21'],
  stillStands('payment'),
);
export const paymentMade = signal<{ bill: Bill; quote: Quote }>('payment-made').inOrder('SKILL-24');

/** The payment now being made, with the secret parts that only the game knows. */
export function pendingQuote(game: Play): Quote {
  const bill = current(game.table, 'payment');
  const hold = paymentHold(game.table.declared.lastIndexOf(bill));
  const [own = 0, allyPays = 0] = sideOf(game.table, bill.seat).map(
    (seat) => heldFor(game.secrets(seat), hold)?.spice ?? 0,
  );
  return quote(game, bill, { price: own + allyPays, allyPays });
}

/** Stands in for a price that onlookers are not told. */
const SOME_PRICE = 100;

/** The quotes that onlookers cannot tell apart: the buyer paying it all, and (if it may) its ally paying it all. */
interface Extremes {
  alone: Quote;
  byAlly: Quote;
}

function extremesOf(reader: TableView, bill: Bill): Extremes {
  const price = bill.price ?? SOME_PRICE;
  const maySplit = (bill.purpose === 'lot' || bill.purpose === 'shipment') && allyOf(reader.table, bill.seat) !== null;
  const alone = quote(reader, bill, { price, allyPays: 0 });
  return { alone, byAlly: maySplit ? quote(reader, bill, { price, allyPays: price }) : alone };
}

export const cancelIncome = paymentRules.step('cancel-income', shape({ power: powerId }), ({ table }, { power }) => {
  current(table, 'payment').cancelled.push(power);
});

paymentRules.on(paymentDeclared, 'KARAMA-3', (game) => {
  const bill = current(game.table, 'payment');
  const incomes: PowerId[] = [];
  const { alone, byAlly } = extremesOf(game, bill);
  for (const each of [alone, byAlly]) for (const { power } of each.receivers) if (power) incomes.push(power);
  if (incomes.length === 0) return;
  const detail = `${saidOf(bill.seat, 'is')} paying${bill.price === null ? '' : ` ${bill.price} spice`}`;
  for (const power of distinct(incomes))
    game.next(cancellable({ power, detail, otherwise: [cancelIncome({ power })] }));
});

const paidBy = ({ payers }: Quote, seat: FactionId): number =>
  sum(payers, ({ from, amount }) => (from === seat ? amount : 0));

/** Whether a bribe waits in front of the shield (ALLY-16). */
export const bribesWait = query<boolean>('bribes-wait').inOrder('HOUSE-17');

function transfer(game: Play, bill: Bill, actual: Quote, { alone, byAlly }: Extremes): void {
  const { state, table } = game;
  const secret = bill.price === null ? anyAmountOf(table, bill.seat) : null;
  const seen = (one: number, other: number): Bounds =>
    secret && one > 0 ? secret : { least: Math.min(one, other), most: Math.max(one, other) };
  for (const seat of sideOf(table, bill.seat))
    loseSpice(state, seat, paidBy(actual, seat), seen(paidBy(alone, seat), paidBy(byAlly, seat)));
  for (const seat of table.order) {
    const bounds = seen(receivedBy(alone, seat), receivedBy(byAlly, seat));
    if (bill.purpose === 'bribe' && bribesWait(game, true, null))
      statusOf(table, seat).bribes += receivedBy(actual, seat);
    else if (bounds === secret || bounds.most > 0) gainSpice(state, seat, receivedBy(actual, seat), bounds);
  }
}

const RULES: Partial<Record<string, string>> = {
  lot: 'BID-12',
  shipment: 'SHIP-3',
  revival: 'REVIVE-3',
  support: 'BATTLE-32',
  bribe: 'ALLY-15',
};

/** Where spice is paid to the bank in general. A fee that is pending in a save of 0.1.0 names no rule of its own. */
const ANY_PAYMENT = 'SETUP-3';

/** Marks a bill whose price is set by this rule, rather than by the usual one for its purpose. */
export const pricedBy = (rule: string): string => `rule:${rule}`;

function ruleOf({ marks, purpose }: Bill): string {
  const prefix = pricedBy('');
  return marks.find((mark) => mark.startsWith(prefix))?.slice(prefix.length) ?? RULES[purpose] ?? ANY_PAYMENT;
}

const payeeName = (to: FactionId | 'bank'): string => (to === 'bank' ? 'the bank' : factionName(to));

/** `receivers` is empty where naming them would show how allies split the price. */
const paid = paymentRules.event<{
  seat: FactionId;
  purpose: string;
  price: number;
  receivers: Receipt[];
  rule: string;
}>(
  'paid',
  ({ rule }) => rule,
  (data) => {
    const [only] = data.receivers;
    const parts = listOf(data.receivers.map(({ to, amount }) => `${amount} to ${payeeName(to)}`));
    const whom = !only ? '' : data.receivers.length === 1 ? ` to ${payeeName(only.to)}` : `: ${parts}`;
    return `${factionName(data.seat)} paid ${data.purpose === 'bribe' ? 'a bribe of ' : ''}${data.price} spice${whom}.`;
  },
);

const allyPaid = paymentRules.event<{ seat: FactionId; amount: number }>(
  'ally-paid',
  'ALLY-14',
  ({ seat, amount }) => `${factionName(seat)} paid ${amount} spice of that for ${its(seat)} ally.`,
);

function announce(game: Play, bill: Bill, actual: Quote, { alone, byAlly }: Extremes): void {
  const { seat, purpose } = bill;
  const rule = ruleOf(bill);
  const told =
    alone === byAlly || game.table.order.every((other) => receivedBy(alone, other) === receivedBy(byAlly, other));
  const parties = (): FactionId[] => [
    seat,
    ...actual.receivers.flatMap(({ to }) => (to === 'bank' || to === seat ? [] : [to])),
  ];
  paid(
    game,
    { seat, purpose, price: actual.price, receivers: told ? actual.receivers : [], rule },
    bill.price === null ? parties() : 'all',
  );
  const share = actual.payers.find(({ from }) => from !== seat);
  if (share) allyPaid(game, { seat: share.from, amount: share.amount }, [seat, share.from]);
}

/** A payment that has been stopped costs nothing. */
const makePayment = paymentRules.step('make', noArgs, (game) => {
  const bill = conclude(game.table, 'payment');
  const split = releaseSpice(game, paymentHold(game.table.declared.length), bill.seat);
  if (bill.stopped || bill.price === 0) return;
  const extremes = extremesOf(game, bill);
  const isPlain = split.price === extremes.alone.price && split.allyPays === 0;
  const actual = isPlain ? extremes.alone : quote(game, bill, split);
  const ally = allyOf(game.table, bill.seat);
  transfer(game, bill, actual, extremes);
  if (ally && split.allyPays > 0 && !bill.marks.includes(ALLY_COMPELLED)) spendAllowance(game, ally, split.allyPays);
  if (split.price > 0) announce(game, bill, actual, extremes);
  paymentMade(game, { bill, quote: actual });
});
concludedBy(paymentRules, 'payment', makePayment);

/** The payers must have the spice free. Call it before scheduling anything else; it has happened when the next frame runs. */
export function pay(game: Play, bill: Bill, split: Split): void {
  promiseSpice(game, paymentHold(game.table.declared.length), bill.seat, split);
  const { seat, purpose, price, payee, marks } = bill;
  declare(game, { kind: 'payment', stopped: false, seat, purpose, price, payee, marks: [...marks], cancelled: [] });
  game.next(paymentDeclared({}), makePayment({}));
}

/** A public price that a card or a power asks of one faction alone. It goes to the bank unless it has a payee. */
export interface Fee {
  /** What it is for, as the `paid` event tells it. */
  purpose: string;
  rule: string;
  payee?: FactionId;
}

const feeBill = (seat: FactionId, price: number, { purpose, rule, payee }: Fee): Bill =>
  billFor(seat, purpose, price, { payee, marks: [pricedBy(rule)] });

export const quoteFee = (view: SeatView, price: number, fee: Fee): Quote =>
  quote(view, feeBill(view.seat, price, fee), { price, allyPays: 0 });

export function payFee(game: Play, seat: FactionId, price: number, fee: Fee): void {
  pay(game, feeBill(seat, price, fee), { price, allyPays: 0 });
}

paymentRules.sampler('known', (sampling) => {
  sampling.world.table.declared.forEach((entry, depth) => {
    if (entry.kind === 'payment') claimPromisedSpice(sampling, paymentHold(depth), entry.seat, entry.price ?? 0);
  });
});

const gained = paymentRules.event<{ seat: FactionId; amount: number; rule: string; why: string }>(
  'spice-gained',
  ({ rule }) => rule,
  ({ seat, amount, why }) => `${saidOf(seat, `took ${amount} spice ${why}`)}.`,
);

/** Public income from the bank. `why` ends the sentence, as in "for killed leaders". */
export function income(game: Play, seat: FactionId, amount: number, rule: string, why: string): void {
  if (amount <= 0) return;
  gainSpice(game.state, seat, amount);
  gained(game, { seat, amount, rule, why });
}
