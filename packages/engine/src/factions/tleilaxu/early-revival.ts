/** Asking the Tleilaxu for a leader (TLX-17, TLX-18, TLX-23). Only the two know of it, so no frame names the leader. */
import { z } from 'zod';
import {
  canUse,
  count,
  deadLeaders,
  declareRevival,
  defineModule,
  factionName,
  isPending,
  leaderId,
  leaderLimit,
  leaderName,
  LEADERS,
  likelyPrice,
  mayStillRevive,
  must,
  oneSeat,
  ORDINARY_LEADERS,
  ordinaryLeaderRevivals,
  partingRefusal,
  priceIsSecret,
  quoteRevival,
  revivalDecision,
  revivalOrder,
  revivalPriceRefusal,
  saidOf,
  shape,
  statusOf,
  statusOfLeader,
  withFaction,
  without,
  type FactionId,
  type LeaderId,
  type RevivalOrder,
  type TableView,
} from '../../authoring.js';
import { DUKE, dukePatron } from '../../mechanisms/duke-vidal.js';

export const earlyRevival = defineModule('early-revival', withFaction('tleilaxu'));

const POWER = 'early-revival';
const MOST_PRICE = 100;
const TOO_MANY_DEAD = 5;

/** The request being answered, with the price once it is named. For a third seat's sampled world there is none. */
const leaderRequest = earlyRevival.confidence(
  'leader-request',
  shape({ leader: leaderId, price: count.nullable() }),
  {},
);

/** From when a price is accepted until it has been paid. */
const agreedPrice = earlyRevival.confidence('agreed-leader-price', count, {});

/** By the asking faction: whom it asked for in the last turn in which it asked. */
const askedFor = earlyRevival.confidence('leaders-asked-for', shape({ turn: count, leaders: z.array(leaderId) }), {});

function askedThisTurn(reader: TableView, seat: FactionId): LeaderId[] {
  const record = askedFor.get(reader, seat);
  return record?.turn === reader.table.turn ? record.leaders : [];
}

/** The leaders that this faction could get back only from the Tleilaxu, asked for already or not. */
function earlyRevivals(reader: TableView, seat: FactionId): LeaderId[] {
  if (seat === 'tleilaxu' || !canUse(reader, POWER, seat)) return [];
  if (statusOf(reader.table, seat).revived.leaders >= leaderLimit(reader, 1, seat)) return [];
  // HOME-99.
  const dead = deadLeaders(reader, seat).filter((id) => id !== DUKE || !dukePatron(reader, null, null));
  const discs = dead.filter((id) => LEADERS[id].kind !== 'token');
  const own =
    dead.length > 0 && discs.length < TOO_MANY_DEAD ? without(dead, ordinaryLeaderRevivals(reader, seat)) : [];
  const lostAsGholas = ORDINARY_LEADERS[seat].filter((id) => {
    const status = statusOfLeader(reader, id);
    return status.ghola && status.dead;
  });
  return [...own, ...lostAsGholas];
}

earlyRevival.adjust(mayStillRevive, 'TLX-17', (may, reader, seat) => may || earlyRevivals(reader, seat).length > 0);

interface Request {
  seat: FactionId;
  leader: LeaderId;
}

const requested = earlyRevival.event<Request>(
  'leader-requested',
  'TLX-17',
  ({ seat, leader }) => `${factionName(seat)} asked the Tleilaxu to revive ${leaderName(leader)}.`,
);

const priced = earlyRevival.event<Request & { price: number }>(
  'leader-priced',
  'TLX-17',
  ({ leader, price }) => `The Tleilaxu offered to revive ${leaderName(leader)} for ${price} spice.`,
);

const fellThrough = earlyRevival.event<Request & { refused: boolean }>(
  'leader-request-ended',
  'TLX-17',
  ({ seat, leader, refused }) =>
    refused
      ? `The Tleilaxu refused to revive ${leaderName(leader)}.`
      : `${factionName(seat)} did not pay to revive ${leaderName(leader)}.`,
);

const bothSides = (seat: FactionId): FactionId[] => [seat, 'tleilaxu'];

const requestOf = (reader: TableView): { leader: LeaderId; price: number | null } =>
  must(leaderRequest.get(reader), 'a request for a leader');

const askPrice = earlyRevival.decision('price', oneSeat, {
  title: (view, { seat }) =>
    `${saidOf(seat, 'asks')} you to revive ${leaderName(requestOf(view).leader)}. Name a price?`,
  who: (game) => (leaderRequest.get(game) ? 'tleilaxu' : null),
  private: true,
  pass: 'Refuse',
});

earlyRevival
  .action(askPrice, 'price-leader', 'Offer it at this price')
  .number('price', { range: () => ({ min: 0, max: MOST_PRICE }) })
  .does((game, _seat, { price }, { seat }) => {
    const { leader } = requestOf(game);
    leaderRequest.set(game, { leader, price }, bothSides(seat));
    priced(game, { seat, leader, price }, bothSides(seat));
  });

const priceOf = (reader: TableView): number => must(requestOf(reader).price, 'a price for a leader');

/** An ordinary revival, since it is the one leader of the turn; but it skips `revivalTerms` and their discounts. */
const orderOf = (reader: TableView, seat: FactionId): RevivalOrder =>
  revivalOrder(seat, 'ordinary', { leader: requestOf(reader).leader, price: priceOf(reader), powers: [POWER] });

const answerPrice = earlyRevival.decision('answer', oneSeat, {
  title: (view) => `Pay the Tleilaxu ${priceOf(view)} spice to revive ${leaderName(requestOf(view).leader)}?`,
  who: (game, { seat }) => (typeof leaderRequest.get(game)?.price === 'number' ? seat : null),
  private: true,
  expected: true,
  pass: 'Decline',
});

earlyRevival
  .action(answerPrice, 'pay-for-leader', 'Pay and revive')
  .when((view) => earlyRevivals(view, view.seat).includes(requestOf(view).leader))
  .whole(
    (view) => revivalPriceRefusal(view, { price: priceOf(view) }) ?? partingRefusal(view, { spice: priceOf(view) }),
  )
  .quoted((view) => quoteRevival(view, orderOf(view, view.seat)))
  .does((game, seat) => {
    const order = orderOf(game, seat);
    leaderRequest.clear(game);
    agreedPrice.set(game, order.price, bothSides(seat));
    declareRevival(game, order, 'TLX-17');
  });

/** Even a price of 0. */
earlyRevival.adjust(priceIsSecret, 'TLX-18', (secret, _, { powers }) => secret || powers.includes(POWER));

/** A third seat guesses the usual price, as far as it knows the payer to have that much. */
earlyRevival.adjust(likelyPrice, 'TLX-18', (price, reader, { payer, rule }) =>
  rule === 'TLX-17' ? (agreedPrice.get(reader) ?? Math.min(price, statusOf(reader.table, payer).spiceAtLeast)) : price,
);

const endRequest = earlyRevival.step('end', oneSeat, (game, { seat }) => {
  agreedPrice.clear(game);
  const request = leaderRequest.get(game);
  if (!request) return;
  leaderRequest.clear(game);
  fellThrough(game, { seat, leader: request.leader, refused: request.price === null }, bothSides(seat));
});

earlyRevival
  .action(revivalDecision, 'request-leader', 'Ask the Tleilaxu to revive a leader')
  .repeatable()
  .one('leader', {
    of: 'leader',
    options: (view) => without(earlyRevivals(view, view.seat), askedThisTurn(view, view.seat)),
  })
  .does((game, seat, { leader }) => {
    const leaders = [...askedThisTurn(game, seat), leader];
    askedFor.set(game, { turn: game.table.turn, leaders }, bothSides(seat), seat);
    leaderRequest.set(game, { leader, price: null }, bothSides(seat));
    requested(game, { seat, leader }, bothSides(seat));
    game.next(askPrice({ seat }), answerPrice({ seat }), endRequest({ seat }));
  });

earlyRevival.invariant((game, report) => {
  if ((leaderRequest.get(game) ?? agreedPrice.get(game)) !== undefined && !isPending(game, endRequest)) {
    report('hidden.confidences', 'a request for a leader disagrees with the pending work');
  }
});
