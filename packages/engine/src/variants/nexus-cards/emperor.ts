/** NEXUS-21 to NEXUS-27. */
import {
  advanced,
  ALLY_COMPELLED,
  allyOf,
  battleOf,
  cancellable,
  changeKind,
  current,
  declareRevival,
  forceWorth,
  freeSpice,
  mayStillRevive,
  narrowSpice,
  opposing,
  ownSide,
  paymentDeclared,
  paymentHold,
  presence,
  promiseSpice,
  receivers,
  releaseSpice,
  revivableTokens,
  revivalDecision,
  revivalOrder,
  tanksBuckets,
  tokenCount,
  tokensIn,
  tokensOf,
  type FactionId,
  type Side,
  type TableView,
} from '../../authoring.js';
import { freeRevivalStopped } from '../../mechanisms/card-dealing.js';
import { auctionBill, changesStrength, NexusPlay } from './nexus-play.js';

const paysForAlly = new NexusPlay('emperor', 'betrayal', {
  name: 'emperor-pays',
  rule: 'NEXUS-21',
  effect: "make the Emperor pay for its ally's card",
});

paysForAlly
  .at(paymentDeclared, (game) => auctionBill(game)?.seat === allyOf(game.table, 'emperor'))
  .does((game, seat) => {
    const bill = current(game.table, 'payment');
    const hold = paymentHold(game.table.declared.lastIndexOf(bill));
    const { price } = releaseSpice(game, hold, bill.seat);
    paysForAlly.spend(game, seat);
    promiseSpice(game, hold, bill.seat, { price, allyPays: Math.min(price, freeSpice(game.secrets('emperor'))) });
    bill.marks.push(ALLY_COMPELLED);
  });

paysForAlly.adjust(receivers, 'NEXUS-21', (receipts, _, { bill, price }) =>
  bill.marks.includes(ALLY_COMPELLED) ? [{ to: bill.payee ?? 'bank', amount: price, power: null }] : receipts,
);

const stopsSardaukar = new NexusPlay('emperor', 'betrayal', {
  name: 'stop-sardaukar',
  rule: 'NEXUS-22',
  effect: 'make the Sardaukar fight as ordinary forces',
  needs: advanced,
}).stops('sardaukar');

const PROMOTED = 5;

const cunning = new NexusPlay('emperor', 'cunning', {
  name: 'count-as-sardaukar',
  rule: 'NEXUS-23',
  effect: `count ${PROMOTED} forces as Sardaukar`,
  needs: advanced,
});
const promoted = cunning.lasting('count-as-sardaukar');

changesStrength(cunning.atFreeMoments(), promoted, 'battle')
  .when(({ table, seat }) => tokensOf(presence(table, battleOf(table).territory, seat)).elite === 0)
  .does((game, seat) => {
    cunning.spend(game, seat);
    promoted.begin(game, 'battle');
    // EMP-9: against the Fremen there is no advantage to cancel.
    if (opposing(game.table, ownSide(game.table, seat)).dials !== 'fremen')
      game.next(cancellable({ power: 'sardaukar', lasts: 'battle' }));
  });

const hasPromoted = (reader: TableView, { dials }: Side): boolean => dials === 'emperor' && promoted.holds(reader);

/** They head the list as elite forces while the rules for Sardaukar apply, and end as the ordinary tokens they are. */
cunning.adjust(forceWorth, 'NEXUS-23', (worths, reader, side) => {
  if (!hasPromoted(reader, side)) return worths;
  const count = Math.min(PROMOTED, worths.find(({ kind }) => kind === 'regular')?.count ?? 0);
  const others = changeKind(worths, 'regular', (worth) => ({ ...worth, count: worth.count - count }));
  return [{ kind: 'elite', count, supported: 1, unsupported: 0.5 }, ...others];
});

cunning.adjust(forceWorth, 'NEXUS-24', (worths, reader, side) => {
  const [first, ...others] = worths;
  if (!first || !hasPromoted(reader, side)) return worths;
  return [{ ...first, kind: 'regular' as const }, ...others].filter(({ count }) => count > 0);
});

const keepsPrice = new NexusPlay('emperor', 'secret-ally', {
  name: 'keep-price',
  rule: 'NEXUS-25',
  effect: 'keep the price of the card',
});

keepsPrice
  .at(paymentDeclared, (game) => auctionBill(game)?.payee === null)
  .when(({ table, seat }) => current(table, 'payment').seat === seat)
  .does((game, seat) => {
    const bill = current(game.table, 'payment');
    keepsPrice.spend(game, seat);
    narrowSpice(game.table, seat, { least: bill.price ?? 0 });
    bill.stopped = true;
  });

const EXTRA_REVIVALS = 3;

const revives = new NexusPlay('emperor', 'secret-ally', {
  name: 'extra-revivals',
  rule: 'NEXUS-26',
  effect: `revive up to ${EXTRA_REVIVALS} more forces free`,
});

const hasFreeRevival = (reader: TableView, seat: FactionId): boolean =>
  tokenCount(revivableTokens(reader, seat)) > 0 && !freeRevivalStopped.holds(reader, seat);

revives.adjust(
  mayStillRevive,
  'NEXUS-26',
  (may, reader, seat) => may || (revives.mightBeOpenTo(reader.table, seat) && hasFreeRevival(reader, seat)),
);

revives
  .answering(revivalDecision)
  .repeatable()
  .when((view) => hasFreeRevival(view, view.seat))
  .allocation('forces', { of: 'forces', over: (view) => tanksBuckets(view, view.seat, EXTRA_REVIVALS) })
  .does((game, seat, { forces }) => {
    revives.spend(game, seat);
    const order = revivalOrder(seat, revives.id, { forces: tokensIn(forces), free: tokensIn(forces) });
    declareRevival(game, order, 'NEXUS-26');
  });

export const emperorCard = [paysForAlly, stopsSardaukar, cunning, keepsPrice, revives];
