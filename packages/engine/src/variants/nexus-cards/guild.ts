/** NEXUS-33 to NEXUS-47. */
import {
  afterMove,
  current,
  FROM_RESERVES,
  isPossible,
  moveCertain,
  moveDecision,
  paymentDeclared,
  receivers,
  routeOf,
  shipAction,
  shipmentDecision,
  shipmentRoutes,
  shipmentTerms,
  shipmentTurnOf,
  type FactionId,
  type ShipmentRoute,
} from '../../authoring.js';
import { ACROSS_THE_PLANET, BACK_TO_RESERVES } from '../../mechanisms/cross-shipment.js';
import { forOneShipment, NexusPlay } from './nexus-play.js';

const betrayal = new NexusPlay('guild', 'betrayal', {
  name: 'take-payment',
  rule: 'NEXUS-33',
  effect: 'take the payment for this shipment',
});
const takenBy = (seat: FactionId): string => `taken-by:${seat}`;

betrayal
  .at(paymentDeclared, ({ table }) => {
    const { purpose, price } = current(table, 'payment');
    return purpose === 'shipment' && price !== 0;
  })
  .does((game, seat) => {
    betrayal.spend(game, seat);
    current(game.table, 'payment').marks.push(takenBy(seat));
  });

betrayal.adjust(receivers, 'NEXUS-33', (receipts, { table }, { bill: { marks }, price }) => {
  const taker = marks.length > 0 && table.order.find((seat) => marks.includes(takenBy(seat)));
  return taker ? [{ to: taker, amount: price, power: null }] : receipts;
});

const cunning = new NexusPlay('guild', 'cunning', {
  name: 'second-shipment',
  rule: 'NEXUS-35',
  effect: 'ship a second time',
});

/** The number of moves would not tell, since a flight can be two. */
const hajrUsed = cunning.lasting('hajr-used');

cunning.listen(moveCertain, 'NEXUS-36', (game, { seat, card }) => {
  if (seat === 'guild' && card === 'hajr') hajrUsed.begin(game, 'shipment-turn');
});

cunning
  .at(afterMove, (_, { seat }) => seat === 'guild')
  .when((view) => isPossible(shipAction, view, { seat: view.seat }))
  .does((game, seat) => {
    cunning.spend(game, seat);
    // A Karama buys one shipment only.
    shipmentTurnOf(game.table).karama = null;
    game.next(shipmentDecision({ seat }));
    if (!hajrUsed.holds(game)) game.next(moveDecision({ seat, card: 'hajr' }));
  });

const secretAlly = new NexusPlay('guild', 'secret-ally', {
  name: 'guild-shipment',
  rule: 'NEXUS-37',
  effect: "ship at the Guild's prices and by its routes",
});
const card = forOneShipment(secretAlly);

const CROSS: ShipmentRoute = { ...ACROSS_THE_PLANET, id: 'nexus-cross', rule: 'NEXUS-40' };
const RETURN: ShipmentRoute = { ...BACK_TO_RESERVES, id: 'nexus-return', rule: 'NEXUS-41' };
const FROM_THE_DESERT: ShipmentRoute = {
  ...FROM_RESERVES,
  id: 'nexus-cross-from-reserves',
  rule: 'NEXUS-42',
  offPlanet: false,
};
const needsCard = (route: string): boolean => [CROSS, RETURN, FROM_THE_DESERT].some(({ id }) => id === route);

secretAlly.adjust(shipmentRoutes, 'NEXUS-37', (routes, view) =>
  card.isAvailable(view) ? [...routes, CROSS, RETURN, ...(view.seat === 'fremen' ? [FROM_THE_DESERT] : [])] : routes,
);

/** The card is a choice on any paid route that the holder has without it, and goes with its own routes unasked. */
secretAlly
  .extend(shipAction, 'from')
  .flag('guildCard', {
    label: 'Play the Guild Nexus card for half price',
    when: (view, { route }) => card.isAvailable(view) && !needsCard(route) && !routeOf(view, route).free,
    default: (view, { route }) => needsCard(route) || (card.isSpent(view) && !routeOf(view, route).free),
  })
  .does((game, seat, picked) => {
    if (picked.guildCard) card.use(game, seat);
  });

/** With no Guild at the table, the price goes to the bank. */
secretAlly.adjust(shipmentTerms, 'NEXUS-37', (terms, _, { route, extras }) =>
  extras.guildCard === true || needsCard(route.id) ? { ...terms, half: true } : terms,
);

export const guildCard = [betrayal, cunning, secretAlly];
