/** One auction, from the first bid to the delivery of the card (BID-6 to BID-13, KARAMA-10 to KARAMA-13). */
import type { CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { must } from '../../data/ids.js';
import { factionName, saidOf } from '../../data/names.js';
import { defineModule, pick, signal, type Play, type SeatView, type Step, type TableView } from '../../kernel/index.js';
import type { ConfidenceAccess } from '../../kernel/slices.js';
import { cardId, count, frame, noArgs, oneSeat, seated, shape, type Frame } from '../../state/atoms.js';
import type { Bill } from '../../state/declared.js';
import { addToHand } from '../../state/hands.js';
import { heldFor, setApart } from '../../state/holds.js';
import { sum } from '../../state/lists.js';
import type { Auction, Table } from '../../state/table.js';
import { allyPaysField, claimPromisedSpice, meansOf, promiseSpice, releaseSpice } from './allowance.js';
import { cardReceived, hasRoom } from '../cards.js';
import { bidOrder, lotSold, mayBid } from '../hooks/economy.js';
import { hasKarama, karamaCards, playKarama, withKarama } from '../karama.js';
import { billFor, pay, quote, type Quote } from './payment.js';
import { forgetPeeks, knowsCard } from '../peeks.js';
import { keptUntil } from '../pending.js';

export const biddingRules = defineModule('bidding');

const BID_HOLD = 'bid';
/** KARAMA-11. */
const MOST_KARAMA_BID = 100;

export const auctionOf = (table: Table): Auction => must(table.auction, 'an auction');
export const isEligible = (reader: TableView, seat: FactionId): boolean => mayBid(reader, hasRoom(reader, seat), seat);

/** RICH-15: Karama buys only from the deck. */
const takesKarama = ({ table }: TableView): boolean => auctionOf(table).seller === null;

function billOf(table: Table, seat: FactionId, price: number): Bill {
  const { seller, source } = auctionOf(table);
  return billFor(seat, 'lot', price, { payee: seller === seat ? null : seller, marks: [source] });
}

export const quoteLot = (reader: TableView, seat: FactionId, price: number, allyPays = 0): Quote =>
  quote(reader, billOf(reader.table, seat, price), { price, allyPays });

/** BID-7 to BID-9: the next eligible faction that has not passed on the top bid and does not hold it. */
function nextBidder(game: Play): FactionId | null {
  const { bidders, go, top, passed } = auctionOf(game.table);
  for (let offset = 0; offset < bidders.length; offset++) {
    const seat = bidders[(go + offset) % bidders.length] as FactionId;
    if (seat !== top?.seat && !passed.includes(seat) && isEligible(game, seat)) return seat;
  }
  return null;
}

const bidDecision = biddingRules.decision('bid', noArgs, { title: 'Bid for a treachery card', who: nextBidder });

function endGo(auction: Auction, seat: FactionId): void {
  auction.go = (auction.bidders.indexOf(seat) + 1) % auction.bidders.length;
}

function clearTopBid(game: Play): void {
  const auction = auctionOf(game.table);
  if (auction.top) releaseSpice(game, BID_HOLD, auction.top.seat);
  auction.top = null;
}

export const bidMade = biddingRules.event<{ seat: FactionId; amount: number }>(
  'bid',
  'BID-7',
  ({ seat, amount }) => `${factionName(seat)} bid ${amount}.`,
);
export const bidPassed = biddingRules.event<{ seat: FactionId }>(
  'bid-passed',
  'BID-7',
  ({ seat }) => `${factionName(seat)} passed.`,
);

/** Makes this the top bid, backed by spice or by a Karama card. */
export function placeBid(
  game: Play,
  seat: FactionId,
  amount: number,
  backing: { allyPays: number; karama?: CardId | null },
): void {
  clearTopBid(game);
  if (backing.karama) setApart(game.secrets(seat), BID_HOLD, { cards: [backing.karama] });
  else promiseSpice(game, BID_HOLD, seat, { price: amount, allyPays: backing.allyPays });
  const auction = auctionOf(game.table);
  auction.top = { seat, amount };
  auction.passed = [];
  bidMade(game, { seat, amount });
}

/** The lowest bid that would top the present one. Throws if no card is up for auction. */
export const leastBid = (table: Table): number => (auctionOf(table).top?.amount ?? 0) + 1;

function mostBid(view: SeatView): number {
  return Math.max(meansOf(view), takesKarama(view) && hasKarama(view) ? MOST_KARAMA_BID : 0);
}

biddingRules
  .action(bidDecision, 'bid', 'Bid')
  .repeatable()
  .number('amount', { range: (view) => ({ min: leastBid(view.table), max: mostBid(view) }) })
  .one<'karama', CardId | null>('karama', {
    of: 'card',
    label: 'Card that backs the bid',
    when: (view, { amount }) => amount > meansOf(view),
    options: karamaCards,
    default: (view, { amount }) => (amount > meansOf(view) ? (karamaCards(view)[0] ?? null) : null),
  })
  .number(
    'allyPays',
    allyPaysField((_, { amount, karama }) => (karama ? 0 : amount)),
  )
  .quoted((view, { amount, karama, allyPays }) => quoteLot(view, view.seat, karama ? 0 : amount, allyPays))
  .does((game, seat, { amount, karama, allyPays }) => {
    placeBid(game, seat, amount, { allyPays, karama });
    endGo(auctionOf(game.table), seat);
  });

biddingRules
  .action(bidDecision, 'pass', 'Pass')
  .repeatable()
  .does((game, seat) => {
    const auction = auctionOf(game.table);
    auction.passed.push(seat);
    endGo(auction, seat);
    bidPassed(game, { seat });
  });

const takenWithKarama = biddingRules.event<{ seat: FactionId }>(
  'lot-paid-by-karama',
  'KARAMA-13',
  ({ seat }) => `The Karama pays for the card: ${saidOf(seat, 'owes')} nothing and nobody is paid.`,
);

/** A top bid of 0 that everyone has passed on. */
const winForNothing = biddingRules.step('win-for-nothing', oneSeat, (game, { seat }) => {
  clearTopBid(game);
  Object.assign(auctionOf(game.table), { top: { seat, amount: 0 }, passed: [...game.table.order] });
  takenWithKarama(game, { seat });
});

withKarama(
  biddingRules.action(bidDecision, 'karama-buy', 'Take the card with Karama').repeatable().when(takesKarama),
).does((game, seat, { card }) => game.next(playKarama({ seat, card, use: [winForNothing({ seat })], stopped: [] })));

/** BG-28 and CHOAM-29: the card that backed the winning bid did not pay for it. */
const coverBid = biddingRules.decision('cover-bid', oneSeat, {
  title: 'Pay for the card you won',
  who: (_, { seat }) => seat,
  private: true,
});
const payWithKarama = (seat: FactionId, card: CardId): Frame =>
  playKarama({ seat, card, use: [winForNothing({ seat })], stopped: [coverBid({ seat })] });
const topAmount = ({ table }: TableView): number => auctionOf(table).top?.amount ?? 0;

withKarama(biddingRules.action(coverBid, 'karama-buy', 'Pay with Karama').when(takesKarama)).does(
  (game, seat, { card }) => game.next(payWithKarama(seat, card)),
);

biddingRules
  .action(coverBid, 'pay', 'Pay in spice')
  .when((view) => topAmount(view) <= meansOf(view))
  .number('allyPays', allyPaysField(topAmount))
  .does((game, seat, { allyPays }) => promiseSpice(game, BID_HOLD, seat, { price: topAmount(game), allyPays }));

biddingRules
  .action(coverBid, 'pass', 'Let it be auctioned again')
  .when((view) => topAmount(view) > meansOf(view))
  .does();

const bought = biddingRules.lasting('lot-bought');

/** The card just bought, until the powers that follow a purchase are done. By buyer. */
export const boughtCard: ConfidenceAccess<CardId> = biddingRules.confidence('bought-card', cardId, {
  answers({ world, random }) {
    const buyer = bought.values(world)[0] as FactionId | undefined;
    if (buyer && !boughtCard.get(world, buyer) && world.secrets(buyer).hand.length > 0) {
      boughtCard.set(world, pick(random, world.secrets(buyer).hand), [buyer], buyer);
    }
  },
});

/** For a lot that is not `inPlace`: a listener puts the card in `hidden.lot`. */
export const lotHandedOver = signal<{ buyer: FactionId }>('lot-handed-over').inOrder('RICH-18');

/** `knownTo` is every seat that knows which card it is. */
export const lotDelivered = signal<{ buyer: FactionId; card: CardId; knownTo: FactionId[] }>('lot-delivered').inOrder(
  'IX-3',
);

const sold = biddingRules.event<{ seat: FactionId; price: number }>(
  'lot-sold',
  'BID-9',
  ({ seat, price }) => `${factionName(seat)} bought the card for ${price}.`,
);

/** Does nothing if a power has taken the card away meanwhile. */
const deliver = biddingRules.step('deliver', shape({ seat: seated, price: count }), (game, { seat, price }) => {
  const auction = auctionOf(game.table);
  if (!auction.inPlace) lotHandedOver(game, { buyer: seat });
  const card = game.hidden.lot;
  if (!card) return;
  const saw = game.table.order.filter((other) => other === auction.seller || knowsCard(game, other, 'lot'));
  game.hidden.lot = null;
  auction.inPlace = false;
  forgetPeeks(game, 'lot');
  addToHand(game.state, seat, card, auction.shown ? 'all' : saw);
  boughtCard.set(game, card, [seat], seat);
  bought.begin(game, 'phase', null, seat);
  lotDelivered(game, { buyer: seat, card, knownTo: auction.shown ? game.table.order : [seat, ...saw] });
  sold(game, { seat, price });
  cardReceived(game, { seat, card, rule: 'BID-5' }, [seat]);
  game.next(lotSold({ seat, price, source: auction.source }));
});

const restarted = biddingRules.event<{ seat: FactionId }>(
  'auction-restarted',
  'BID-13',
  ({ seat }) => `${factionName(seat)} could not take the card, so it is auctioned again.`,
);

/** `again` reopens the bidding, in whatever way this lot is sold. */
const sell = biddingRules.step('sell', shape({ again: frame }), (game, { again }) => {
  const auction = auctionOf(game.table);
  const { seat, amount } = must(auction.top, 'a top bid');
  const split = releaseSpice(game, BID_HOLD, seat);
  Object.assign(auction, { top: null, passed: [...game.table.order] });
  if (split.price < amount || !isEligible(game, seat)) {
    Object.assign(auction, { passed: [], go: 0 });
    restarted(game, { seat });
    return game.next(again);
  }
  pay(game, billOf(game.table, seat, amount), split);
  game.next(deliver({ seat, price: amount }));
});

/** Sells the lot to the top bidder. With no bid the card stays where it is. */
export const closeBidding = biddingRules.step('close', shape({ again: frame }), (game, { again }) => {
  const { top } = auctionOf(game.table);
  if (!top) return;
  const [karama] = heldFor(game.secrets(top.seat), BID_HOLD)?.cards ?? [];
  const promised = sum(game.table.order, (seat) => heldFor(game.secrets(seat), BID_HOLD)?.spice ?? 0);
  if (karama) {
    releaseSpice(game, BID_HOLD, top.seat);
    game.next(
      karamaCards(game.view(top.seat)).includes(karama)
        ? payWithKarama(top.seat, karama)
        : coverBid({ seat: top.seat }),
    );
  } else if (promised < top.amount) game.next(coverBid({ seat: top.seat }));
  game.next(sell({ again }));
});

const takeBids: Step<Record<string, never>> = biddingRules.step('take-bids', noArgs, (game) =>
  game.next(bidDecision({}), closeBidding({ again: takeBids({}) })),
);

/** BID-6: the normal auction, opened by the next eligible faction after the last opener. */
export const normalAuction = biddingRules.step('open', noArgs, (game) => {
  const { table } = game;
  const start = table.lastOpener ? table.order.indexOf(table.lastOpener) + 1 : 0;
  const bidders = [...table.order.slice(start), ...table.order.slice(0, start)];
  table.lastOpener = bidders.find((seat) => isEligible(game, seat)) ?? table.lastOpener;
  auctionOf(table).bidders = bidOrder(game, bidders, null);
  game.next(takeBids({}));
});

const endLot = biddingRules.step('end-lot', noArgs, (game) => {
  if (game.hidden.lot) throw new Error('A lot ended with its card still up for auction');
  game.table.auction = null;
  forgetPeeks(game, 'lot');
  boughtCard.clearAll(game);
  bought.end(game);
});
keptUntil(biddingRules, 'auction', endLot);

/** Puts a lot up. `steps` must see that the card is delivered or taken away. */
export function auctionLot(
  game: Play,
  { source, seller, shown, inPlace }: Pick<Auction, 'source' | 'seller' | 'shown' | 'inPlace'>,
  ...steps: Frame[]
): void {
  game.table.auction = { source, seller, shown, inPlace, bidders: [], go: 0, top: null, passed: [] };
  game.next(...steps, endLot({}));
}

biddingRules.sampler('known', (sampling) => {
  const top = sampling.world.table.auction?.top;
  if (top) claimPromisedSpice(sampling, BID_HOLD, top.seat, top.amount);
});

biddingRules.invariant(({ table, hidden }, report) => {
  if ((table.auction?.inPlace ?? false) !== (hidden.lot !== null)) report('hidden.lot', 'disagrees with table.auction');
});
