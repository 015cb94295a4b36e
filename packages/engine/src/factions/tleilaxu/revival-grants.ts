/** What the Tleilaxu may grant as another faction's revival turn starts: a limit of 5 (TLX-16) and half price (TLX-19). */
import {
  allyOf,
  cancellable,
  canUse,
  deadLeaders,
  defineModule,
  factionName,
  forceLimit,
  oneSeat,
  ordinaryLeaderRevivals,
  revivalTerms,
  revivalTurnStart,
  statusOf,
  tokenCount,
  withFaction,
  type FactionId,
} from '../../authoring.js';

export const revivalGrants = defineModule('revival-grants', withFaction('tleilaxu'));

const NORMAL_LIMIT = 3;
const RAISED_LIMIT = 5;

const limitRaised = revivalGrants.lasting('revival-limit-raised');

const raised = revivalGrants.event<{ seat: FactionId }>(
  'revival-limit-raised',
  'TLX-16',
  ({ seat }) => `The Tleilaxu let ${factionName(seat)} revive up to ${RAISED_LIMIT} forces this turn.`,
);

const raiseLimit = revivalGrants.step('raise-limit', oneSeat, (game, { seat }) => {
  limitRaised.begin(game, 'turn', seat);
  raised(game, { seat });
});

const offerLimit = revivalGrants.decision('limit', oneSeat, {
  title: (_, { seat }) => `Let ${factionName(seat)} revive up to ${RAISED_LIMIT} forces?`,
  who: () => 'tleilaxu',
  pass: `Keep the limit at ${NORMAL_LIMIT}`,
});

revivalGrants.action(offerLimit, 'raise-revival-limit', `Allow ${RAISED_LIMIT}`).does((game, _seat, _, { seat }) =>
  game.next(
    cancellable({
      power: 'raised-revival-limit',
      detail: `for ${factionName(seat)}`,
      proceed: [raiseLimit({ seat })],
    }),
  ),
);

/** Neither grant is offered where the Tanks show that it could change nothing. */
revivalGrants.on(revivalTurnStart, 'TLX-16', (game, { seat }) => {
  const dead = tokenCount(statusOf(game.table, seat).tanks);
  if (seat !== 'tleilaxu' && dead > NORMAL_LIMIT && canUse(game, 'raised-revival-limit'))
    game.next(offerLimit({ seat }));
});

revivalGrants.adjust(forceLimit, 'TLX-16', (limit, reader, seat) =>
  limitRaised.holds(reader, seat) ? Math.max(limit, RAISED_LIMIT) : limit,
);

const priceHalved = revivalGrants.lasting('revival-price-halved');

const halved = revivalGrants.event<{ seat: FactionId }>(
  'revival-price-halved',
  'TLX-19',
  ({ seat }) => `The Tleilaxu let ${factionName(seat)} revive at half price this turn.`,
);

const halvePrice = revivalGrants.step('halve-price', oneSeat, (game, { seat }) => {
  priceHalved.begin(game, 'turn', seat);
  halved(game, { seat });
});

const offerDiscount = revivalGrants.decision('discount', oneSeat, {
  title: (_, { seat }) => `Let ${factionName(seat)} revive at half price?`,
  who: () => 'tleilaxu',
  pass: 'Charge the full price',
});

revivalGrants
  .action(offerDiscount, 'halve-revival-price', 'Charge half')
  .does((game, _seat, _, { seat }) =>
    game.next(cancellable({ power: 'ally-half-price', proceed: [halvePrice({ seat })] })),
  );

revivalGrants.on(revivalTurnStart, 'TLX-19', (game, { seat }) => {
  if (allyOf(game.table, seat) !== 'tleilaxu' || !canUse(game, 'ally-half-price')) return;
  const dead = tokenCount(statusOf(game.table, seat).tanks) + deadLeaders(game, seat).length;
  // HOME-99: Duke Vidal can be revived by a faction whose leader he is not.
  if (dead > 0 || ordinaryLeaderRevivals(game, seat).length > 0) game.next(offerDiscount({ seat }));
});

revivalGrants.adjust(revivalTerms, 'TLX-19', (order, reader) =>
  order.way === 'ordinary' && priceHalved.holds(reader, order.seat) && allyOf(reader.table, order.seat) === 'tleilaxu'
    ? { ...order, price: Math.ceil(order.price / 2) }
    : order,
);
