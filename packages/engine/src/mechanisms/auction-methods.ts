/** The ways in which Richese sells a card: Once Around (RICH-10), Silent (RICH-11) and the normal auction. */
import { z } from 'zod';
import {
  allyPaysField,
  auctionOf,
  bidMade,
  bidOrder,
  bidPassed,
  closeBidding,
  defineModule,
  freeSpice,
  isEligible,
  leastBid,
  lotOffered,
  meansOf,
  must,
  narrowSpice,
  noArgs,
  normalAuction,
  placeBid,
  quoteLot,
  shape,
  statusOf,
  withFaction,
  type ActionBuilder,
  type FactionId,
  type Frame,
  type Play,
  type Step,
  type Table,
  type TableView,
} from '../authoring.js';

export const auctionMethods = defineModule('auction-methods', withFaction('richese'));

const DIRECTIONS = ['clockwise', 'counterclockwise'] as const;
const direction = z.enum(DIRECTIONS);
export type LotMethod = 'normal' | 'once-around' | 'silent';

/** `direction` matters only for Once Around. */
export interface LotTerms {
  method: LotMethod;
  direction: z.infer<typeof direction>;
}

const methodInUse = auctionMethods.lasting('lot-method');

/** How the present lot is sold. */
export const lotMethod = (reader: TableView): LotMethod =>
  (methodInUse.values(reader)[0] as LotMethod | undefined) ?? 'normal';

/** Adds the fields by which a seller picks one of these methods. */
export function withMethod<Args, Fields>(
  action: ActionBuilder<Args, Fields>,
  methods: readonly LotMethod[],
): ActionBuilder<Args, Fields & Record<'method', LotMethod> & Record<'direction', LotTerms['direction']>> {
  return action.one('method', { of: 'word', label: 'Kind of auction', options: methods }).one('direction', {
    of: 'word',
    when: (_, { method }) => method === 'once-around',
    default: 'counterclockwise',
    options: DIRECTIONS,
  });
}

export function methodWords(terms: LotTerms): string {
  if (terms.method === 'once-around') return `Once Around, ${terms.direction}`;
  return terms.method === 'silent' ? 'by Silent auction' : 'by the normal auction';
}

/** By seats, from the seller's neighbour to the seller. Sectors are numbered counterclockwise. */
function aroundTheTable(table: Table, way: LotTerms['direction']): FactionId[] {
  const seats = table.order.toSorted((a, b) => statusOf(table, a).circle - statusOf(table, b).circle);
  if (way === 'clockwise') seats.reverse();
  const start = seats.indexOf(must(auctionOf(table).seller, 'a seller')) + 1;
  return [...seats.slice(start), ...seats.slice(0, start)];
}

/** RICH-12: with no bid, and nobody to follow it, Richese can have its cache card for nothing and is not asked. */
function nextInTurn(game: Play): FactionId | null {
  const { bidders, go, top, seller, source } = auctionOf(game.table);
  const [next = null, ...later] = bidders.slice(go).filter((seat) => isEligible(game, seat));
  return next === seller && source === 'cache' && !top && later.length === 0 ? null : next;
}

const bidOnce = auctionMethods.decision('once-around', noArgs, {
  title: 'Once Around: your only bid',
  who: nextInTurn,
});

function endGo({ table }: Play, seat: FactionId): void {
  const auction = auctionOf(table);
  auction.go = auction.bidders.indexOf(seat) + 1;
}

auctionMethods
  .action(bidOnce, 'bid', 'Bid')
  .repeatable()
  .number('amount', { range: (view) => ({ min: leastBid(view.table), max: meansOf(view) }) })
  .number(
    'allyPays',
    allyPaysField((_, { amount }) => amount),
  )
  .quoted((view, { amount, allyPays }) => quoteLot(view, view.seat, amount, allyPays))
  .does((game, seat, { amount, allyPays }) => {
    placeBid(game, seat, amount, { allyPays });
    endGo(game, seat);
  });

auctionMethods
  .action(bidOnce, 'pass', 'Pass')
  .repeatable()
  .does((game, seat) => {
    auctionOf(game.table).passed.push(seat);
    endGo(game, seat);
    bidPassed(game, { seat });
  });

const endRound = auctionMethods.step('end-round', noArgs, (game) => {
  const auction = auctionOf(game.table);
  auction.go = auction.bidders.length;
  game.next(closeBidding({ again: goAround({}) }));
});

const goAround: Step<Record<string, never>> = auctionMethods.step('go-around', noArgs, (game) =>
  game.next(bidOnce({}), endRound({})),
);

const onceAround = auctionMethods.step('open-once-around', shape({ direction }), (game, args) => {
  auctionOf(game.table).bidders = bidOrder(game, aroundTheTable(game.table, args.direction), null);
  game.next(goAround({}));
});

const bidSilently = auctionMethods.decision('silent', noArgs, {
  title: 'Silent auction: your secret bid',
  who: ({ table }) => auctionOf(table).bidders,
  sealed: true,
});

/** The bids are shown in storm order, so the earliest of equal bids stays on top. */
auctionMethods
  .action(bidSilently, 'bid', 'Bid')
  .number('amount', { range: ({ secrets }) => ({ min: 0, max: freeSpice(secrets) }) })
  .number(
    'allyPays',
    allyPaysField((_, { amount }) => amount),
  )
  .quoted((view, { amount, allyPays }) => quoteLot(view, view.seat, amount, allyPays))
  .does((game, seat, { amount, allyPays }) => {
    narrowSpice(game.table, seat, { least: amount });
    if (amount >= leastBid(game.table)) placeBid(game, seat, amount, { allyPays });
    else bidMade(game, { seat, amount });
  });

const silentAuction: Step<Record<string, never>> = auctionMethods.step('open-silent', noArgs, (game) => {
  auctionOf(game.table).bidders = game.table.order.filter((seat) => isEligible(game, seat));
  game.next(bidSilently({}), closeBidding({ again: silentAuction({}) }));
});

/** Makes the method of the present lot public. Schedule `endMethod` for when the lot is over. */
export function announceMethod(game: Play, method: LotMethod): void {
  methodInUse.begin(game, 'phase', null, method);
}

export const endMethod = auctionMethods.step('end-method', noArgs, (game) => methodInUse.end(game));

/** The looks at the card, the bidding and, if anyone bids, the sale. */
export function sellBy(terms: LotTerms): Frame[] {
  if (terms.method === 'once-around') return [lotOffered({}), onceAround({ direction: terms.direction })];
  return [lotOffered({}), terms.method === 'silent' ? silentAuction({}) : normalAuction({})];
}
