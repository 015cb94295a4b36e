/** HOUSE-19. */
import {
  allOf,
  allyOf,
  cancellable,
  canUse,
  defineModule,
  factionName,
  oneSeat,
  planPaid,
  refundOf,
  standingPowers,
  statusOf,
  supportIsRefunded,
  withAdvanced,
  withHouseRule,
  type FactionId,
} from '../../authoring.js';

export const fremenAllyRefund = defineModule(
  'fremen-ally-refund',
  allOf(withHouseRule('fremen-ally-refund'), withAdvanced('fremen')),
);

const granted = fremenAllyRefund.lasting('refund-granted');

const grantMade = fremenAllyRefund.event<{ seat: FactionId }>(
  'refund-granted',
  'HOUSE-19',
  ({ seat }) => `Fremen granted ${factionName(seat)} a refund of its battle spice.`,
);

const makeGrant = fremenAllyRefund.step('grant', oneSeat, (game, { seat }) => {
  granted.begin(game, 'battle', seat);
  grantMade(game, { seat });
});

const offer = fremenAllyRefund.decision('offer', oneSeat, {
  title: (_, { seat }) => `Grant ${factionName(seat)} a refund of the spice it spends on this battle?`,
  who: (game) => (canUse(game, 'ally-refund') ? 'fremen' : null),
  pass: 'Do not grant it',
});

fremenAllyRefund.action(offer, 'grant-refund', 'Grant it').does((game, _seat, _fields, ally) => {
  game.next(cancellable({ power: 'ally-refund', proceed: [makeGrant(ally)] }));
});

fremenAllyRefund.on(standingPowers, 'HOUSE-19', (game, { seat }) => {
  if (allyOf(game.table, 'fremen') === seat) game.next(offer({ seat }));
});

fremenAllyRefund.adjust(supportIsRefunded, 'HOUSE-19', (_, reader, seat) => granted.holds(reader, seat));

const refunded = fremenAllyRefund.event<{ seat: FactionId; amount: number }>(
  'support-refunded',
  'HOUSE-19',
  ({ seat, amount }) => `${amount} spice of that went in front of the shield of ${factionName(seat)}.`,
);

fremenAllyRefund.listen(planPaid, 'HOUSE-19', (game, side) => {
  const seat = side.lead;
  const amount = refundOf(game, side);
  if (amount === 0) return;
  statusOf(game.table, seat).bribes += amount;
  refunded(game, { seat, amount });
});
