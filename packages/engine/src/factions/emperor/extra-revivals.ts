/** EMP-6 and EMP-7. */
import {
  allyOf,
  canUse,
  claimHold,
  count,
  declareRevival,
  defineModule,
  factionName,
  freeSpice,
  likelyPrice,
  mayStillRevive,
  oneSeat,
  quoteRevival,
  refuse,
  revivableTokens,
  revivalDecision,
  revivalOrder,
  revivalTurnEnd,
  revivalTurnStart,
  revived,
  setApart,
  sideOf,
  sum,
  tanksBuckets,
  tokenCount,
  tokensIn,
  withFaction,
  type ConfidenceAccess,
  type FactionId,
  type Play,
  type RevivalOrder,
  type TableView,
  type Tokens,
} from '../../authoring.js';

export const extraRevivals = defineModule('extra-revivals', withFaction('emperor'));

const WAY = 'extra';
const HOLD = 'revival-offer';
const MOST_A_TURN = 3;

/** What is left of the Emperor's offer in this revival turn. */
const revivalOffer: ConfidenceAccess<number> = extraRevivals.confidence('revival-offer', count, {
  known: (sampling) => claimHold(sampling, 'emperor', HOLD, { spice: revivalOffer.get(sampling.view) ?? 0 }),
});

function setOffer(game: Play, spice: number): void {
  setApart(game.secrets('emperor'), HOLD, { spice });
  if (spice > 0) revivalOffer.set(game, spice, sideOf(game.table, 'emperor'));
  else revivalOffer.clear(game);
}

/** One value for each batch: its size. */
const taken = extraRevivals.lasting('extra-revivals-taken');

function extraRevivalsLeft(reader: TableView, seat: FactionId): number {
  if (allyOf(reader.table, 'emperor') !== seat || !canUse(reader, 'extra-revivals', seat)) return 0;
  return Math.min(MOST_A_TURN - sum(taken.values(reader), Number), tokenCount(revivableTokens(reader, seat)));
}

function extraRevival(seat: FactionId, forces: Tokens): RevivalOrder {
  const price =
    seat === 'tleilaxu' ? tokenCount(forces) : 2 * tokenCount(forces) + (seat === 'ixians' ? forces.elite : 0);
  return revivalOrder(seat, WAY, { forces, price, payer: 'emperor', powers: ['extra-revivals'] });
}

extraRevivals.adjust(likelyPrice, 'EMP-7', (price, _, { seat, way, forces }) =>
  way === WAY ? extraRevival(seat, forces).price : price,
);

const offered = extraRevivals.event<{ amount: number }>(
  'revival-offered',
  'EMP-6',
  ({ amount }) => `Emperor offered ${amount} spice for extra revivals.`,
);

const offer = extraRevivals.decision('offer', oneSeat, {
  title: (_, { seat }) => `Offer ${factionName(seat)} spice for extra revivals?`,
  who: (game, { seat }) => (extraRevivalsLeft(game, seat) > 0 ? 'emperor' : null),
  pass: 'Offer nothing',
});

extraRevivals
  .action(offer, 'offer-revivals', 'Offer spice')
  .number('amount', { range: ({ secrets }) => ({ min: 1, max: freeSpice(secrets) }) })
  .does((game, seat, { amount }) => {
    setOffer(game, amount);
    offered(game, { amount }, sideOf(game.table, seat));
  });

extraRevivals.on(revivalTurnStart, 'EMP-6', (game, { seat }) => {
  if (allyOf(game.table, 'emperor') === seat) game.next(offer({ seat }));
});

extraRevivals.on(revivalTurnEnd, 'EMP-6', (game) => setOffer(game, 0));

extraRevivals.adjust(mayStillRevive, 'EMP-6', (may, reader, seat) => may || extraRevivalsLeft(reader, seat) > 0);

extraRevivals
  .action(revivalDecision, 'revive-extra', "Revive with the Emperor's spice")
  .repeatable()
  .when((view) => revivalOffer.get(view) !== undefined)
  .allocation('forces', {
    of: 'forces',
    over: (view) => tanksBuckets(view, view.seat, extraRevivalsLeft(view, view.seat)),
    refuse: (view, { forces }) => {
      const [{ price }, left] = [extraRevival(view.seat, tokensIn(forces)), revivalOffer.get(view) ?? 0];
      return price <= left
        ? null
        : refuse('cannot-pay', `That costs ${price} spice and the Emperor has offered ${left}`);
    },
  })
  .quoted((view, { forces }) => quoteRevival(view, extraRevival(view.seat, tokensIn(forces))))
  .does((game, seat, { forces }) => {
    const order = extraRevival(seat, tokensIn(forces));
    setOffer(game, (revivalOffer.get(game) ?? 0) - order.price);
    declareRevival(game, order, 'EMP-6');
  });

extraRevivals.on(revived, 'EMP-6', (game, { way, forces }) => {
  if (way === WAY) taken.begin(game, 'turn', null, tokenCount(forces));
});
