/** The one path of every price: a pure quote that says who pays whom, then the payment itself. */
import type { FactionId } from '../data/factions.js';
import { factionName, listOf } from '../data/names.js';
import type { PowerId } from '../data/powers.js';
import { defineModule, query, signal, type Play, type TableView } from '../kernel/index.js';
import { noArgs, powerId, shape } from '../state/atoms.js';
import type { Bill } from '../state/declared.js';
import { heldFor } from '../state/holds.js';
import { distinct, sum } from '../state/lists.js';
import { anyAmountOf, gainSpice, loseSpice, type Bounds } from '../state/spice.js';
import { allyOf, sideOf, statusOf } from '../state/table.js';
import { claimPromisedSpice, promiseSpice, releaseSpice, spendAllowance, type Split } from './allowance.js';
import { conclude, concludedBy, current, declare, stillStands } from './declared.js';
import { cancellable } from './powers.js';

const m = defineModule('payment');
export { m as payments };

export interface Receipt {
  to: FactionId | 'bank';
  amount: number;
  /** The cancellable power that earns it. */
  power: PowerId | null;
}

export interface Quote {
  price: number;
  payers: { from: FactionId; amount: number }[];
  receivers: Receipt[];
}

/** Who gets a payment. It starts as all to the bill's payee, or to the bank. */
export const receivers = query<Receipt[], { bill: Bill } & Split>(
  'receivers',
  'RICH-14 EMP-2 GUILD-2 TLX-14 NEXUS-21 NEXUS-68 NEXUS-33 HOME-94 HOME-67 HOME-72 KARAMA-5 SKILL-21',
);

/** For a `receivers` handler: sends up to `most` of the bank's part to a faction instead. */
export function earnFromBank(
  receipts: readonly Receipt[],
  to: FactionId,
  power: PowerId | null,
  most = Infinity,
): Receipt[] {
  const banked = sum(receipts, (receipt) => (receipt.to === 'bank' ? receipt.amount : 0));
  const amount = Math.min(banked, most);
  return [
    ...receipts.filter((receipt) => receipt.to !== 'bank'),
    { to, amount, power },
    { to: 'bank', amount: banked - amount, power: null },
  ];
}

m.adjust(receivers, 'KARAMA-5', (receipts, _, { bill: { cancelled } }) =>
  receipts.map((receipt) =>
    receipt.power && cancelled.includes(receipt.power) ? { ...receipt, to: 'bank', power: null } : receipt,
  ),
);

export function billFor(
  seat: FactionId,
  purpose: Bill['purpose'],
  price: number | null,
  terms: Partial<Bill> = {},
): Bill {
  return { seat, purpose, price, payee: null, marks: [], cancelled: [], ...terms };
}

/** Pure: the engine, the bots and the web table all use this same quote. */
export function quote(reader: TableView, bill: Bill, { price, allyPays }: Split): Quote {
  const ally = allyOf(reader.table, bill.seat);
  const payers = [{ from: bill.seat, amount: price - allyPays }, ...(ally ? [{ from: ally, amount: allyPays }] : [])];
  const receipts = receivers(reader, [{ to: bill.payee ?? 'bank', amount: price, power: null }], {
    bill,
    price,
    allyPays,
  });
  return {
    price,
    payers: payers.filter(({ amount }) => amount > 0),
    receivers: receipts.filter(({ amount }) => amount > 0),
  };
}

export const receivedBy = ({ receivers: receipts }: Quote, to: FactionId | 'bank'): number =>
  sum(receipts, (receipt) => (receipt.to === to ? receipt.amount : 0));

/** Marks a bill whose ally's share was forced on the ally, and so is no part of its allowance (NEXUS-21). */
export const ALLY_COMPELLED = 'ally-compelled';

/** The hold that the payment at this depth of `table.declared` draws on. */
export const paymentHold = (depth: number): string => `payment-${depth}`;

export const paymentDeclared = m.moment(
  'declared',
  noArgs,
  'NEXUS-21 NEXUS-25 NEXUS-67 NEXUS-68 NEXUS-33 KARAMA-3 TLX-15 SKILL-21',
  stillStands('payment'),
);
export const paymentMade = signal<{ bill: Bill; quote: Quote }>('payment-made');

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

/** The quotes that onlookers cannot tell apart: the buyer paying it all, and its ally paying it all. */
function possibleQuotes(reader: TableView, bill: Bill): Quote[] {
  const price = bill.price ?? SOME_PRICE;
  const maySplit = (bill.purpose === 'lot' || bill.purpose === 'shipment') && allyOf(reader.table, bill.seat) !== null;
  return (maySplit ? [0, price] : [0]).map((allyPays) => quote(reader, bill, { price, allyPays }));
}

export const cancelIncome = m.step('cancel-income', shape({ power: powerId }), ({ table }, { power }) => {
  current(table, 'payment').cancelled.push(power);
});

m.on(paymentDeclared, 'KARAMA-3', (game) => {
  const bill = current(game.table, 'payment');
  const incomes = possibleQuotes(game, bill).flatMap((each) => each.receivers.flatMap(({ power }) => power ?? []));
  const detail = `${factionName(bill.seat)} is paying${bill.price === null ? '' : ` ${bill.price} spice`}`;
  for (const power of distinct(incomes))
    game.next(cancellable({ power, detail, otherwise: [cancelIncome({ power })] }));
});

const paidBy = ({ payers }: Quote, seat: FactionId): number =>
  sum(payers, ({ from, amount }) => (from === seat ? amount : 0));

function transfer(game: Play, bill: Bill, actual: Quote, possible: readonly Quote[]): void {
  const { state, table } = game;
  const secret = bill.price === null ? anyAmountOf(table, bill.seat) : null;
  const seen = (amountIn: (each: Quote) => number): Bounds => {
    const amounts = possible.map(amountIn);
    return secret && amounts[0] ? secret : { least: Math.min(...amounts), most: Math.max(...amounts) };
  };
  for (const seat of sideOf(table, bill.seat))
    loseSpice(
      state,
      seat,
      paidBy(actual, seat),
      seen((each) => paidBy(each, seat)),
    );
  for (const seat of table.order) {
    if (bill.purpose === 'bribe') statusOf(table, seat).bribes += receivedBy(actual, seat);
    else if (possible.some((each) => receivedBy(each, seat) > 0))
      gainSpice(
        state,
        seat,
        receivedBy(actual, seat),
        seen((each) => receivedBy(each, seat)),
      );
  }
}

const RULES = {
  lot: 'BID-12',
  shipment: 'SHIP-3',
  revival: 'REVIVE-3',
  support: 'BATTLE-32',
  bribe: 'ALLY-15',
  other: 'SETUP-3',
} as const;
const payeeName = (to: FactionId | 'bank'): string => (to === 'bank' ? 'the bank' : factionName(to));

/** `receivers` is empty where naming them would show how allies split the price. */
const paid = m.event<{ seat: FactionId; purpose: Bill['purpose']; price: number; receivers: Receipt[] }>(
  'paid',
  ({ purpose }) => RULES[purpose],
  (data) => {
    const [only] = data.receivers;
    const parts = listOf(data.receivers.map(({ to, amount }) => `${amount} to ${payeeName(to)}`));
    const whom = !only ? '' : data.receivers.length === 1 ? ` to ${payeeName(only.to)}` : `: ${parts}`;
    return `${factionName(data.seat)} paid ${data.purpose === 'bribe' ? 'a bribe of ' : ''}${data.price} spice${whom}.`;
  },
);

const allyPaid = m.event<{ seat: FactionId; amount: number }>(
  'ally-paid',
  'ALLY-14',
  ({ seat, amount }) => `${factionName(seat)} paid ${amount} spice of that for its ally.`,
);

function announce(game: Play, bill: Bill, actual: Quote, possible: readonly Quote[]): void {
  const { seat, purpose } = bill;
  const told = possible.every((each) =>
    game.table.order.every((other) => receivedBy(each, other) === receivedBy(possible[0] ?? each, other)),
  );
  const parties = [seat, ...actual.receivers.flatMap(({ to }) => (to === 'bank' || to === seat ? [] : [to]))];
  paid(
    game,
    { seat, purpose, price: actual.price, receivers: told ? actual.receivers : [] },
    bill.price === null ? parties : 'all',
  );
  const share = actual.payers.find(({ from }) => from !== seat);
  if (share) allyPaid(game, { seat: share.from, amount: share.amount }, [seat, share.from]);
}

/** A payment that has been stopped costs nothing. */
const makePayment = m.step('make', noArgs, (game) => {
  const { kind: _kind, stopped, ...bill } = conclude(game.table, 'payment');
  const split = releaseSpice(game, paymentHold(game.table.declared.length), bill.seat);
  if (stopped || bill.price === 0) return;
  const actual = quote(game, bill, split);
  const possible = possibleQuotes(game, bill);
  const ally = allyOf(game.table, bill.seat);
  transfer(game, bill, actual, possible);
  if (ally && split.allyPays > 0 && !bill.marks.includes(ALLY_COMPELLED)) spendAllowance(game, ally, split.allyPays);
  if (split.price > 0) announce(game, bill, actual, possible);
  paymentMade(game, { bill, quote: actual });
});
concludedBy(m, 'payment', makePayment);

/** The payers must have the spice free. Call it before scheduling anything else; it has happened when the next frame runs. */
export function pay(game: Play, bill: Bill, split: Split): void {
  promiseSpice(game, paymentHold(game.table.declared.length), bill.seat, split);
  declare(game, { kind: 'payment', stopped: false, ...bill, marks: [...bill.marks], cancelled: [] });
  game.next(paymentDeclared({}), makePayment({}));
}

/** For a public price that one faction pays alone: to another, or (null) to the bank. */
export function payAlone(game: Play, seat: FactionId, price: number, payee: FactionId | null = null): void {
  pay(game, billFor(seat, 'other', price, { payee }), { price, allyPays: 0 });
}

m.sampler('known', (sampling) => {
  sampling.world.table.declared.forEach((entry, depth) => {
    if (entry.kind === 'payment') claimPromisedSpice(sampling, paymentHold(depth), entry.seat, entry.price ?? 0);
  });
});

const gained = m.event<{ seat: FactionId; amount: number; rule: string; why: string }>(
  'spice-gained',
  ({ rule }) => rule,
  ({ seat, amount, why }) => `${factionName(seat)} took ${amount} spice ${why}.`,
);

/** Public income from the bank. `why` ends the sentence, as in "for killed leaders". */
export function income(game: Play, seat: FactionId, amount: number, rule: string, why: string): void {
  if (amount <= 0) return;
  gainSpice(game.state, seat, amount);
  gained(game, { seat, amount, rule, why });
}
