/** HOME-70 to HOME-73. */
import {
  boardLocations,
  defineModule,
  factionName,
  forcesOnArrakis,
  FROM_RESERVES,
  homeOf,
  its,
  oneSeat,
  receivers,
  shipmentRoutes,
  shipmentTerms,
  shipmentTurnStart,
  type FactionId,
  type LocationId,
  type SeatView,
  type ShipmentRoute,
  type TableView,
} from '../../authoring.js';
import { ACROSS_THE_PLANET } from '../../mechanisms/cross-shipment.js';
import { foreignWorlds, invadersOf, isHigh, withWorld } from '../../mechanisms/homeworlds.js';
import { halveIncome } from './halving.js';

const WORLD = 'world:junction';
const RATES = ['half', 'full'] as const;
type Rate = (typeof RATES)[number];

export const junction = defineModule('junction', withWorld(WORLD));

const offers = junction.lasting('junction-offer');

/** The price at which this faction may now ship as the Guild does, if at all. */
function junctionOffer(reader: TableView, seat: FactionId): Rate | null {
  const rate = RATES.find((each) => offers.holds(reader, seat, each));
  return rate && isHigh(reader.table, WORLD) ? rate : null;
}

const offer = junction.decision('offer', oneSeat, {
  title: (_, { seat }) => `Offer ${factionName(seat)} the Guild's routes for ${its(seat)} shipment?`,
  who: ({ table }) => (isHigh(table, WORLD) ? 'guild' : null),
  pass: 'Make no offer',
});

const offered = junction.event<{ seat: FactionId; rate: Rate }>(
  'junction-offered',
  'HOME-70',
  ({ seat, rate }) => `Guild offered ${factionName(seat)} its routes at ${rate} price.`,
);

junction
  .action(offer, 'offer-routes', 'Make the offer')
  .one('rate', { of: 'word', label: 'Price', options: RATES })
  .does((game, _, { rate }, { seat }) => {
    offers.begin(game, 'shipment-turn', seat, rate);
    offered(game, { seat, rate });
  });

junction.on(shipmentTurnStart, 'HOME-70', (game, { seat }) => {
  if (seat !== 'guild') game.next(offer({ seat }));
});

const anywhereAbroad = ({ table, seat }: SeatView): LocationId[] => [
  ...boardLocations(table),
  ...foreignWorlds(table, seat),
];

const OFFER_FROM_RESERVES: ShipmentRoute = {
  ...FROM_RESERVES,
  id: 'junction-from-reserves',
  rule: 'HOME-71',
  destinations: anywhereAbroad,
};

/** HOME-36 still makes it off-planet if it goes to a foreign world. */
const OFFER_FROM_THE_DESERT: ShipmentRoute = { ...OFFER_FROM_RESERVES, offPlanet: false };

const OFFER_ACROSS: ShipmentRoute = {
  ...ACROSS_THE_PLANET,
  id: 'junction-cross',
  rule: 'HOME-71',
  forces: ({ table, seat }) => [...forcesOnArrakis(table, seat), ...invadersOf(table, seat)],
  destinations: (view) => [...anywhereAbroad(view), homeOf(view.table.config, view.seat, 'regular')],
};

junction.adjust(shipmentRoutes, 'HOME-71', (routes, view) =>
  junctionOffer(view, view.seat)
    ? [...routes, view.seat === 'fremen' ? OFFER_FROM_THE_DESERT : OFFER_FROM_RESERVES, OFFER_ACROSS]
    : routes,
);

junction.adjust(shipmentTerms, 'HOME-70', (terms, reader, { seat, route }) => {
  if (route.rule !== 'HOME-71') return terms;
  const half = terms.half || junctionOffer(reader, seat) === 'half';
  return { ...terms, half, marks: [...terms.marks, 'own-rate', 'unstoppable'] };
});

junction.adjust(receivers, 'HOME-72', (receipts, { table }) => halveIncome(receipts, table, WORLD, 'shipment-income'));
